import { blocksReferee } from '../blocks/puzzle';
import { gomokuReferee } from '../gomoku/puzzle';
import type { Puzzle, PuzzleGame, Referee } from './puzzles';
import blocks from '../../assets/puzzles/blocks.json' with { type: 'json' };
import gomoku from '../../assets/puzzles/gomoku.json' with { type: 'json' };

/** The easiest first. */
export const PUZZLE_SETS = {
  blocks: { puzzles: blocks, referee: blocksReferee },
  gomoku: { puzzles: gomoku, referee: gomokuReferee },
} as Record<PuzzleGame, { puzzles: readonly Puzzle[]; referee: Referee<unknown> }>;
