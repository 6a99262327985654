import * as v from 'valibot';
import { integer } from './parse';

export const MAX_NAME_LENGTH = 40;

const player = v.looseObject({ name: v.optional(v.string()), level: v.optional(integer(1, 8)) });

/** Everything about a game that is not its play. Fields of other programs are kept. */
export const metaSchema = v.looseObject({
  id: v.optional(v.string()),
  date: v.optional(v.string()),
  /** In order of play. A player with a level is the computer. */
  players: v.optional(v.array(player)),
  assisted: v.optional(v.boolean()),
  imported: v.optional(v.boolean()),
  /** The day whose challenge this was. */
  daily: v.optional(v.string()),
});
export type Meta = v.InferOutput<typeof metaSchema>;

/** The ids that the app gives out. They are safe as file names, and begin with the day. */
export const recordIdSchema = v.pipe(v.string(), v.regex(/^\d{8}-\d{6}-[a-z0-9]{6}$/));

export function makeRecordId(date: Date, salt: number): string {
  const digits = date.toISOString().replace(/\D/g, '');
  return `${digits.slice(0, 8)}-${digits.slice(8, 14)}-${salt.toString(36).padStart(6, '0').slice(-6)}`;
}

export interface Note {
  /** The mover's time left, in milliseconds. */
  clock?: number | undefined;
  comment?: string | undefined;
  /** Other ways to go on in place of this move. */
  variations?: Variation[] | undefined;
}
export interface Variation {
  moves: unknown[];
  notes?: Notes | undefined;
}
/** By move number from 1. Number 0 is about the start. */
export type Notes = Record<string, Note>;

export const notesSchema: v.GenericSchema<Notes> = v.record(
  v.pipe(v.string(), v.regex(/^\d+$/)),
  v.looseObject({
    clock: v.optional(v.number()),
    comment: v.optional(v.string()),
    variations: v.optional(
      v.array(v.looseObject({ moves: v.array(v.unknown()), notes: v.optional(v.lazy(() => notesSchema)) })),
    ),
  }),
);
