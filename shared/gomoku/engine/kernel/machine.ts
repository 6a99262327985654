// The kernel is TypeScript over one block of memory, in the subset that AssemblyScript also compiles: 32-bit
// integers, no division and no objects. The WebAssembly build replaces this file with machine.as.
export type int = number;

/** What the kernel asks of its host. `shared-table.ts` explains the last two. */
export interface Imports {
  shouldStop: () => boolean;
  fetchShared: (address: int, key: int, checksum: int) => void;
  publishShared: (address: int, key: int) => void;
}

let bytes = new Uint8Array(0);
let shorts = new Int16Array(0);
let words = new Int32Array(0);
export let shouldStop: Imports['shouldStop'];
export let fetchShared: Imports['fetchShared'];
export let publishShared: Imports['publishShared'];

export function attach(buffer: ArrayBuffer, imports: Imports): void {
  bytes = new Uint8Array(buffer);
  shorts = new Int16Array(buffer);
  words = new Int32Array(buffer);
  ({ shouldStop, fetchShared, publishShared } = imports);
}

export function getByte(base: int, index: int): int {
  return bytes[base + index];
}

export function setByte(base: int, index: int, value: int): void {
  bytes[base + index] = value;
}

export function getShort(base: int, index: int): int {
  return shorts[(base >> 1) + index];
}

export function setShort(base: int, index: int, value: int): void {
  shorts[(base >> 1) + index] = value;
}

export function getWord(base: int, index: int): int {
  return words[(base >> 2) + index];
}

export function setWord(base: int, index: int, value: int): void {
  words[(base >> 2) + index] = value;
}

export function fill(base: int, length: int, byte: int): void {
  bytes.fill(byte, base, base + length);
}

export function lowestBit(bits: int): int {
  return 31 - Math.clz32(bits & -bits);
}

/** A bit mask of which of the 16 shorts at `address` are greater than `threshold`. */
export function shortsAbove(address: int, threshold: int): int {
  let bits = 0;
  for (let index = 0; index < 16; index++) if (getShort(address, index) > threshold) bits |= 1 << index;
  return bits;
}

/** A row is 32 shorts. */
export function copyRow(to: int, from: int): void {
  shorts.copyWithin(to >> 1, from >> 1, (from >> 1) + 32);
}

function positiveAt(row: int, lane: int): int {
  return Math.max(0, getShort(row, lane));
}

function squareAt(row: int, lane: int): int {
  return (positiveAt(row, lane) ** 2 + 0x4000) >> 15;
}

/** Takes the squares of 16 shorts out of their sums. Negative values count as zero, here and below. */
export function removeHalfRow(sums: int, row: int): void {
  for (let lane = 0; lane < 16; lane++) setShort(sums, lane, getShort(sums, lane) - squareAt(row, lane));
}

/** Adds the 16 shorts of `a - b + c - d` to those of a row, and keeps the sums of their squares in step. */
export function changeHalfRow(sums: int, row: int, a: int, b: int, c: int, d: int): void {
  removeHalfRow(sums, row);
  for (let lane = 0; lane < 16; lane++) {
    const change = getShort(a, lane) - getShort(b, lane) + getShort(c, lane) - getShort(d, lane);
    setShort(row, lane, getShort(row, lane) + change);
    setShort(sums, lane, getShort(sums, lane) + squareAt(row, lane));
  }
}

/** A dense layer from a row to a row. The weights are in 4096ths, indexed by pair of inputs and then by output. */
export function multiplyLayer(to: int, inputs: int, layer: int): void {
  for (let output = 0; output < 32; output++) {
    let sum = getWord(layer + 2048, output);
    for (let input = 0; input < 32; input++)
      sum += positiveAt(inputs, input) * getShort(layer, (input >> 1) * 64 + output * 2 + (input & 1));
    setShort(to, output, Math.max(-0x8000, Math.min(0x7fff, sum >> 12)));
  }
}

export function dotPositive(row: int, weights: int): int {
  let sum = 0;
  for (let lane = 0; lane < 32; lane++) sum += positiveAt(row, lane) * getShort(weights, lane);
  return sum | 0;
}
