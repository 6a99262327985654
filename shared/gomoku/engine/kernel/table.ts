// The transposition table. A bucket holds two entries of two words: checksum and move, then score, depth, age
// and bound.
import { frame, FRAME_CHECKSUM, FRAME_KEY } from './board';
import { CELLS, HASH_TABLE, HISTORY, PROVEN } from './layout';
import { fetchShared, fill, getWord, publishShared, setWord, type int } from './machine';

export const UPPER_BOUND = 1;
export const LOWER_BOUND = 2;
export const EXACT = 3;

/** The part of an entry's first word that is its move. */
export const MOVE_BITS = 1023;

let bucketMask: int = 0;
let age: int = 0;
/** From this depth on, entries are also exchanged with other threads. */
let sharedDepth: int = 1 << 20;

/** The size is a power of two, in bytes. */
export function clearTable(bytes: int): void {
  bucketMask = (bytes >> 4) - 1;
  age = 0;
  fill(HASH_TABLE, bytes, 0);
  fill(HISTORY, 4 * CELLS, 0);
}

export function ageTable(): void {
  age = (age + 1) & 15;
}

export function shareFrom(depth: int): void {
  sharedDepth = depth;
}

function checksumOf(side: int): int {
  return (getWord(frame, FRAME_CHECKSUM) ^ (side << 20)) & ~MOVE_BITS;
}

export function holdsPosition(entry: int, side: int): boolean {
  return (getWord(entry, 0) & ~MOVE_BITS) === checksumOf(side) && getWord(entry, 1) !== 0;
}

export function moveIn(entry: int): int {
  return getWord(entry, 0) & MOVE_BITS;
}

export function boundIn(entry: int): int {
  return getWord(entry, 1) & 3;
}

export function depthOf(secondWord: int): int {
  return (secondWord >> 6) & 1023;
}

export function depthIn(entry: int): int {
  return depthOf(getWord(entry, 1));
}

/** A win is stored as a distance from its own position, and returned as a distance from the root. */
export function scoreIn(entry: int, ply: int): int {
  const score = getWord(entry, 1) >> 16;
  return score > PROVEN ? score - ply : score < -PROVEN ? score + ply : score;
}

function priorityOf(entry: int): int {
  return depthIn(entry) - (((age - (getWord(entry, 1) >> 2)) & 15) << 5);
}

function ownEntry(side: int): int {
  const first = HASH_TABLE + (((getWord(frame, FRAME_KEY) ^ side) & bucketMask) << 4);
  const second = first + 8;
  if (holdsPosition(first, side)) return first;
  return holdsPosition(second, side) || priorityOf(second) < priorityOf(first) ? second : first;
}

/** The entry of the current position, or else the entry to replace. */
export function findEntry(side: int, depth: int): int {
  const entry = ownEntry(side);
  if (depth >= sharedDepth) fetchShared(entry, getWord(frame, FRAME_KEY) ^ side, checksumOf(side));
  return entry;
}

export function storeEntry(
  entry: int,
  side: int,
  move: int,
  score: int,
  bound: int,
  depth: int,
  ply: int,
): void {
  const stored = score > PROVEN ? score + ply : score < -PROVEN ? score - ply : score;
  setWord(entry, 0, checksumOf(side) | move);
  setWord(entry, 1, (stored << 16) | ((depth > 1023 ? 1023 : depth) << 6) | (age << 2) | bound);
  if (depth >= sharedDepth) publishShared(entry, getWord(frame, FRAME_KEY) ^ side);
}
