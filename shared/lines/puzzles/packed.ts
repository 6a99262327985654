// The short form in which `assets/puzzles/lines.json` holds its puzzles, since it is loaded at the start.
import type { Puzzle } from '../../training/puzzles';
import { SIZE } from '../rules/rules';

export const THEMES = ['five', 'path', 'coming', 'long', 'chain'] as const;
export type Theme = (typeof THEMES)[number];

export interface PackedPuzzle extends Pick<Puzzle, 'id' | 'goal' | 'grade'> {
  /** The rows from the top, joined. */
  board: string;
  /** Each coming ball's colour and cell, such as `3e5 1a2`. */
  next: string;
  solution: string;
  /** How many first moves lead to the goal. */
  ways: number;
}

export function unpack({ id, goal, grade, board, next, solution }: PackedPuzzle): Puzzle {
  return {
    id,
    goal,
    grade,
    rules: { arrivals: 'given' },
    start: {
      board: Array.from({ length: SIZE }, (_, row) => board.slice(row * SIZE, (row + 1) * SIZE)),
      next: next ? next.split(' ').map((ball) => ({ color: Number(ball[0]), at: ball.slice(1) })) : [],
    },
    moves: [],
    solution: solution.split(' '),
  };
}
