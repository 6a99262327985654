import type { Group } from '#shared/lines/rules/board';
import type { LinesEvent, LinesTypes } from '#shared/lines/rules/position';
import type { BestMomentUi } from '../contract';

/** What the moved ball completed. A line that new balls made comes later, and is only luck. */
function groupOf(events: readonly LinesEvent[]): Group | undefined {
  const afterMove = events.at(1);
  return afterMove?.type === 'clear' ? afterMove.group : undefined;
}

/** The longest line, whole, just before it vanishes. */
export const longestLine: BestMomentUi<LinesTypes> = {
  weigh: (events) => groupOf(events)?.cells.length ?? 0,
  show(state, events) {
    const [[move], group] = [events, groupOf(events)];
    if (move.type !== 'move' || !group) return {};
    state.board[move.path[0]] = 0;
    for (const cell of group.cells) state.board[cell] = group.color;
    return {
      state: { ...state, next: [] },
      highlights: group.lines.map((line) => ({
        shape: 'line',
        tone: 'good',
        cells: [line[0], line[line.length - 1]],
      })),
    };
  },
};
