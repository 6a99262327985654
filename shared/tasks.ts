import { blocksPlan } from './blocks/engine/tasks';
import { gomokuAnalysis, gomokuMove } from './gomoku/engine/tasks';
import { linesMove } from './lines/engine/tasks';
import { judgeAttempt, review } from './review/reviewer';

/** All that the window can ask of its worker. Each takes a request and a `Control`. */
export const TASKS = { blocksPlan, gomokuMove, gomokuAnalysis, linesMove, review, judgeAttempt };
