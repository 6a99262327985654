import type { Objective } from './objectives';

export interface Difficulty {
  piecesPerSecond: number;
  /** The search depth in pieces, and the beam width. */
  depth: number;
  width?: number;
  /** The most that is added at random to the value of each first drop. */
  noise: number;
  /** Replaces the usual objective. The engine then also avoids hold and soft drops. */
  objective?: Objective;
}

/** By the computer's level, from 1. */
export const DIFFICULTIES: readonly Difficulty[] = [
  { piecesPerSecond: 0.4, depth: 1, noise: 2.5, objective: 'survive' },
  { piecesPerSecond: 0.6, depth: 1, noise: 1, objective: 'survive' },
  { piecesPerSecond: 0.8, depth: 2, width: 6, noise: 0.5, objective: 'score' },
  { piecesPerSecond: 1, depth: 2, width: 6, noise: 3.4 },
  { piecesPerSecond: 1.3, depth: 2, width: 6, noise: 2 },
  { piecesPerSecond: 1.7, depth: 3, width: 4, noise: 2.1 },
  { piecesPerSecond: 2.4, depth: 3, width: 6, noise: 0.85 },
  { piecesPerSecond: 3.5, depth: 4, width: 5, noise: 0.85 },
  { piecesPerSecond: 4.5, depth: 6, width: 80, noise: 0 },
];
