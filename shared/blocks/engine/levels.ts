import type { Aim } from './aims';

export interface Level {
  piecesASecond: number;
  /** How many pieces it looks at, and how many stacks it follows. */
  depth: number;
  width?: number;
  /** How far its taste for a place may outweigh the value. */
  whim: number;
  /** A beginner only clears rows, by straight drops, and never holds. */
  aim?: Aim;
}

export const LEVELS: readonly Level[] = [
  { piecesASecond: 0.4, depth: 1, whim: 2.5, aim: 'wide' },
  { piecesASecond: 0.6, depth: 1, whim: 1, aim: 'wide' },
  { piecesASecond: 0.8, depth: 2, width: 6, whim: 0.5, aim: 'score' },
  { piecesASecond: 1, depth: 2, width: 6, whim: 1 },
  { piecesASecond: 1.3, depth: 3, width: 8, whim: 0.5 },
  { piecesASecond: 1.7, depth: 4, width: 16, whim: 0.2 },
  { piecesASecond: 2.4, depth: 6, width: 32, whim: 0 },
  { piecesASecond: 3.5, depth: 6, width: 80, whim: 0 },
];
