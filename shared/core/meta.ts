import * as v from 'valibot';
import { isCalendarDate } from './calendar-date';
import { MAX_MOVES } from './limits';
import { integer } from './parse';
import { MAX_LEVEL } from './thinking';

export const MAX_NAME_LENGTH = 40;
/** The id of the profile that every data folder starts with. */
export const FIRST_PROFILE = 'first';

export const playerSchema = v.looseObject({
  name: v.optional(v.string()),
  level: v.optional(integer(1, MAX_LEVEL)),
});
export type Player = v.InferOutput<typeof playerSchema>;

/** A game's metadata. Unknown fields, which other programs may add, are preserved. */
export const metaSchema = v.looseObject({
  id: v.optional(v.string()),
  date: v.optional(v.string()),
  /** In order of play. A player with a level is the computer. */
  players: v.optional(v.array(playerSchema)),
  /** Whose game it is. Absent for the first profile. */
  profile: v.optional(v.string()),
  assisted: v.optional(v.boolean()),
  /** The player chose the seed, and so may know what is coming. */
  seeded: v.optional(v.boolean()),
  /** The player took a move back, in a game that has a score table for that. */
  undone: v.optional(v.boolean()),
  /** The id of the ended game whose last moves were taken back to play this one. */
  branchOf: v.optional(v.string()),
  /** The engine took some of the player's turns. */
  watched: v.optional(v.boolean()),
  /** The record was made on the analysis board, not played. */
  study: v.optional(v.boolean()),
  imported: v.optional(v.boolean()),
  starred: v.optional(v.boolean()),
  /** The time played, for games whose moves have no timestamps. */
  ms: v.optional(v.number()),
  /** In an unfinished game with clocks, the time spent so far on the next move. */
  turnMs: v.optional(v.number()),
  /** In a match of several records, each player's wins before this one. */
  wins: v.optional(v.array(integer(0, 9))),
  /** The seat that won each of those rounds. */
  roundWinners: v.optional(v.array(integer(0, 1))),
  /** The player gave up the whole match, and not only this round. */
  forfeited: v.optional(v.boolean()),
  /** How many leading moves were prescribed, as in a daily's or a tournament's opening. They are not judged. */
  given: v.optional(integer(0, MAX_MOVES)),
  /** In a real-time game that went on from a moment of another, the time of that moment. */
  givenMs: v.optional(v.number()),
  /** The date of the daily challenge, if the game was one. */
  daily: v.optional(v.string()),
  /** The daily challenge was begun after its day. */
  late: v.optional(v.boolean()),
});
export type Meta = v.InferOutput<typeof metaSchema>;

/** Where an imported game was played, and which round of its match it was. Other programs may use these names otherwise. */
export function occasionOf({ event, round }: Meta): { event: string | null; round: number | null } {
  return { event: typeof event === 'string' ? event : null, round: typeof round === 'number' ? round : null };
}

export const RESULT_REASONS = ['resign', 'timeout', 'forfeit'] as const;
export const resultSchema = v.object({
  winner: v.picklist(['black', 'white', 'draw']),
  reason: v.optional(v.picklist(RESULT_REASONS)),
});
export type Result = v.InferOutput<typeof resultSchema>;

/** A result that the moves do not show, such as a resignation in an SGF file. Other programs may use the name otherwise. */
export function statedResultOf({ result }: Meta): Result | null {
  return v.is(resultSchema, result) ? result : null;
}

const omissionSchema = v.object({
  variations: integer(1, MAX_MOVES),
  /** How many moves come before the first fault, and what it is. */
  after: integer(0, MAX_MOVES),
  fault: v.picklist(['setUp', 'turn', 'move', 'syntax']),
});
export type Omission = v.InferOutput<typeof omissionSchema>;

/** The variations of a game's file that were cut at a fault. */
export function omissionOf({ omitted }: Meta): Omission | null {
  return v.is(omissionSchema, omitted) ? v.parse(omissionSchema, omitted) : null;
}

/** An imported game that had no date is given the time of its import, and only an id that begins like this shows that. */
export const UNDATED_ID = '19700101-000000-';

/**
 * The calendar date that a file or the player gave. `playedOn` holds one that was entered later, or that a study took
 * from its game, since `date` identifies a stored game and is a study's last change.
 */
export function statedDayOf({ date, playedOn = date }: Meta): string | undefined {
  return isCalendarDate(playedOn) ? playedOn : undefined;
}

/** The calendar date on which a game was played, if that is known. */
export function dayOf(meta: Meta): string | undefined {
  const isPlayTime = meta.playedOn === undefined && !meta.study && !meta.id?.startsWith(UNDATED_ID);
  return statedDayOf(isPlayTime ? { date: meta.date?.slice(0, 10) } : meta);
}

/** The seat and level of the computer, if it plays. */
export function computerOf({ players = [] }: Meta): { seat: number; level: number } | null {
  const seat = players.findIndex(({ level }) => level !== undefined);
  return seat < 0 ? null : { seat, level: players[seat].level ?? MAX_LEVEL };
}

/** Record ids that the app generates. They start with the date, and are safe as file names. Older ones end in six characters. */
export const recordIdSchema = v.pipe(v.string(), v.regex(/^\d{8}-\d{6}-[a-z0-9]{6,12}$/));

/** Twelve letters and digits, which hold 62 bits of a number. */
export function makeToken(bits: bigint): string {
  return bits.toString(36).padStart(12, '0').slice(-12);
}

export function makeRecordId(date: Date, bits: bigint): string {
  const digits = date.toISOString().replace(/\D/g, '');
  return `${digits.slice(0, 8)}-${digits.slice(8, 14)}-${makeToken(bits)}`;
}

export interface Note {
  /** The mover's time left, in milliseconds. */
  clock?: number | undefined;
  /** How long the move took, in milliseconds. */
  spent?: number | undefined;
  comment?: string | undefined;
  /** SGF properties that Linework does not use, preserved for export. */
  sgf?: Record<string, string[]> | undefined;
  /** Alternatives to this move. */
  variations?: Variation[] | undefined;
}
export interface Variation {
  moves: unknown[];
  notes?: Notes | undefined;
}
/** Keyed by move number, from 1. Key 0 holds the note on the starting position. */
export type Notes = Record<string, Note>;

export const notesSchema: v.GenericSchema<Notes> = v.record(
  v.pipe(v.string(), v.regex(/^\d+$/)),
  v.looseObject({
    clock: v.optional(v.number()),
    spent: v.optional(v.number()),
    comment: v.optional(v.string()),
    sgf: v.optional(v.record(v.pipe(v.string(), v.regex(/^[A-Z0-9]+$/)), v.array(v.string()))),
    variations: v.optional(
      v.array(v.looseObject({ moves: v.array(v.unknown()), notes: v.optional(v.lazy(() => notesSchema)) })),
    ),
  }),
);
