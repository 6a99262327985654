import { gomokuAnalysis, gomokuMove } from './gomoku/engine/tasks';

/** All that the window can ask of its worker. Each takes a request and a `Control`. */
export const TASKS = { gomokuMove, gomokuAnalysis };
