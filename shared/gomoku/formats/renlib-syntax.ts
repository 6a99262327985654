// The bytes of a RenLib library: a header, and then the nodes of a tree, each parent before its children.
import { Problem } from '../../core/problem';
import type { Codecs } from '../../game-module';
import { MAX_MOVES } from './common';

export const SIZE = 15;
/** In place of a cell, for a pass and for the root. */
export const NO_POINT = 255;

/** The second byte of a node. */
export const FLAGS = {
  hasSibling: 0x80,
  isLeaf: 0x40,
  hasOldComment: 0x20,
  isMarked: 0x10,
  hasComment: 0x08,
  isNoMove: 0x02,
  /** Two more bytes of flags follow. */
  isExtended: 0x01,
} as const;
/** In the second of those two bytes. */
export const HAS_LABEL = 0x01;

export const SIGNATURE: readonly number[] = [0xff, ...Array.from('RenLib', (c) => c.charCodeAt(0)), 0xff];
export const HEADER_BYTES = 20;
const LATEST_VERSION = 304;
/** The oldest libraries have no header, and begin with this byte, which is h8. */
const CENTRE = 0x78;
const MAX_TEXT_BYTES = 1_000_000;
const SAMPLE_BYTES = 65_536;
/** Old comments are in seven bits, with Swedish letters in place of these signs. */
const OLD_LETTERS: Partial<Record<string, string>> = {
  '}': 'å',
  '{': 'ä',
  '|': 'ö',
  ']': 'Å',
  '[': 'Ä',
  '\\': 'Ö',
};

export interface LibraryNode<Text = string> {
  /** The number of the move. The root, which comes first, has 0. */
  depth: number;
  cell: number;
  /** A node that is no move only puts a label or a mark on its parent's board. */
  isMove: boolean;
  isMarked: boolean;
  comment: Text | null;
  label: Text | null;
  /** How much of the file has been read, from 0 to 1. */
  share: number;
}

export function pointByte(cell: number): number {
  return cell === NO_POINT ? 0 : 16 * Math.floor(cell / SIZE) + (cell % SIZE) + 1;
}

function firstNodeAt(bytes: Uint8Array): number {
  if (bytes[0] === CENTRE) return 0;
  if (SIGNATURE.some((byte, at) => bytes[at] !== byte)) throw new Problem('renlib.error.header');
  if (bytes.length < HEADER_BYTES) throw new Problem('renlib.error.cutShort');
  const [major, minor] = bytes.subarray(SIGNATURE.length);
  if (100 * major + minor > LATEST_VERSION)
    throw new Problem('renlib.error.version', { version: `${major}.${minor}` });
  return HEADER_BYTES;
}

class NodeReader {
  at: number;

  constructor(private readonly bytes: Uint8Array) {
    this.at = firstNodeAt(bytes);
  }

  /** Returns the node and its flags. */
  read(depth: number): [LibraryNode<Uint8Array | string>, number] {
    const [point, flags] = [this.byte(), this.byte()];
    if (point !== 0 && (point % 16 === 0 || point >= 16 * SIZE))
      throw new Problem('renlib.error.damaged', { byte: this.at - 1 });
    const extension = flags & FLAGS.isExtended ? (this.byte() << 8) | this.byte() : 0;
    const node = {
      depth,
      cell: point === 0 ? NO_POINT : (point >> 4) * SIZE + (point % 16) - 1,
      isMove: !(flags & FLAGS.isNoMove && flags & FLAGS.isLeaf),
      isMarked: (flags & FLAGS.isMarked) !== 0,
      comment: flags & FLAGS.hasOldComment ? this.oldText() : flags & FLAGS.hasComment ? this.text() : null,
      label: extension & HAS_LABEL ? this.text() : null,
      share: this.at / this.bytes.length,
    };
    return [node, flags];
  }

  private byte(): number {
    if (this.at >= this.bytes.length) throw new Problem('renlib.error.cutShort');
    return this.bytes[this.at++];
  }

  /** The bytes up to and with the first that `isLast` accepts. Texts are padded to an even length. */
  private through(isLast: (byte: number) => boolean): Uint8Array {
    const from = this.at;
    while (!isLast(this.byte()))
      if (this.at - from > MAX_TEXT_BYTES) throw new Problem('sgf.error.longValue', { max: MAX_TEXT_BYTES });
    const text = this.bytes.subarray(from, this.at);
    this.at += text.length % 2;
    return text;
  }

  private text(): Uint8Array {
    return this.through((byte) => byte === 0).subarray(0, -1);
  }

  private oldText(): string {
    const signs = Array.from(
      this.through((byte) => byte >= 0x80),
      (byte) => String.fromCharCode(byte & 0x7f),
    );
    return signs.map((sign) => OLD_LETTERS[sign] ?? sign).join('');
  }
}

function* undecodedNodes(bytes: Uint8Array, maxNodes: number): Generator<LibraryNode<Uint8Array | string>> {
  const reader = new NodeReader(bytes);
  // A library whose every line begins at h8 leaves its root out.
  const hasRoot = bytes[reader.at] === 0;
  if (!hasRoot)
    yield { depth: 0, cell: NO_POINT, isMove: true, isMarked: false, comment: null, label: null, share: 0 };
  /** The depths at which a sibling is still to come. */
  const pending: number[] = [];
  let depth: number | undefined = hasRoot ? 0 : 1;
  let [count, leaves, isAtLeaf] = [0, 0, false];
  while (depth !== undefined && reader.at < bytes.length) {
    if (depth > MAX_MOVES) throw new Problem('error.tooManyMoves', { max: MAX_MOVES });
    if (depth > 0 && ++count > maxNodes) throw new Problem('renlib.error.tooLarge', { max: maxNodes });
    const [node, flags] = reader.read(depth);
    yield node;
    if (flags & FLAGS.hasSibling && depth > 0) pending.push(depth);
    isAtLeaf = (flags & FLAGS.isLeaf) !== 0;
    if (isAtLeaf) leaves++;
    depth = isAtLeaf ? pending.pop() : depth + 1;
  }
  // When RenLib saves one branch, it announces siblings that it leaves out, and it leaves a lone line open.
  if (leaves > 0 && !isAtLeaf) throw new Problem('renlib.error.cutShort');
  if (bytes.subarray(reader.at).some((byte) => byte !== 0 && byte !== 0x1a))
    throw new Problem('renlib.error.damaged', { byte: reader.at + 1 });
}

/** The texts that are not ASCII, a line each. They alone tell the code page. */
function sampleOf(bytes: Uint8Array, maxNodes: number): Uint8Array {
  const sample: number[] = [];
  for (const { comment, label } of undecodedNodes(bytes, maxNodes))
    for (const text of [comment, label]) {
      if (sample.length > SAMPLE_BYTES) return Uint8Array.from(sample);
      if (!(text instanceof Uint8Array) || text.every((byte) => byte < 0x80)) continue;
      for (const byte of text) sample.push(byte < 0x20 ? 0x20 : byte);
      sample.push(0x0a);
    }
  return Uint8Array.from(sample);
}

/** Every node, in the file's order. A damaged file throws a `Problem` when the damage is reached. */
export function* nodesOf(bytes: Uint8Array, codecs: Codecs, maxNodes: number): Generator<LibraryNode> {
  const decode = codecs.decoderFor(sampleOf(bytes, maxNodes));
  // A backspace parts a comment's title from its body.
  const textOf = (text: Uint8Array | string | null): string | null =>
    text &&
    ((typeof text === 'string' ? text : decode(text))
      .replace(/\r\n?|[\b]/g, '\n')
      .replaceAll('\0', '')
      .trim() ||
      null);
  for (const node of undecodedNodes(bytes, maxNodes)) {
    node.comment = textOf(node.comment);
    node.label = textOf(node.label);
    yield node as LibraryNode;
  }
}
