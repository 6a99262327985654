// Places a tree of moves on a grid: a line runs to the right, and each variation lies below the line that it leaves.
import { mainLine, type MoveNode } from '#shared/core/tree';
import { isTurn } from './tree-moves';

export interface Place {
  node: MoveNode;
  parent: Place | null;
  column: number;
  row: number;
  /** How many turns lead here, this move included. */
  turns: number;
}

export interface TreeLayout {
  places: Map<MoveNode, Place>;
  columns: number;
  rows: number;
}

/** Columns and rows of the grid, from the first to the last. */
export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Later forks are placed first, nearest to their line, so that no branches cross. */
export function layOutTree(root: MoveNode): TreeLayout {
  const places = new Map<MoveNode, Place>();
  /** For each column, the first row below all that is in it. */
  const freeRows: number[] = [];
  const placeLine = (first: MoveNode, fork: Place | null): void => {
    const nodes = [first, ...mainLine(first)];
    const start = fork ? fork.column + 1 : 0;
    const row = Math.max(0, ...freeRows.slice(fork?.column ?? 0, start + nodes.length));
    // The branch comes down in the fork's column.
    if (fork) freeRows[fork.column] = row + 1;
    const line: Place[] = [];
    for (const [index, node] of nodes.entries()) {
      const parent = line.at(-1) ?? fork;
      const turns = (parent?.turns ?? 0) + Number(isTurn(node.move));
      line.push({ node, parent, column: start + index, row, turns });
      places.set(node, line[index]);
      freeRows[start + index] = row + 1;
    }
    for (const place of line.toReversed())
      for (const child of place.node.children.slice(1)) placeLine(child, place);
  };
  placeLine(root, null);
  return { places, columns: freeRows.length, rows: Math.max(...freeRows) };
}

/** The places that lie in an area, or whose branch passes through it. */
export function placesIn({ places }: TreeLayout, { left, right, top, bottom }: Area): Place[] {
  const found: Place[] = [];
  for (const place of places.values()) {
    const { column, row, parent } = place;
    if (column >= left && column <= right + 1 && row >= top && (parent?.row ?? 0) <= bottom)
      found.push(place);
  }
  return found;
}

/** The nodes that lead to a place, without the root. */
export function pathTo(place: Place): MoveNode[] {
  const path: MoveNode[] = [];
  for (let at = place; at.parent; at = at.parent) path.unshift(at.node);
  return path;
}
