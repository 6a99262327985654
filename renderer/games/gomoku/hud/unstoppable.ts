import { computerOf, type Meta } from '#shared/core/meta';
import { winningLine } from '#shared/gomoku/rules/five';
import { isInOpening, seatToAct, type GomokuState } from '#shared/gomoku/rules/position';
import { EMPTY, otherStone, type Stone } from '#shared/gomoku/rules/stones';

/** Up to this level of the computer, the player is taken for a beginner. */
const LAST_BEGINNERS_LEVEL = 3;

function fivePoints({ board, rules }: GomokuState, stone: Stone): number[] {
  return [...board.keys()].filter(
    (point) => board[point] === EMPTY && winningLine(board.with(point, stone), rules.size, rules.name, point),
  );
}

/**
 * Shows a beginner the computer's two ways to five, so that the loss does not come from nowhere. It is no help, and so
 * costs no rank: it appears only when the game is lost already. In caro a second block can still save it.
 */
export function unstoppableThreat(state: GomokuState, meta: Meta): number[] {
  const computer = computerOf(meta);
  const isBeginnersTurn =
    computer !== null && computer.level <= LAST_BEGINNERS_LEVEL && computer.seat !== seatToAct(state);
  if (!isBeginnersTurn || state.ending || isInOpening(state) || state.rules.name === 'caro') return [];
  const points = fivePoints(state, otherStone(state.toMove));
  return points.length > 1 && fivePoints(state, state.toMove).length === 0 ? points : [];
}
