// What a player chooses for a diagram, in the window or on the command line.
import * as v from 'valibot';
import { MAX_MOVES } from '../core/limits';
import { integer } from '../core/parse';

export const PICTURE_FORMATS = ['png', 'svg'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export const CAPTIONS = ['none', 'game', 'turn'] as const;
export const MAX_TITLE_LENGTH = 200;

export const diagramOptionsSchema = v.object({
  /** Black and white. */
  print: v.optional(v.boolean()),
  /** The last move that is shown. The default is the end of the game. */
  move: v.optional(integer(0, MAX_MOVES)),
  /** The first move that bears a number. */
  from: v.optional(integer(1, MAX_MOVES)),
  /** Moves bear their numbers in the game. Otherwise the count starts at 1. */
  gameNumbers: v.optional(v.boolean()),
  /** The players, event and result, or who is to move. */
  caption: v.optional(v.picklist(CAPTIONS)),
  title: v.optional(v.string()),
});
export type DiagramOptions = v.InferOutput<typeof diagramOptionsSchema>;

export function pictureFormatOf(fileName: string): PictureFormat | undefined {
  return PICTURE_FORMATS.find((format) => fileName.toLowerCase().endsWith(`.${format}`));
}
