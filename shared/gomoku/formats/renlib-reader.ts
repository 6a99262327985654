import { pointName } from '../../core/grid';
import { addChild, fromTree, type MoveNode } from '../../core/tree';
import type { Codecs } from '../../game-module';
import { toRecord, type GomokuRecord } from './common';
import { NO_POINT, nodesOf, SIZE } from './renlib-syntax';
import { sgfPoint } from './sgf-syntax';

/** The limit for one game. The explorer takes larger libraries. */
const MAX_NODES = 500_000;

function addMarkup({ note }: MoveNode, name: 'LB' | 'TR', cell: number, suffix = ''): void {
  const point = sgfPoint(cell, SIZE);
  const values = ((note.sgf ??= {})[name] ??= []);
  if (!values.some((value) => value.startsWith(point))) values.push(point + suffix);
}

/** A node's board text labels its point in the position before it, and its mark is a triangle on its stone. */
export function readRenLib(bytes: Uint8Array, codecs: Codecs): GomokuRecord {
  const root: MoveNode = { move: null, note: {}, children: [] };
  const path = [root];
  for (const { depth, cell, isMove, isMarked, comment, label } of nodesOf(bytes, codecs, MAX_NODES)) {
    const parent = path[Math.max(0, depth - 1)];
    const move = cell === NO_POINT ? 'pass' : pointName(cell, SIZE);
    // Libraries that were merged may hold a move twice.
    const node =
      depth > 0 && isMove
        ? (parent.children.find((child) => child.move === move) ?? addChild(parent, move))
        : parent;
    path[depth] = node;
    if (comment && comment !== node.note.comment)
      node.note.comment = node.note.comment ? `${node.note.comment}\n${comment}` : comment;
    if (cell === NO_POINT) continue;
    if (label) addMarkup(parent, 'LB', cell, `:${label}`);
    if (isMarked) addMarkup(node, 'TR', cell);
  }
  return toRecord({ rules: { size: SIZE }, likelyRules: 'renju', ...fromTree(root) });
}
