// Ways through a tree of moves. A path is the nodes below the root.
import { addChild, type MoveNode } from '#shared/core/tree';

/** The nodes that some moves lead through, as far as the tree has them. */
export function nodesAlong(root: MoveNode, moves: readonly unknown[]): MoveNode[] {
  const path: MoveNode[] = [];
  for (const move of moves) {
    const next = (path.at(-1) ?? root).children.find((child) => child.move === move);
    if (!next) break;
    path.push(next);
  }
  return path;
}

/** The nodes that some moves lead through, of which it adds those that are missing. */
export function growAlong(root: MoveNode, moves: readonly unknown[]): MoveNode[] {
  const path = nodesAlong(root, moves);
  for (const move of moves.slice(path.length)) path.push(addChild(path.at(-1) ?? root, move));
  return path;
}

/** The same move in the next variation above (-1) or below (1), or the end of that one if it is shorter. */
export function pathBeside(
  root: MoveNode,
  path: readonly MoveNode[],
  direction: 1 | -1,
): readonly MoveNode[] {
  for (let depth = path.length - 1; depth >= 0; depth--) {
    const { children } = depth === 0 ? root : path[depth - 1];
    const beside = path.slice(0, depth);
    let next = children[children.indexOf(path[depth]) + direction] as MoveNode | undefined;
    for (; next && beside.length < path.length; next = next.children.at(direction > 0 ? 0 : -1))
      beside.push(next);
    if (beside.length > depth) return beside;
  }
  return path;
}
