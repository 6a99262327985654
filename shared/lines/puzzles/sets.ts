import packed from '../../../assets/puzzles/lines.json' with { type: 'json' };
import { phrase } from '../../text/phrase';
import type { PuzzleSet, PuzzleTheme } from '../../training/puzzles';
import type { LinesTypes } from '../rules/position';
import { THEMES, unpack, type PackedPuzzle } from './packed';
import { refereePuzzle } from './referee';

const themes = THEMES.map((id): PuzzleTheme => ({
  id,
  name: `lines.puzzle.${id}`,
  note: `lines.puzzle.${id}Note`,
  puzzles: (packed[id] as PackedPuzzle[]).map(unpack),
}));

export const linesPuzzles: PuzzleSet<LinesTypes> = {
  order: 3,
  puzzles: themes.flatMap(({ puzzles }) => puzzles),
  themes,
  describeRules: ({ next }) => phrase('lines.puzzle.rules', { isComing: next.length > 0 }),
  referee: refereePuzzle,
};
