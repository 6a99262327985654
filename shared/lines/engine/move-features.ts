// The features by which the shortlist scores a move. Each depends on the move's source or on its target, never on both.
import { lowestBit } from '../../core/bits';
import { featureNumbering, type FeatureList } from '../../core/network';
import type { BitBoard } from './bit-board';
import { CELL_CLASS_COUNT, CELL_CLASS_OF } from './features';
import { SHAPE_COUNT } from './rows';
import { SURROUNDING_COUNT, surroundingOf } from './surroundings';

const [FEWEST_BALLS, MOST_BALLS] = [3, 8];
const SIZE_CLASSES = 6;

const allocate = featureNumbering();
export const SHAPE_FEATURE_COUNT: number = (MOST_BALLS - FEWEST_BALLS + 1) * SHAPE_COUNT;
const SHAPES = allocate(SHAPE_FEATURE_COUNT);
const SOURCE_PLACES = allocate(CELL_CLASS_COUNT);
const SOURCE_SURROUNDINGS = allocate(SURROUNDING_COUNT);
const SOURCE_JOINS = allocate(SIZE_CLASSES);
const TARGET_PLACES = allocate(CELL_CLASS_COUNT);
const TARGET_SURROUNDINGS = allocate(2 * SURROUNDING_COUNT);
const TARGET_REGIONS = allocate(SIZE_CLASSES);
export const MOVE_FEATURE_COUNT: number = allocate(0);

/** The first of a colour's shape features. A line is worth little unless there are balls enough to finish it. */
export function shapesOfColor(balls: number): number {
  return SHAPES + (Math.max(FEWEST_BALLS, Math.min(MOST_BALLS, balls)) - FEWEST_BALLS) * SHAPE_COUNT;
}

function sizeClassOf(cells: number): number {
  return Math.min(32 - Math.clz32(cells), SIZE_CLASSES - 1);
}

/** `board` has its regions found. `landed` is the same board with the announced balls on it. */
export function addSourceFeatures(list: FeatureList, board: BitBoard, landed: BitBoard, cell: number): void {
  let around = 0;
  let largest = 0;
  for (let bits = board.regions[cell]; bits !== 0; bits &= bits - 1) {
    const size = board.regionSizes[lowestBit(bits)];
    around += size;
    largest = Math.max(largest, size);
  }
  list.add(SOURCE_PLACES + CELL_CLASS_OF[cell]);
  list.add(SOURCE_SURROUNDINGS + surroundingOf(landed, cell));
  list.add(SOURCE_JOINS + sizeClassOf(around - largest));
}

export function addTargetFeatures(list: FeatureList, board: BitBoard, landed: BitBoard, cell: number): void {
  const region = board.regions[cell];
  const isMarked = landed.colors[cell] === 0 ? 0 : 1;
  list.add(TARGET_PLACES + CELL_CLASS_OF[cell]);
  list.add(TARGET_SURROUNDINGS + 2 * surroundingOf(landed, cell) + isMarked);
  list.add(TARGET_REGIONS + (region === 0 ? 0 : sizeClassOf(board.regionSizes[lowestBit(region)])));
}
