// The network. Each empty cell has a row: the sum of the learned rows of its four patterns and its two codes.
// The accumulators sum the squares of all cells' positive values, and a small head turns them into the
// score, and into weights that rank each cell by its row. Rows are updated only when they are needed.
import {
  ENTRY_SIZE,
  frame,
  FRAME_ACCUMULATORS,
  FRAME_CELL,
  FRAME_IS_EVALUATED,
  FRAME_LINES,
  FRAME_LOG_END,
  FRAME_SIDE,
  lineOf,
  loggedRowOf,
  offsetOf,
  rowOf,
} from './board';
import {
  CODE_ROWS,
  FRAME_SIZE,
  HEAD_SIZE,
  HEADS,
  OUTPUT_WEIGHTS,
  PATTERN_OF_KEY,
  PATTERN_RADIUS,
  PATTERN_ROWS,
  POLICY_LAYER,
  ROW_SIZE,
  SCRATCH,
  SECOND_LAYER,
} from './layout';
import { keyOf } from './lines';
import {
  changeHalfRow,
  copyRow,
  dotPositive,
  getShort,
  getWord,
  multiplyLayer,
  removeHalfRow,
  setWord,
  type int,
} from './machine';

const MAX_SCORE = 4000;
const HALF_ROW = ROW_SIZE >> 1;
const HIDDEN = SCRATCH;
const SECOND_HIDDEN = SCRATCH + ROW_SIZE;
const POLICY_WEIGHTS = SCRATCH + 2 * ROW_SIZE;

function patternIn(black: int, white: int, offset: int): int {
  const shift = offset - PATTERN_RADIUS;
  return getShort(PATTERN_OF_KEY, keyOf(black >> shift, white >> shift, PATTERN_RADIUS));
}

/** Black's view of the pattern around a cell. */
export function patternAt(cell: int, direction: int): int {
  const line = lineOf(cell, direction);
  return patternIn(getWord(line, 0), getWord(line, 1), offsetOf(cell, direction));
}

/** Applies the moves up to a frame to the cells' rows and the accumulators. `unmake` restores the rows. */
function catchUp(at: int): void {
  const before = at - FRAME_SIZE;
  if (getWord(before, FRAME_IS_EVALUATED) === 0) catchUp(before);
  const played = getWord(at, FRAME_CELL);
  const isWhite = getWord(at, FRAME_SIDE);
  const sums = at + FRAME_ACCUMULATORS;
  const end = getWord(at, FRAME_LOG_END);
  copyRow(sums, before + FRAME_ACCUMULATORS);
  for (let entry = getWord(before, FRAME_LOG_END); entry < end; entry += ENTRY_SIZE) {
    const place = getWord(entry, 0);
    const row = rowOf(place & 1023);
    copyRow(loggedRowOf(entry), row);
    if ((place & 1023) === played) {
      removeHalfRow(sums, row);
      removeHalfRow(sums + HALF_ROW, row + HALF_ROW);
      continue;
    }
    const direction = (place >> 10) & 3;
    const black = getWord(at, FRAME_LINES + 2 * direction);
    const white = getWord(at, FRAME_LINES + 2 * direction + 1);
    const stone = offsetOf(played, direction);
    const oldPattern = patternIn(black ^ ((isWhite ^ 1) << stone), white ^ (isWhite << stone), place >> 12);
    const taken = PATTERN_ROWS + (oldPattern << 6);
    const added = PATTERN_ROWS + (patternIn(black, white, place >> 12) << 6);
    const oldCodes = getWord(entry, 2);
    const newCodes = getWord(entry, 3);
    changeHalfRow(
      sums,
      row,
      added,
      taken,
      CODE_ROWS + ((newCodes & 0xffff) << 6),
      CODE_ROWS + ((oldCodes & 0xffff) << 6),
    );
    changeHalfRow(
      sums + HALF_ROW,
      row + HALF_ROW,
      added + HALF_ROW,
      taken + HALF_ROW,
      CODE_ROWS + HALF_ROW + ((newCodes >> 16) << 6),
      CODE_ROWS + HALF_ROW + ((oldCodes >> 16) << 6),
    );
  }
  setWord(at, FRAME_IS_EVALUATED, 1);
}

/** Computes the first hidden layer, and returns the address of the side's head. */
function enterHead(side: int): int {
  if (getWord(frame, FRAME_IS_EVALUATED) === 0) catchUp(frame);
  const head = HEADS + side * HEAD_SIZE;
  multiplyLayer(HIDDEN, frame + FRAME_ACCUMULATORS, head);
  return head;
}

/** The score for the side to move. 200 is one unit of log odds. */
export function evaluate(side: int): int {
  const head = enterHead(side);
  multiplyLayer(SECOND_HIDDEN, HIDDEN, head + SECOND_LAYER);
  const weights = head + OUTPUT_WEIGHTS;
  const score = (dotPositive(SECOND_HIDDEN, weights) + getWord(weights + ROW_SIZE, 0)) >> 12;
  return score > MAX_SCORE ? MAX_SCORE : score < -MAX_SCORE ? -MAX_SCORE : score;
}

/** Must come before `policyAt` in each position. */
export function preparePolicy(side: int): void {
  const head = enterHead(side);
  multiplyLayer(POLICY_WEIGHTS, HIDDEN, head + POLICY_LAYER);
}

/** The network's part of the log odds that a move is best, in 64ths. */
export function policyAt(cell: int): int {
  return dotPositive(rowOf(cell), POLICY_WEIGHTS) >> 13;
}
