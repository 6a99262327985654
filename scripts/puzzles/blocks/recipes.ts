// What each kind of Blocks puzzle must be like. The grade follows the number of pieces and of solutions.
import type { Objective } from '#shared/blocks/engine/objectives';
import type { PackedTheme } from '#shared/blocks/puzzles/packed';
import type { Puzzle } from '#shared/training/puzzles';
import type { SearchGoal } from './search';

export interface Recipe {
  count: number;
  grade: NonNullable<Puzzle['grade']>;
  goal: SearchGoal | { kind: 'perfect'; turns: number };
  /** The most solutions. */
  ways: number;
  /** The fewest rows of garbage. */
  garbage?: number;
  /** The stack is low and has no hole, and the solution that is shown needs no soft drop. */
  isPlain?: true;
  /** Every solution puts a piece other than a T under an overhang, and the one that is shown does so by this last move. */
  tuck?: 'slide' | 'twist';
}

/** How the engine plays the games that give the positions. */
export interface Source {
  rules?: object;
  objective: Objective;
  pieces: number;
  depth: number;
  /** With noise it only drops pieces straight down, and leaves a mess. */
  noise?: number;
  seeksTriples?: true;
}

const rows = (lines: number, turns: number): SearchGoal => ({ kind: 'rows', turns, lines });
const spin = (lines: number, turns: number): SearchGoal => ({ kind: 'spin', turns, lines });
const dig = (turns: number): SearchGoal => ({ kind: 'dig', turns });
const perfect = (turns: number): Recipe['goal'] => ({ kind: 'perfect', turns });

/** The recipes are in the order in which their puzzles are listed. */
export const THEMES: Record<PackedTheme, { source: Source; recipes: Recipe[] }> = {
  clear: {
    source: { objective: 'score', pieces: 24, depth: 1, noise: 0.5 },
    recipes: [
      { count: 2, grade: 'easy', goal: rows(1, 1), ways: 3, isPlain: true },
      { count: 3, grade: 'easy', goal: rows(2, 1), ways: 2, isPlain: true },
      { count: 1, grade: 'easy', goal: rows(3, 1), ways: 2, isPlain: true },
      { count: 2, grade: 'easy', goal: rows(2, 2), ways: 12, isPlain: true },
      { count: 2, grade: 'medium', goal: rows(3, 2), ways: 6, isPlain: true },
    ],
  },
  dig: {
    source: { rules: { mode: 'dig', goal: 10 }, objective: 'dig', pieces: 50, depth: 1, noise: 2 },
    recipes: [
      { count: 2, grade: 'easy', goal: dig(2), ways: 6, garbage: 2 },
      { count: 2, grade: 'easy', goal: dig(3), ways: 6, garbage: 2 },
      { count: 2, grade: 'medium', goal: dig(4), ways: 4, garbage: 3 },
      { count: 2, grade: 'medium', goal: dig(4), ways: 4, garbage: 2 },
      { count: 3, grade: 'hard', goal: dig(5), ways: 3, garbage: 3 },
      { count: 1, grade: 'hard', goal: dig(6), ways: 3, garbage: 4 },
    ],
  },
  tuck: {
    source: { objective: 'score', pieces: 40, depth: 1, noise: 2.5 },
    recipes: [
      { count: 2, grade: 'easy', goal: rows(1, 1), ways: 1, tuck: 'slide' },
      { count: 3, grade: 'easy', goal: rows(2, 1), ways: 1, tuck: 'twist' },
      { count: 2, grade: 'medium', goal: rows(3, 2), ways: 2, tuck: 'slide' },
      { count: 2, grade: 'medium', goal: rows(3, 2), ways: 2, tuck: 'twist' },
      { count: 3, grade: 'hard', goal: rows(4, 3), ways: 2, tuck: 'twist' },
    ],
  },
  setup: {
    source: { objective: 'attack', pieces: 100, depth: 2, seeksTriples: true },
    recipes: [
      { count: 2, grade: 'easy', goal: spin(3, 1), ways: 1 },
      { count: 2, grade: 'medium', goal: spin(3, 2), ways: 2 },
      { count: 3, grade: 'medium', goal: spin(2, 4), ways: 12 },
      { count: 2, grade: 'hard', goal: spin(3, 3), ways: 3 },
      { count: 2, grade: 'hard', goal: spin(2, 4), ways: 2 },
      { count: 1, grade: 'hard', goal: spin(3, 4), ways: 3 },
    ],
  },
  longPerfect: {
    source: { objective: 'survive', pieces: 14, depth: 2 },
    recipes: [
      { count: 2, grade: 'medium', goal: perfect(5), ways: 4 },
      { count: 4, grade: 'medium', goal: perfect(6), ways: 6 },
      { count: 3, grade: 'hard', goal: perfect(7), ways: 4 },
      { count: 3, grade: 'hard', goal: perfect(8), ways: 4 },
    ],
  },
};
