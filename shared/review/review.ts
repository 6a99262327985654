// A review as it is stored. The defaults are for those of release 1, which had no kinds and no lines.
import * as v from 'valibot';
import { GOAL_KINDS, SEVERITIES, type Severity } from '../core/judge';
import { phraseSchema } from '../text/phrase';

export const OTHER_KIND = 'other';

const highlightSchema = v.object({
  shape: v.picklist(['cells', 'line']),
  tone: v.picklist(['good', 'bad']),
  cells: v.array(v.number()),
});
const lineSchema = v.array(
  v.object({
    turn: v.unknown(),
    highlights: v.optional(v.array(highlightSchema)),
    note: v.optional(phraseSchema),
  }),
);

/** A position with a mistake in it, and all that shows why. Findings and drills both hold one. See `Fault` for the fields. */
export const explanationSchema = v.object({
  before: v.unknown(),
  played: v.unknown(),
  better: v.unknown(),
  why: phraseSchema,
  kind: v.optional(v.string(), OTHER_KIND),
  line: v.optional(lineSchema, []),
  punishment: v.optional(lineSchema, []),
  focus: v.optional(v.array(highlightSchema), []),
  goal: v.optional(
    v.object({
      kind: v.picklist(GOAL_KINDS),
      turns: v.number(),
      lines: v.optional(v.number()),
    }),
  ),
  means: v.optional(v.unknown()),
  /** Makes it a drill of speed. Either a sound turn is due within `ms`, or the turn `better` within so many `presses`. */
  challenge: v.optional(
    v.object({ task: phraseSchema, ms: v.optional(v.number()), presses: v.optional(v.number()) }),
  ),
});
export type Explanation = v.InferOutput<typeof explanationSchema>;

const moment = { number: v.number(), seat: v.number(), position: v.number(), ms: v.optional(v.number()) };

const mistakeSchema = v.object({
  ...moment,
  ...explanationSchema.entries,
  side: v.optional(v.string()),
  /** The last turn at which the same idea was missed again. */
  until: v.optional(v.number()),
  severity: v.picklist(Object.keys(SEVERITIES) as Severity[]),
  loss: v.number(),
  isDrill: v.optional(v.boolean(), true),
});
export type Mistake = v.InferOutput<typeof mistakeSchema>;

const goodMoveSchema = v.object({ ...moment, played: v.unknown(), kind: v.string(), why: phraseSchema });
export type GoodMove = v.InferOutput<typeof goodMoveSchema>;

export const reviewSchema = v.object({
  /** The `ReviewRules.version` under which it was made. */
  judge: v.optional(v.number(), 0),
  /** From 0 to 100, over all turns that were judged, and by seat where both were. */
  accuracy: v.number(),
  accuracies: v.array(v.number()),
  /** Pairs of a turn's number and how the first player who was judged stood after it, from 0 to 1. */
  standings: v.array(v.tuple([v.number(), v.number()])),
  /** The same for the second, where both were judged. */
  secondStandings: v.optional(v.array(v.tuple([v.number(), v.number()]))),
  mistakes: v.array(mistakeSchema),
  goodMoves: v.optional(v.array(goodMoveSchema), []),
});
export type Review = v.InferOutput<typeof reviewSchema>;
