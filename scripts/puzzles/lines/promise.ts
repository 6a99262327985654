// Prepares a position, and guesses whether it is worth the full search. A wrong guess only loses a puzzle.
import { along, AXES, NO_CELL } from '#shared/core/grid';
import { CELLS, LINE_LENGTH, SIZE } from '#shared/lines/rules/rules';
import { after, gapsOf, movesOf, solve, type Task } from './search';

/** Every five cells in a row. */
export const FIVES: readonly number[][] = Array.from({ length: CELLS }, (_, cell) =>
  AXES.map((_axis, axis) => [0, 1, 2, 3, 4].map((steps) => along(cell, axis, steps, SIZE))),
)
  .flat()
  .filter((cells) => !cells.includes(NO_CELL));

/** By colour: the cells of the fives that lack at most so many balls, counting the coming ones in. */
function prospectsOf({ board, next }: Task, lacking: number): Map<number, Set<number>> {
  const [future, prospects] = [board.slice(), new Map<number, Set<number>>()];
  for (const { color, at } of next) future[at] = color;
  for (const cells of FIVES)
    for (let first = 0; first <= lacking; first++) {
      const color = future[cells[first]];
      let count = 0;
      for (let at = first; at < LINE_LENGTH && color !== 0; at++) if (future[cells[at]] === color) count++;
      if (count + lacking >= LINE_LENGTH)
        prospects.set(color, new Set([...(prospects.get(color) ?? []), ...cells]));
    }
  return prospects;
}

export function isPromising(task: Task, turns: number, maxWays: number): boolean {
  const { board, kind, wanted } = task;
  if (turns === 1 && task.next.length === 0) return true;
  if (kind === 'chain') return prospectsOf(task, 1).size >= wanted;
  const prospects = new Map(
    [...prospectsOf(task, Math.min(turns, 2))].filter(
      ([color, cells]) =>
        [...cells].filter((cell) => board[cell] === color).length + task.next.length + turns >= wanted,
    ),
  );
  if (prospects.size === 0) return false;
  if (turns > 2 || (wanted === LINE_LENGTH && gapsOf(board).length > 0)) return true;
  const ways = movesOf(board).filter((move) => {
    if (!prospects.get(board[move[0]])?.has(move[1])) return false;
    const child = after(task, move);
    return child.wanted <= 0 || solve(child, turns - 1, 1).length > 0;
  });
  return ways.length > 0 && ways.length <= maxWays;
}

/** Takes a ball out of each three or four of all colours but one, since those would give solutions beside the point. */
export function withoutRivals(task: Task): Task {
  const kept = gapsOf(task.board).at(0)?.color ?? [...prospectsOf(task, 2).keys()].at(0);
  const board = task.board.slice();
  for (const cells of FIVES)
    for (const cell of cells) {
      const color = board[cell];
      if (color === 0 || color === kept) continue;
      let count = 0;
      for (const other of cells) if (board[other] === color) count++;
      if (count >= 3) board[cell] = 0;
    }
  return { ...task, board };
}
