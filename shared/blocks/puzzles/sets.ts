import packed from '../../../assets/puzzles/blocks-themes.json' with { type: 'json' };
import short from '../../../assets/puzzles/blocks.json' with { type: 'json' };
import { phrase } from '../../text/phrase';
import type { Puzzle, PuzzleSet, PuzzleTheme } from '../../training/puzzles';
import type { BlocksTypes } from '../rules/well';
import { THEME_IDS, unpack, type PackedPuzzle, type ThemeId } from './packed';
import { explainMiss, refereePuzzle } from './referee';

function puzzlesOf(id: ThemeId): Puzzle[] {
  return id === 'spin' || id === 'perfect'
    ? (short as Puzzle[]).filter(({ goal }) => goal.kind === id)
    : (packed[id] as PackedPuzzle[]).map(unpack);
}

const themes = THEME_IDS.map((id): PuzzleTheme => ({
  id,
  name: `blocks.puzzle.${id}`,
  note: `blocks.puzzle.${id}Note`,
  puzzles: puzzlesOf(id),
}));

export const blocksPuzzles: PuzzleSet<BlocksTypes> = {
  order: 2,
  puzzles: themes.flatMap(({ puzzles }) => puzzles),
  themes,
  describeRules: ({ rules: { name } }) =>
    phrase('blocks.puzzleRules', { rules: phrase('blocks.rules', { name }) }),
  referee: refereePuzzle,
  explainMiss,
};
