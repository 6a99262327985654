import defence from '../../../assets/puzzles/gomoku-defence.json' with { type: 'json' };
import renju from '../../../assets/puzzles/gomoku-renju.json' with { type: 'json' };
import vcf from '../../../assets/puzzles/gomoku-vcf.json' with { type: 'json' };
import wins from '../../../assets/puzzles/gomoku.json' with { type: 'json' };
import type { Puzzle, PuzzleSet } from '../../training/puzzles';
import { describeTurn } from '../describe-turn';
import type { GomokuTypes } from '../rules/position';
import { explainMiss, refereePuzzle } from './referee';

export const gomokuPuzzles: PuzzleSet<GomokuTypes> = {
  order: 1,
  puzzles: wins as Puzzle[],
  themes: [
    { id: 'five', name: 'gomoku.puzzle.wins', note: 'gomoku.puzzle.winsNote', puzzles: wins as Puzzle[] },
    { id: 'fours', name: 'gomoku.puzzle.vcf', note: 'gomoku.puzzle.vcfNote', puzzles: vcf as Puzzle[] },
    {
      id: 'defence',
      name: 'gomoku.puzzle.defence',
      note: 'gomoku.puzzle.defenceNote',
      puzzles: defence as Puzzle[],
    },
    { id: 'renju', name: 'gomoku.puzzle.renju', note: 'gomoku.puzzle.renjuNote', puzzles: renju as Puzzle[] },
  ],
  takesFiles: true,
  likelyRules: {
    agree: { name: 'renju', label: 'gomoku.puzzle.renju' },
    other: { name: 'freestyle', label: 'gomoku.puzzle.freestyle' },
  },
  describeRules: describeTurn,
  referee: refereePuzzle,
  explainMiss,
};
