// What choosing a point does, and what a screen reader says of it.
import { pointName } from '#shared/core/grid';
import { explain } from '#shared/core/problem';
import { gomoku } from '#shared/gomoku/rules/game';
import {
  legalActions,
  markedFoulOf,
  moveOnCell,
  stepProgress,
  type GomokuState,
} from '#shared/gomoku/rules/position';
import { BLACK, EMPTY } from '#shared/gomoku/rules/stones';
import { phrase, type Phrase } from '#shared/text/phrase';
import type { GameHost } from '../../contract';

export type Feedback = Pick<GameHost, 'sound' | 'toasts'>;

export function refuse({ sound, toasts }: Feedback, reason: Phrase): null {
  sound.play('refuse');
  toasts.remark(reason);
  return null;
}

/** The move on a point, if it may be played. One that the opening or a marked foul rules out is refused with its reason. */
export function legalPoint(feedback: Feedback, state: GomokuState, cell: number): string | null {
  if (state.ending || state.board[cell] !== EMPTY) return null;
  const move = moveOnCell(state, cell);
  try {
    gomoku.play(gomoku.clone(state), move, null);
  } catch (error) {
    return refuse(feedback, explain(error));
  }
  const foul = markedFoulOf(state, cell);
  const point = pointName(cell, state.rules.size);
  return foul ? refuse(feedback, phrase('gomoku.forbidden', { point, foul })) : move;
}

export function describeEmptyPoint(state: GomokuState, cell: number): Phrase {
  if (stepProgress(state)?.offers.includes(cell)) return phrase('gomoku.offeredPoint');
  if (legalActions(state).zone?.(cell) === false) return phrase('gomoku.closedPoint');
  const foul = markedFoulOf({ ...state, toMove: BLACK }, cell);
  return foul ? phrase('gomoku.forbiddenPoint', { foul }) : phrase('board.empty');
}
