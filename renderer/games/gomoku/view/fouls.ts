// Which points a view marks as forbidden, and whose lines it draws.
import { explainFoul, type ForbiddenPoint } from '#shared/gomoku/rules/foul-lines';
import { forbiddenCells, type GomokuState } from '#shared/gomoku/rules/position';
import { BLACK, EMPTY, otherStone, type Stone } from '#shared/gomoku/rules/stones';

/** They matter to white too, who aims at them. */
export function forbiddenToBlack(state: GomokuState): number[] {
  return state.rules.unmarkedFouls ? [] : forbiddenCells({ ...state, toMove: BLACK });
}

/** The foul that the last of some moves is, or with no moves the one that ended the game. */
export function finalFoul(state: GomokuState, line: readonly number[], first: Stone): ForbiddenPoint | null {
  const board = state.board.slice();
  for (const [step, cell] of line.entries()) board[cell] = step % 2 === 0 ? first : otherStone(first);
  const last = line.at(-1) ?? state.lastCell;
  const mayBeFoul = state.rules.name === 'renju' && (line.length > 0 || state.ending?.winner === 'white');
  return mayBeFoul && board[last] === BLACK
    ? explainFoul(board.with(last, EMPTY), state.rules.size, last)
    : null;
}
