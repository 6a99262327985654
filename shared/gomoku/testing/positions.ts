import { pointName, readPoint, writeRows } from '../../core/grid';
import { stateOf } from '../../testing/records';
import { gomoku } from '../rules/game';
import { BLACK, SYMBOLS, WHITE } from '../rules/stones';

/** A 15×15 board with these points, which are separated by spaces. */
export function withStones(name, black, white, toMove = 'black') {
  const board = new Uint8Array(225);
  for (const point of black.split(' ')) board[readPoint(point, 15)] = BLACK;
  for (const point of white.split(' ')) board[readPoint(point, 15)] = WHITE;
  return stateOf({
    game: 'gomoku',
    rules: { name },
    start: { board: writeRows(board, 15, SYMBOLS), toMove },
  });
}

export function played(state, cells) {
  const next = gomoku.clone(state);
  for (const cell of cells) gomoku.play(next, pointName(cell, state.rules.size), null);
  return next;
}

export function names(cells) {
  return cells.map((cell) => pointName(cell, 15));
}
