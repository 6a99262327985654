// The board. Each empty cell stores the pattern that either side would make there. A move updates only its
// four lines.
import {
  CELL_ROWS,
  CELLS,
  CODE_OF_SHAPES,
  CODES,
  FRAME_SIZE,
  FRAMES,
  FREESTYLE,
  KEYS,
  LINES,
  LOG,
  LOGGED_ROWS,
  NONE,
  PADDING,
  SHAPES,
  STONES,
  STRIDE,
  THREAT_COUNTS,
} from './layout';
import { keyOf, lineTableOf } from './lines';
import {
  copyRow,
  fill,
  getByte,
  getShort,
  getWord,
  lowestBit,
  setByte,
  setShort,
  setWord,
  type int,
} from './machine';

export const EMPTY = 0;
const TAKEN = 1;

/** Word offsets in a frame. There is one frame per move made. */
export const FRAME_CELL = 0;
export const FRAME_SIDE = 1;
export const FRAME_LOG_END = 2;
export const FRAME_THREAT_COUNTS = 3;
export const FRAME_KEY = 5;
export const FRAME_CHECKSUM = 6;
/** Whether the network has caught up with this move. */
export const FRAME_IS_EVALUATED = 7;
/** The two bit masks of each of the four lines through the move. */
export const FRAME_LINES = 8;
/** The byte offset of the network's accumulators. */
export const FRAME_ACCUMULATORS = 64;
/** A log entry holds a cell with its direction and offset, its old shapes, its old codes and its new codes. */
export const ENTRY_SIZE = 16;

export let size: int = 0;
export let rule: int = -1;
export let radius: int = 4;
let lineTable: int = 0;
/** The address of the newest frame. */
export let frame: int = FRAMES;

export function stepOf(direction: int): int {
  return direction === 0 ? 1 : direction === 1 ? STRIDE : direction === 2 ? STRIDE + 1 : 1 - STRIDE;
}

/** The address of the two bit masks of the line through a cell. */
export function lineOf(cell: int, direction: int): int {
  const x = cell & 31;
  const y = cell >> 5;
  return (
    LINES +
    ((direction * 64 + (direction === 0 ? y : direction === 1 ? x : direction === 2 ? x - y + 32 : x + y)) <<
      3)
  );
}

export function offsetOf(cell: int, direction: int): int {
  return direction === 1 ? cell >> 5 : cell & 31;
}

export function rowOf(cell: int): int {
  return CELL_ROWS + (cell << 6);
}

/** Where the network keeps the row that a log entry's cell had before. */
export function loggedRowOf(entry: int): int {
  return LOGGED_ROWS + ((entry - LOG) << 2);
}

export function codeAt(side: int, cell: int): int {
  return getShort(CODES, (side << 10) + cell);
}

export function shapeAt(side: int, cell: int, direction: int): int {
  return (getWord(SHAPES, cell) >> ((side << 4) + (direction << 2))) & 15;
}

export function isEmpty(cell: int): boolean {
  return getByte(STONES, cell) === EMPTY;
}

/** How many cells give a side each kind of threat, packed into the bit fields that `threats.ts` defines. */
export function threatCountsOf(side: int): int {
  return getWord(frame, FRAME_THREAT_COUNTS + side);
}

export function lastCell(movesAgo: int): int {
  const at = frame - movesAgo * FRAME_SIZE;
  return at > FRAMES ? getWord(at, FRAME_CELL) : NONE;
}

/**
 * Both sides' shapes at one cell of a line: black's in the low half of the word, and white's in the high
 * half.
 */
function lookUp(black: int, white: int, offset: int): int {
  const pair = getByte(lineTable, keyOf(black >> (offset - radius), white >> (offset - radius), radius));
  return (pair | (pair << 12)) & 0x000f000f;
}

export function reset(newSize: int, newRule: int): void {
  radius = newRule === FREESTYLE ? 4 : 5;
  lineTable = lineTableOf(newRule, radius);
  size = newSize;
  rule = newRule;
  frame = FRAMES;
  fill(STONES, CELLS, TAKEN);
  fill(LINES, SHAPES - LINES, 255);
  fill(SHAPES, KEYS - SHAPES, 0);
  fill(FRAMES, FRAME_SIZE, 0);
  for (let pass = 0; pass < 2; pass++) {
    for (let cell = 0; cell < CELLS; cell++) {
      if (
        (cell & 31) < PADDING ||
        (cell & 31) >= PADDING + size ||
        cell >> 5 < PADDING ||
        cell >> 5 >= PADDING + size
      )
        continue;
      setByte(STONES, cell, EMPTY);
      for (let direction = 0; direction < 4; direction++) {
        const line = lineOf(cell, direction);
        const offset = offsetOf(cell, direction);
        if (pass === 1)
          setWord(
            SHAPES,
            cell,
            getWord(SHAPES, cell) | (lookUp(getWord(line, 0), getWord(line, 1), offset) << (direction << 2)),
          );
        else for (let side = 0; side < 2; side++) setWord(line, side, getWord(line, side) & ~(1 << offset));
      }
    }
  }
  let random = 0x2545f491;
  for (let index = 0; index < 4 * CELLS; index++) {
    random ^= random << 13;
    random ^= (random >> 17) & 0x7fff;
    random ^= random << 5;
    // Addition makes the keys non-linear. With plain xorshift keys, some sets of stones would hash to zero.
    setWord(KEYS, index, (random + ((random >> 7) & 0x1ffffff) + index * 40503) | 0);
  }
  setWord(frame, FRAME_LOG_END, LOG);
  setWord(frame, FRAME_IS_EVALUATED, 1);
}

/** Plays a stone, or passes if the cell is NONE. */
export function make(side: int, cell: int): void {
  const before = frame;
  const after = before + FRAME_SIZE;
  let entry = getWord(before, FRAME_LOG_END);
  let blackThreats = getWord(before, FRAME_THREAT_COUNTS);
  let whiteThreats = getWord(before, FRAME_THREAT_COUNTS + 1);
  if (cell !== NONE) {
    const window = (2 << (2 * radius)) - 1;
    setByte(STONES, cell, TAKEN);
    for (let direction = 0; direction < 4; direction++) {
      const line = lineOf(cell, direction);
      const offset = offsetOf(cell, direction);
      const step = stepOf(direction);
      const shift = direction << 2;
      setWord(line, side, getWord(line, side) | (1 << offset));
      const black = getWord(line, 0);
      const white = getWord(line, 1);
      setWord(after, FRAME_LINES + 2 * direction, black);
      setWord(after, FRAME_LINES + 2 * direction + 1, white);
      // The played cell is included once, to clear its codes.
      let cells = (~(black | white) & (window << (offset - radius))) | (direction === 0 ? 1 << offset : 0);
      for (; cells !== 0; cells &= cells - 1) {
        const otherOffset = lowestBit(cells);
        const other = cell + (otherOffset - offset) * step;
        const oldShapes = getWord(SHAPES, other);
        const shapes =
          other === cell
            ? 0
            : (oldShapes & ~(0x000f000f << shift)) | (lookUp(black, white, otherOffset) << shift);
        const oldBlack = getShort(CODES, other);
        const oldWhite = getShort(CODES, CELLS + other);
        const newBlack = getShort(CODE_OF_SHAPES, shapes & 0xffff);
        const newWhite = getShort(CODE_OF_SHAPES, 65536 + ((shapes >> 16) & 0xffff));
        setWord(SHAPES, other, shapes);
        setShort(CODES, other, newBlack);
        setShort(CODES, CELLS + other, newWhite);
        blackThreats += getWord(THREAT_COUNTS, newBlack) - getWord(THREAT_COUNTS, oldBlack);
        whiteThreats += getWord(THREAT_COUNTS, newWhite) - getWord(THREAT_COUNTS, oldWhite);
        setWord(entry, 0, other | (direction << 10) | (otherOffset << 12));
        setWord(entry, 1, oldShapes);
        setWord(entry, 2, oldBlack | (oldWhite << 16));
        setWord(entry, 3, newBlack | (newWhite << 16));
        entry += ENTRY_SIZE;
      }
    }
  }
  const keys = (cell << 2) + (side << 1);
  frame = after;
  setWord(after, FRAME_CELL, cell);
  setWord(after, FRAME_SIDE, side);
  setWord(after, FRAME_LOG_END, entry);
  setWord(after, FRAME_THREAT_COUNTS, blackThreats);
  setWord(after, FRAME_THREAT_COUNTS + 1, whiteThreats);
  setWord(after, FRAME_KEY, getWord(before, FRAME_KEY) ^ (cell === NONE ? 0 : getWord(KEYS, keys)));
  setWord(
    after,
    FRAME_CHECKSUM,
    getWord(before, FRAME_CHECKSUM) ^ (cell === NONE ? 0 : getWord(KEYS, keys + 1)),
  );
  setWord(after, FRAME_IS_EVALUATED, 0);
}

export function unmake(): void {
  const cell = getWord(frame, FRAME_CELL);
  const side = getWord(frame, FRAME_SIDE);
  const end = getWord(frame, FRAME_LOG_END);
  const wasEvaluated = getWord(frame, FRAME_IS_EVALUATED) !== 0;
  frame -= FRAME_SIZE;
  if (cell === NONE) return;
  for (let entry = getWord(frame, FRAME_LOG_END); entry < end; entry += ENTRY_SIZE) {
    const other = getWord(entry, 0) & 1023;
    const codes = getWord(entry, 2);
    setWord(SHAPES, other, getWord(entry, 1));
    setShort(CODES, other, codes);
    setShort(CODES, CELLS + other, codes >> 16);
    if (wasEvaluated) copyRow(rowOf(other), loggedRowOf(entry));
  }
  setByte(STONES, cell, EMPTY);
  for (let direction = 0; direction < 4; direction++) {
    const line = lineOf(cell, direction);
    setWord(line, side, getWord(line, side) & ~(1 << offsetOf(cell, direction)));
  }
}
