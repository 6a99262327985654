// Extracts the network's input features from a board.
import { lowestBit } from '../../core/bits';
import { featureNumbering, type FeatureList } from '../../core/network';
import { CELLS, LINE_LENGTH, SIZE } from '../rules/rules';
import type { BitBoard } from './bit-board';
import {
  ballsIn,
  blockersIn,
  FIRST_OPEN_PAIR,
  lookUpShape,
  NO_SHAPE,
  ROW_CELLS,
  ROW_COUNT,
  SHAPE_COUNT,
} from './rows';
import { SURROUNDING_COUNT, surroundingOf } from './surroundings';

/**
 * Variants of a shape: how many of its gaps no spare ball can reach (0 to 2), and whether a blocker cannot
 * move.
 */
const ACCESS_KINDS = 6;
/** How complete a line is, from 0 for no line to 4 for one move away. */
const GRADES = 5;
export const CELL_CLASS_COUNT = 25;

const allocate = featureNumbering();
const ALWAYS = allocate(1);
const COLOR_COUNTS = allocate(9);
const REGIONS = allocate(16);
const CROWDING = allocate(28);
const SHAPES = allocate(SHAPE_COUNT * ACCESS_KINDS);
const BALL_PLACES = allocate(CELL_CLASS_COUNT * GRADES);
const BALL_USES = allocate(GRADES * GRADES * 3 * 3);
const GAP_USES = allocate(GRADES * GRADES * 2);
const BALL_SURROUNDINGS = allocate(SURROUNDING_COUNT * GRADES);
const GAP_SURROUNDINGS = allocate(SURROUNDING_COUNT * GRADES * 2);
const LINE_SPARES = allocate(GRADES * 3 * 4 * 3);
const COLORS = allocate(14 * GRADES * 3);
const COLOR_SPARES = allocate(GRADES * GRADES * 9);
export const FEATURE_COUNT: number = allocate(0);

/** Cells that are equivalent under rotation and reflection share a class. */
export const CELL_CLASS_OF: Uint8Array = Uint8Array.from({ length: CELLS }, (_, cell) => {
  const [near, far] = [cell % SIZE, Math.floor(cell / SIZE)]
    .map((at) => Math.min(at, SIZE - 1 - at))
    .sort((a, b) => a - b);
  return near * 5 + far;
});
const REGION_SIZE_CLASSES = Uint8Array.from({ length: CELLS + 1 }, (_, size) =>
  Math.min(15, Math.floor(2 * Math.sqrt(size)) - 1),
);

// A scratch buffer, cleared by each extraction. Per cell: the two best grades of the lines that use it, and
// the best that it blocks. Per colour: the ball count, its two best lines and the best that it blocks. Then,
// per region and colour, the number of adjacent balls.
const scratch = new Uint8Array(3 * CELLS + 64 + 31 * 16);
const [SECOND, BLOCKS] = [CELLS, 2 * CELLS];
const [COUNTS, BEST, SECOND_BEST, BEST_BLOCKED, ADJACENT] = [0, 1, 2, 3, 4].map(
  (part) => 3 * CELLS + 16 * part,
);

function recordUse(cell: number, grade: number): void {
  const best = scratch[cell];
  scratch[SECOND + cell] = Math.max(scratch[SECOND + cell], Math.min(best, grade));
  scratch[cell] = Math.max(best, grade);
}

/** How many balls of this colour from outside the line can reach the gap, up to 3. */
function sparesFor({ regions }: BitBoard, gap: number, color: number, row: number, members: number): number {
  const region = regions[gap];
  if (region === 0) return 0;
  let spare = scratch[ADJACENT + lowestBit(region) * 16 + color];
  for (let bits = members; bits !== 0 && spare > 0; bits &= bits - 1)
    if (regions[ROW_CELLS[row * 16 + lowestBit(bits)]] & region) spare--;
  return Math.min(spare, 3);
}

function describeLine(
  bitBoard: BitBoard,
  row: number,
  color: number,
  found: number,
  list: FeatureList,
): void {
  const own = bitBoard.masks[row * 16 + color];
  const filled = bitBoard.masks[row * 16];
  const shape = found & 127;
  const window = (found >> 7) & 511;
  const union = found >> 16;
  const grade = Math.max(1, Math.min(4, ballsIn(shape) - blockersIn(shape)));
  let unreachable = LINE_LENGTH - ballsIn(shape) - blockersIn(shape);
  let isStuck = 0;
  let spares = 0;
  for (let bits = union; bits !== 0; bits &= bits - 1) {
    const bit = bits & -bits;
    const cell = ROW_CELLS[row * 16 + lowestBit(bit)];
    if (own & bit) recordUse(cell, grade);
    else if (!(filled & bit)) {
      recordUse(cell, grade);
      const reaching = unreachable > 0 ? sparesFor(bitBoard, cell, color, row, own & window) : 0;
      if (reaching > 0) unreachable--;
      spares = Math.max(spares, reaching);
    } else if (window & bit) {
      scratch[BLOCKS + cell] = Math.max(scratch[BLOCKS + cell], ballsIn(shape) - 2);
      if (bitBoard.regions[cell] === 0) isStuck = 1;
    }
  }
  if (unreachable === 0) {
    const best = scratch[BEST + color];
    scratch[SECOND_BEST + color] = Math.max(scratch[SECOND_BEST + color], Math.min(best, grade));
    scratch[BEST + color] = Math.max(best, grade);
  }
  if (grade > 1)
    list.add(LINE_SPARES + ((grade * 3 + blockersIn(shape)) * 4 + spares) * 3 + Math.min(unreachable, 2));
  list.add(SHAPES + shape * ACCESS_KINDS + Math.min(unreachable, 2) * 2 + isStuck);
}

export function extractFeatures(bitBoard: BitBoard, colorCount: number, list: FeatureList): void {
  const { colors, masks, regions, regionSizes } = bitBoard;
  bitBoard.findRegions();
  scratch.fill(0, 0, ADJACENT + bitBoard.regionCount * 16);
  list.count = 0;
  list.add(ALWAYS);
  list.add(COLOR_COUNTS + colorCount);
  list.add(CROWDING + Math.floor(bitBoard.balls / 3));
  let largest = 0;
  for (let region = 0; region < bitBoard.regionCount; region++) {
    list.add(REGIONS + REGION_SIZE_CLASSES[regionSizes[region]]);
    if (regionSizes[region] > regionSizes[largest]) largest = region;
  }
  for (let cell = 0; cell < CELLS; cell++) {
    const color = colors[cell];
    scratch[COUNTS + color]++;
    if (color !== 0)
      for (let bits = regions[cell]; bits !== 0; bits &= bits - 1)
        scratch[ADJACENT + lowestBit(bits) * 16 + color]++;
  }
  for (let row = 0; row < ROW_COUNT; row++) {
    for (let bits = bitBoard.pairs[row]; bits !== 0; bits &= bits - 1) {
      const color = lowestBit(bits);
      const found = lookUpShape(row, masks[row * 16 + color], masks[row * 16]);
      const shape = found & 127;
      // Most lines are blocked pairs, whose details would take much time and say little.
      if (shape >= FIRST_OPEN_PAIR) describeLine(bitBoard, row, color, found, list);
      else if (shape !== NO_SHAPE) list.add(SHAPES + shape * ACCESS_KINDS);
    }
  }
  for (let cell = 0; cell < CELLS; cell++) {
    const color = colors[cell];
    const uses = scratch[cell] * GRADES + scratch[SECOND + cell];
    const inLargestRegion = (regions[cell] >> largest) & 1;
    const surrounding = surroundingOf(bitBoard, cell) * GRADES + scratch[cell];
    if (color === 0) {
      if (uses >= 2 * GRADES) list.add(GAP_USES + uses * 2 + inLargestRegion);
      list.add(GAP_SURROUNDINGS + surrounding * 2 + inLargestRegion);
      continue;
    }
    list.add(BALL_PLACES + CELL_CLASS_OF[cell] * GRADES + scratch[cell]);
    list.add(BALL_SURROUNDINGS + surrounding);
    list.add(
      BALL_USES + (uses * 3 + scratch[BLOCKS + cell]) * 3 + (regions[cell] === 0 ? 0 : 1 + inLargestRegion),
    );
    if (inLargestRegion)
      scratch[BEST_BLOCKED + color] = Math.max(scratch[BEST_BLOCKED + color], scratch[BLOCKS + cell]);
  }
  for (let color = 1; color <= colorCount; color++) {
    const best = scratch[BEST + color];
    const movable = Math.min(scratch[ADJACENT + largest * 16 + color], 8);
    list.add(
      COLORS + (Math.min(scratch[COUNTS + color], 13) * GRADES + best) * 3 + scratch[BEST_BLOCKED + color],
    );
    list.add(COLOR_SPARES + (best * GRADES + scratch[SECOND_BEST + color]) * 9 + movable);
  }
}
