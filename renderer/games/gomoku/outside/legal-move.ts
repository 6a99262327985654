import { readPoint } from '#shared/core/grid';
import { Problem } from '#shared/core/problem';
import { isPoint } from '#shared/gomoku/rules/moves';
import { markedFoulOf, mayPass, type GomokuState } from '#shared/gomoku/rules/position';
import { phrase } from '#shared/text/phrase';

/** An engine that does not know renju takes `INFO rule` without a word, and shows it only by a forbidden move. */
export function refuseIllegalMove(state: GomokuState, move: string): void {
  if (move === 'pass' && !mayPass(state)) throw new Problem('outside.error.pass');
  const foul = isPoint(move) && markedFoulOf(state, readPoint(move, state.rules.size));
  if (foul)
    throw new Problem('outside.error.foul', { cause: phrase('gomoku.forbidden', { point: move, foul }) });
}
