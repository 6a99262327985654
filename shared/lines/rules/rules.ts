import * as v from 'valibot';
import { integer } from '../../core/parse';

export const SIZE = 9;
export const CELLS = SIZE * SIZE;
export const LINE_LENGTH = 5;
export const BALLS_PER_TURN = 3;
export const SYMBOLS = '.12345678';

export const rulesSchema = v.strictObject({
  name: v.optional(v.literal('classic'), 'classic'),
  version: v.optional(v.literal(1), 1),
  colors: v.optional(integer(5, 8), 8),
  startBalls: v.optional(v.picklist([3, 5]), 3),
  markers: v.optional(v.boolean(), true),
  /** For puzzles, in which nothing is left to chance. Only the balls of `start.next` come, and only onto their own cells. */
  arrivals: v.optional(v.literal('given')),
});
export type LinesRules = v.InferOutput<typeof rulesSchema>;

export const startSchema = v.strictObject({
  board: v.optional(v.array(v.string())),
  next: v.optional(
    v.pipe(
      v.array(v.strictObject({ color: integer(1, 8), at: v.optional(v.string()) })),
      v.maxLength(BALLS_PER_TURN),
    ),
  ),
});
export type LinesStart = v.InferOutput<typeof startSchema>;

export function pointsFor(balls: number): number {
  return 2 * balls * balls - 20 * balls + 60;
}
