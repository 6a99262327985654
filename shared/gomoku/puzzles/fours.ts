import { along, AXES, runThrough } from '../../core/grid';
import type { Position } from '../engine/searcher';
import { winningLine } from '../rules/five';
import { EMPTY } from '../rules/stones';

/** Whether the side to move would make a four or a five on an empty point. It needs only the rules, and loads no engine. */
export function makesFour({ rule, size, board, toMove }: Position, cell: number): boolean {
  const after = board.with(cell, toMove);
  const ends = [...AXES.keys()].flatMap((axis) => {
    const run = runThrough(after, size, cell, axis);
    return [along(run[0], axis, -1, size), along(run[0], axis, run.length, size)];
  });
  return (
    winningLine(after, size, rule, cell) !== null ||
    ends.some(
      (end) => after[end] === EMPTY && winningLine(after.with(end, toMove), size, rule, end)?.includes(cell),
    )
  );
}
