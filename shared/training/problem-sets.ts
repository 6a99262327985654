// Problems that a player has loaded from a file. They are kept in the training log, beside the progress.
import * as v from 'valibot';
import { GAME_IDS } from '../games';
import { puzzleSchema } from './puzzles';

/** The whole log is written again at each change, so a set must stay small. */
export const MAX_PROBLEMS = 500;
export const MAX_PROBLEM_MEGABYTES = 1;

export const problemSetSchema = v.object({
  id: v.string(),
  game: v.picklist(GAME_IDS),
  name: v.string(),
  puzzles: v.array(puzzleSchema),
});
export type ProblemSet = v.InferOutput<typeof problemSetSchema>;
