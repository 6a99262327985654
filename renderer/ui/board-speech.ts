// What a screen reader is told of a square board beyond single cells: what the eye takes in at a glance.
import { along, NO_CELL, pointName } from '#shared/core/grid';
import type { Translate } from '#shared/text/translator';

export interface SpokenBoard {
  size: number;
  /** Zero is an empty cell, and any other value a colour. */
  cells: ArrayLike<number>;
  nameOf(color: number): string;
}

/** The names of the grid's axes, in their order. */
const AXIS_NAMES = ['across', 'down', 'falling', 'rising'];

/** The colour so many steps from a cell, or zero beyond the edge. */
function colorAt({ size, cells }: SpokenBoard, cell: number, axis: number, steps: number): number {
  const other = along(cell, axis, steps, size);
  return other === NO_CELL ? 0 : cells[other];
}

/** How many cells of a colour run on from a cell, to both sides. */
function runBeside(board: SpokenBoard, cell: number, axis: number, color: number): number {
  let [before, after] = [0, 0];
  while (colorAt(board, cell, axis, -before - 1) === color) before++;
  while (colorAt(board, cell, axis, after + 1) === color) after++;
  return before + after;
}

/** The lines that an empty cell would join, or that a filled one is part of. The longest come first. */
export function describeLines(t: Translate, board: SpokenBoard, cell: number, least = 2): string {
  const own = board.cells[cell];
  return AXIS_NAMES.flatMap((name, axis) =>
    [...new Set(own ? [own] : [-1, 1].map((side) => colorAt(board, cell, axis, side)))]
      .filter(Boolean)
      .map((color) => ({ axis: name, color, count: Math.sign(own) + runBeside(board, cell, axis, color) })),
  )
    .filter(({ count }) => count >= least)
    .sort((first, second) => second.count - first.count)
    .map((line) => t(own ? 'board.inLine' : 'board.besideLine', { ...line, color: board.nameOf(line.color) }))
    .join(' ');
}

/** Every colour with its points, from the top row down. */
export function describeBoard(t: Translate, board: SpokenBoard): string {
  const byColor = new Map<number, string[]>();
  Array.from(board.cells).forEach((color, cell) => {
    if (color) byColor.set(color, [...(byColor.get(color) ?? []), pointName(cell, board.size)]);
  });
  const colors = [...byColor].map(([color, points]) => `${board.nameOf(color)}: ${points.join(', ')}.`);
  return colors.join(' ') || t('board.isEmpty');
}
