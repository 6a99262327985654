import type { Game } from '../core/game';
import { pointName, writeRows } from '../core/grid';
import { parse } from '../core/parse';
import { Problem } from '../core/problem';
import { phrase } from '../text/phrase';
import { begin, forbiddenCells, play, WORD_MOVES, type GomokuTypes } from './position';
import { colorOf, rulesSchema, startSchema, SYMBOLS } from './rules';

export const gomoku: Game<GomokuTypes> = {
  id: 'gomoku',
  readRules: (raw) => parse(rulesSchema, raw, 'rules'),
  readStart: (raw) => parse(startSchema, raw, 'start'),
  readMove(raw) {
    const move = typeof raw === 'string' ? raw.toLowerCase() : '';
    if (!/^[a-z]\d+$/.test(move) && !WORD_MOVES.includes(move)) throw new Problem('gomoku.error.moveForm');
    return move;
  },
  begin,
  play,
  clone: (state) => ({ ...state, board: state.board.slice() }),
  isOver: (state) => state.ending !== null,
  turns: (state) => state.turns,
  retire: () => null,
  report: (state) => ({
    score: 0,
    board: writeRows(state.board, state.rules.size, SYMBOLS),
    winner: state.ending?.winner ?? null,
    toMove: state.ending ? null : colorOf(state.toMove),
    forbidden: forbiddenCells(state).map((cell) => pointName(cell, state.rules.size)),
  }),
  subject: ({ name, size, opening }) => ({ name, size, opening }),
  standing: ({ ending }) => ({ tally: ending?.winner }),
  outcomes: () => ['black', 'draw', 'white'],
  describeSubject: ({ name, size, opening }) => [
    phrase('gomoku.rules', { name }),
    phrase('gomoku.size', { size }),
    ...(opening === 'swap2' ? [phrase('gomoku.swap2')] : []),
  ],
  describeResult: ({ ending, turns }) =>
    ending
      ? phrase('gomoku.result', { winner: ending.winner, reason: ending.reason, turns })
      : phrase('gomoku.unfinished', { turns }),
};
