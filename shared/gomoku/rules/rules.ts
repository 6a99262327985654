import * as v from 'valibot';
import { integer } from '../../core/parse';
import { Problem } from '../../core/problem';
import { phrase } from '../../text/phrase';
import { DEFAULT_OPENING, OPENING_NAMES, OPENINGS } from './openings/table';

export const RULE_NAMES = ['freestyle', 'standard', 'renju', 'caro'] as const;
export type RuleName = (typeof RULE_NAMES)[number];
export const MIN_SIZE = 9;
export const MAX_SIZE = 22;
export const MAX_SECONDS = 86_400;
export const MAX_INCREMENT = 3600;

export const rulesSchema = v.strictObject({
  name: v.optional(v.picklist(RULE_NAMES), 'freestyle'),
  version: v.optional(v.literal(1), 1),
  size: v.optional(integer(MIN_SIZE, MAX_SIZE), 15),
  opening: v.optional(v.picklist(OPENING_NAMES), DEFAULT_OPENING),
  /** Each player's time, and the seconds that a move adds to it. */
  clock: v.optional(
    v.nullable(v.strictObject({ seconds: integer(1, MAX_SECONDS), increment: integer(0, MAX_INCREMENT) })),
    null,
  ),
  /** In renju, the app neither marks nor refuses a forbidden point. It has no default, so that other records leave it out. */
  unmarkedFouls: v.optional(v.boolean()),
});
export type GomokuRules = v.InferOutput<typeof rulesSchema>;

/** Throws a `Problem` if the opening cannot be played on the board. */
export function checkOpening(rules: GomokuRules): GomokuRules {
  const { isTournament, title } = OPENINGS[rules.opening];
  if (isTournament && rules.size % 2 === 0)
    throw new Problem('gomoku.error.noCentre', { opening: phrase(title), size: rules.size });
  return rules;
}

export const startSchema = v.strictObject({
  board: v.optional(v.array(v.string())),
  toMove: v.optional(v.picklist(['black', 'white'])),
});
export type GomokuStart = v.InferOutput<typeof startSchema>;
