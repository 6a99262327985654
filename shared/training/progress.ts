// A player's training progress, which `log.ts` computes from what they did.
import type { Card } from 'ts-fsrs';
import * as v from 'valibot';
import { GAME_IDS } from '../games';
import { explanationSchema } from '../review/review';
import { phraseSchema } from '../text/phrase';
import { MEDALS } from './medals';
import type { OpenerProgress } from './openers';
import type { ProblemSet } from './problem-sets';

export const drillSchema = v.object({
  /** The source game's key and the turn number. */
  id: v.string(),
  game: v.picklist(GAME_IDS),
  ...explanationSchema.entries,
  /** The version of the judge that found it. */
  judge: v.optional(v.number(), 0),
  /** When the drill is next due, in ISO format. Null once it is learned. */
  due: v.nullable(v.string()),
  /** In a drill of release 1 that had been failed, the successes since. */
  streak: v.optional(v.nullable(v.number())),
});

export interface Drill extends v.InferOutput<typeof drillSchema> {
  /** What the scheduler knows of it, once it has been tried. */
  card?: Card;
}

export const attemptSchema = v.object({
  record: v.string(),
  text: phraseSchema,
  assisted: v.boolean(),
  /** It was begun after its day, and so does not count for the streak. */
  late: v.optional(v.boolean()),
});

/** It is stored, so that a later release's engine cannot change a medal. */
export const gradeSchema = v.object({ target: v.number(), medal: v.nullable(v.picklist(MEDALS)) });
export type Grade = v.InferOutput<typeof gradeSchema>;

export interface DailyResult extends v.InferOutput<typeof attemptSchema> {
  grade?: Grade | undefined;
}

export const progressSchema = v.object({
  drills: v.optional(v.array(drillSchema), []),
  solvedPuzzles: v.optional(v.array(v.string()), []),
  /** Keyed by day, then by game. */
  dailies: v.optional(v.record(v.string(), v.record(v.string(), attemptSchema)), {}),
});

export interface Progress extends v.InferOutput<typeof progressSchema>, OpenerProgress {
  drills: Drill[];
  dailies: Record<string, Record<string, DailyResult>>;
  /** The ids of drills that are left out of `drills`. */
  dismissedDrills: string[];
  /** The daily challenges that were begun, by `dailyId`. Such a try is used even if it never ends. */
  begunDailies: string[];
  problemSets: ProblemSet[];
}
