// Rotates, mirrors and resizes the board under a study.
import { cellAt, NO_CELL } from '#shared/core/grid';
import type { MoveNode } from '#shared/core/tree';
import { moveMarkup } from '#shared/gomoku/formats/markup';
import { symmetriesOf } from '#shared/gomoku/rules/symmetry';
import { cellIn, withCell } from './tree-moves';

/** Where each cell of a board goes on another, which may lack it. */
export interface Transform {
  size: number;
  newSize: number;
  move(this: void, cell: number): number;
}

/** Places in `symmetriesOf`: a quarter turn clockwise, and left for right. */
const SYMMETRIES = { rotate: 6, mirror: 1 };
export type Symmetry = keyof typeof SYMMETRIES;

export function bySymmetry(symmetry: Symmetry, size: number): Transform {
  return { size, newSize: size, move: symmetriesOf(size)[SYMMETRIES[symmetry]] };
}

/** The lower left corner stays in place, so that every point keeps its name. */
export function toSize(size: number, newSize: number): Transform {
  const move = (cell: number): number =>
    cellAt(cell % size, Math.floor(cell / size) + newSize - size, newSize);
  return { size, newSize, move };
}

export function transformBoard(board: Uint8Array, { newSize, move }: Transform): Uint8Array {
  const moved = new Uint8Array(newSize ** 2);
  for (const [cell, stone] of board.entries()) if (move(cell) !== NO_CELL) moved[move(cell)] = stone;
  return moved;
}

/** Changes the moves and marks in place. A move that would leave the board keeps its name, and is refused when it is played. */
export function transformTree(root: MoveNode, { size, newSize, move }: Transform): void {
  for (let [node, rest]: [MoveNode | undefined, MoveNode[]] = [root, []]; node; node = rest.pop()) {
    const cell = cellIn(node.move, size);
    if (cell !== NO_CELL && move(cell) !== NO_CELL) node.move = withCell(node.move, move(cell), newSize);
    if (node.note.sgf) node.note = moveMarkup(node.note, size, move, newSize);
    rest.push(...node.children);
  }
}
