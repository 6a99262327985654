// A RenLib library as columns of numbers. Each parent comes before its children, and the root is node 0.
import type { Codecs } from '../../game-module';
import { nodesOf } from '../formats/renlib-syntax';

const MAX_NODES = 20_000_000;
const NODES_A_STEP = 50_000;

export const IS_MOVE = 1;
export const IS_MARKED = 2;
/** A move that no other follows. */
export const ENDS_LINE = 4;

export interface Library {
  kind: 'library';
  cells: Uint8Array;
  flags: Uint8Array;
  /** For each node, the first one after its subtree. */
  ends: Uint32Array;
  /** The nodes that have text, in order. */
  annotated: Uint32Array;
  /** The label and the comment of each of those, one after another, and where each begins. One string loads far quicker than many. */
  text: string;
  textStarts: Uint32Array;
}

/** Yields how much has been read, from 0 to 1. */
export function* readLibrary(bytes: Uint8Array, codecs: Codecs): Generator<number, Library> {
  const room = Math.min(MAX_NODES, bytes.length >> 1) + 1;
  const [cells, flags, ends] = [new Uint8Array(room), new Uint8Array(room), new Uint32Array(room)];
  const [annotated, textStarts]: number[][] = [[], [0]];
  const texts: string[] = [];
  const path: number[] = [];
  let count = 0;
  const closeFrom = (depth: number): void => {
    for (let at = depth; at < path.length; at++) ends[path[at]] = count;
    path.length = depth;
  };
  for (const { depth, cell, isMove, isMarked, comment, label, share } of nodesOf(bytes, codecs, MAX_NODES)) {
    if (count % NODES_A_STEP === 0) yield share;
    closeFrom(depth);
    if (isMove && depth > 0) flags[path[depth - 1]] &= ~ENDS_LINE;
    cells[count] = cell;
    flags[count] = (isMove ? IS_MOVE | ENDS_LINE : 0) | (isMarked ? IS_MARKED : 0);
    if (label ?? comment) {
      annotated.push(count);
      for (const text of [label ?? '', comment ?? ''])
        textStarts.push(textStarts[texts.push(text) - 1] + text.length);
    }
    path.push(count++);
  }
  closeFrom(0);
  return {
    kind: 'library',
    cells: cells.slice(0, count),
    flags: flags.slice(0, count),
    ends: ends.slice(0, count),
    annotated: new Uint32Array(annotated),
    text: texts.join(''),
    textStarts: new Uint32Array(textStarts),
  };
}

/** How many nodes from one up to another have a flag. */
export function countFlagged({ flags }: Library, flag: number, from: number, to: number): number {
  let count = 0;
  for (let node = from; node < to; node++) if (flags[node] & flag) count++;
  return count;
}

export function textsOf(
  { annotated, text, textStarts }: Library,
  node: number,
): { label: string; comment: string } {
  let [low, high] = [0, annotated.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (annotated[middle] < node) low = middle + 1;
    else high = middle;
  }
  if (annotated[low] !== node) return { label: '', comment: '' };
  const [label, comment, end] = textStarts.subarray(2 * low, 2 * low + 3);
  return { label: text.slice(label, comment), comment: text.slice(comment, end) };
}
