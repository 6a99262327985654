import type { Group } from '#shared/lines/rules/board';
import type { LinesEvent, LinesTypes } from '#shared/lines/rules/position';
import type { BestMomentUi } from '../contract';
import { LinesView } from './view/view';

/** What the moved ball completed. A line that new balls made comes later, and is only luck. */
function groupOf(events: readonly LinesEvent[]): Group | undefined {
  const afterMove = events.at(1);
  return afterMove?.type === 'clear' ? afterMove.group : undefined;
}

/** The longest line, whole, just before it vanishes. */
export const longestLine: BestMomentUi<LinesTypes> = {
  weigh: (events) => groupOf(events)?.cells.length ?? 0,
  picture({ seed }, before, events) {
    const [[move], group] = [events, groupOf(events)];
    const board = before.board.slice();
    if (move.type === 'move') [board[move.path[0]], board[move.path[move.path.length - 1]]] = [0, move.color];
    return new LinesView({
      state: { ...before, board, next: [] },
      seed,
      isBare: true,
      traced: group?.lines ?? [],
    });
  },
};
