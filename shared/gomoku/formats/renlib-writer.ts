import { readPoint } from '../../core/grid';
import { Problem } from '../../core/problem';
import { toTree, type MoveNode } from '../../core/tree';
import type { Codecs } from '../../game-module';
import { gomoku } from '../rules/game';
import { stoneOf } from '../rules/moves';
import { refuseSetUpPosition, type GomokuRecord } from './common';
import { markupOf } from './markup';
import { FLAGS, HAS_LABEL, HEADER_BYTES, NO_POINT, pointByte, SIGNATURE, SIZE } from './renlib-syntax';

interface WrittenNode {
  cell: number;
  isMove: boolean;
  isMarked: boolean;
  comment: string;
  label: string;
  children: WrittenNode[];
}

function newNode(cell: number, isMove: boolean): WrittenNode {
  return { cell, isMove, isMarked: false, comment: '', label: '', children: [] };
}

/** A label or a mark belongs to the move on its point, or else to a node that is no move. */
function holderOf(parent: WrittenNode, cell: number): WrittenNode {
  const known = parent.children.find((child) => child.cell === cell);
  return known ?? parent.children[parent.children.push(newNode(cell, false)) - 1];
}

/** A move that is neither a stone nor a pass, such as a swap, gives its notes and its children to the node before it. */
function fill(target: WrittenNode, { note, children }: MoveNode): WrittenNode {
  target.comment = [target.comment, note.comment].filter(Boolean).join('\n');
  for (const child of children) {
    const move = gomoku.readMove(child.move);
    const point = stoneOf(move);
    if (point === null && move !== 'pass') fill(target, child);
    else target.children.push(fill(newNode(point ? readPoint(point, SIZE) : NO_POINT, true), child));
  }
  // RenLib has one kind of mark, which stands for every shape.
  for (const { cell, text } of markupOf(note, SIZE)) {
    if (text) holderOf(target, cell).label = text;
    else (cell === target.cell ? target : holderOf(target, cell)).isMarked = true;
  }
  return target;
}

function flatten(node: WrittenNode, hasSibling: boolean, flat: [WrittenNode, boolean][]): void {
  flat.push([node, hasSibling]);
  // The first move is the main line, so nodes that are no moves come last.
  const children = node.children.toSorted((first, second) => Number(second.isMove) - Number(first.isMove));
  children.forEach((child, index) => flatten(child, index < children.length - 1, flat));
}

function flagsOf({ isMove, isMarked, comment, label, children }: WrittenNode, hasSibling: boolean): number {
  return (
    (hasSibling ? FLAGS.hasSibling : 0) |
    (children.length === 0 ? FLAGS.isLeaf : 0) |
    (isMarked ? FLAGS.isMarked : 0) |
    (comment ? FLAGS.hasComment : 0) |
    (isMove ? 0 : FLAGS.isNoMove) |
    (label ? FLAGS.isExtended : 0)
  );
}

/** The first line is the comment's title, which a backspace parts from the rest. */
function commentText(comment: string): string {
  const [title, ...rest] = comment.replaceAll('\b', '').split(/\r\n?|\n/);
  return rest.length > 0 ? `${title}\b${rest.join('\r\n')}` : title;
}

/** `encoderFor` gets all of the text, and so can choose one code page for it. */
export function writeRenLib(record: GomokuRecord, encoderFor: Codecs['encoderFor']): Uint8Array {
  if (record.rules.size !== SIZE) throw new Problem('renlib.error.size');
  refuseSetUpPosition(record);
  const nodes: [WrittenNode, boolean][] = [];
  flatten(fill(newNode(NO_POINT, true), toTree(record)), false, nodes);
  const encode = encoderFor(
    nodes.flatMap(([{ comment, label }]) => [comment, label].filter(Boolean)).join('\n'),
  );
  const bytes = [...SIGNATURE, 3, 4];
  while (bytes.length < HEADER_BYTES) bytes.push(0xff);
  const addText = (text: string): void => {
    for (const byte of encode(text.replaceAll('\0', ''))) bytes.push(byte);
    do bytes.push(0);
    while (bytes.length % 2 === 1);
  };
  for (const [node, hasSibling] of nodes) {
    bytes.push(pointByte(node.cell), flagsOf(node, hasSibling));
    if (node.label) bytes.push(0, HAS_LABEL);
    if (node.comment) addText(commentText(node.comment));
    if (node.label) addText(node.label);
  }
  return Uint8Array.from(bytes);
}
