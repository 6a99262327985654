import * as v from 'valibot';
import { SEVERITIES, type Severity } from '../core/judge';
import { phraseSchema } from '../text/phrase';

const mistakeSchema = v.object({
  number: v.number(),
  seat: v.number(),
  position: v.number(),
  ms: v.optional(v.number()),
  severity: v.picklist(Object.keys(SEVERITIES) as Severity[]),
  loss: v.number(),
  played: v.unknown(),
  better: v.unknown(),
  why: phraseSchema,
  /** The position as a record, from which a drill can be made. */
  before: v.unknown(),
});
export type Mistake = v.InferOutput<typeof mistakeSchema>;

export const reviewSchema = v.object({
  /** From 0 to 100, over all turns that were judged, and by seat where both were. */
  accuracy: v.number(),
  accuracies: v.array(v.number()),
  /** Pairs of a turn's number and how the first player who was judged stood after it, from 0 to 1. */
  standings: v.array(v.tuple([v.number(), v.number()])),
  mistakes: v.array(mistakeSchema),
});
export type Review = v.InferOutput<typeof reviewSchema>;
