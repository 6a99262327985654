import first from '../../../assets/puzzles/blocks.json' with { type: 'json' };
import { phrase } from '../../text/phrase';
import type { Puzzle, PuzzleSet, PuzzleTheme } from '../../training/puzzles';
import type { BlocksTypes } from '../rules/well';

const puzzles = first as Puzzle[];
const [spin, perfect] = ['spin', 'perfect'].map((kind) => puzzles.filter(({ goal }) => goal.kind === kind));
// Until they are composed, the harder themes borrow a puzzle each.
const byTheme = {
  tuck: spin.slice(0, 1),
  dig: perfect.slice(0, 1),
  spin: spin.slice(1, -1),
  perfect: perfect.slice(1, -1),
  setup: spin.slice(-1),
  longPerfect: perfect.slice(-1),
};

export const blocksPuzzles: PuzzleSet<BlocksTypes> = {
  order: 2,
  puzzles,
  themes: (Object.keys(byTheme) as (keyof typeof byTheme)[]).map((id): PuzzleTheme => ({
    id,
    name: `blocks.puzzle.${id}`,
    note: `blocks.puzzle.${id}Note`,
    puzzles: byTheme[id],
  })),
  describeRules: ({ rules: { name } }) =>
    phrase('blocks.puzzleRules', { rules: phrase('blocks.rules', { name }) }),
};
