// Numbers every mix of four line shapes, and names the features by which the weights know it.
import * as K from './kernel/layout';
import { DOUBLE_THREES, FIVES, FOUR_THREES, FOURS, WINNING_FOURS } from './kernel/threats';

const SHAPE_KINDS = 15;
const PAIRS = (SHAPE_KINDS * (SHAPE_KINDS + 1)) / 2;
/** A code's features are its six pairs of shapes and its threat. */
export const FEATURE_COUNT: number = PAIRS + K.FIVE + 1;

/** The shapes come best first. */
function threatOf([best, second]: readonly number[]): number {
  const hasMore = second >= K.OPEN_TWO;
  if (best === K.FIVE_IN_LINE) return K.FIVE;
  if (best === K.OPEN_FOUR || second === K.CLOSED_FOUR) return K.WINNING_FOUR;
  if (best === K.CLOSED_FOUR)
    return second >= K.OPEN_THREE ? K.FOUR_THREE : hasMore ? K.FOUR_AND_MORE : K.FOUR;
  if (best >= K.OPEN_THREE)
    return second >= K.OPEN_THREE ? K.DOUBLE_THREE : hasMore ? K.THREE_AND_MORE : K.THREE;
  if (hasMore) return K.TWO_AND_MORE;
  return best >= K.OPEN_TWO || second >= K.CLOSED_TWO ? K.TWO : best >= K.CLOSED_TWO ? K.FAINT : 0;
}

/** Two threes count here, since only the board can tell whether both are real. */
function mayBeFoul(shapes: readonly number[]): boolean {
  const count = (from: number, to: number): number =>
    shapes.filter((shape) => shape >= from && shape <= to).length;
  if (shapes.includes(K.FIVE_IN_LINE)) return false;
  return (
    shapes.includes(K.FOUL_IN_LINE) ||
    count(K.CLOSED_FOUR, K.OPEN_FOUR) > 1 ||
    count(K.OPEN_THREE, K.WIDE_OPEN_THREE) > 1
  );
}

function tallyOf(threat: number): number {
  const fields: Partial<Record<number, number>> = {
    [K.FIVE]: FIVES,
    [K.WINNING_FOUR]: WINNING_FOURS,
    [K.FOUR_THREE]: FOUR_THREES,
    [K.DOUBLE_THREE]: DOUBLE_THREES,
  };
  const one = (field: number): number => field & -field;
  return one(fields[threat] ?? 0) + (threat >= K.FOUR ? one(FOURS) : 0);
}

/** Pairs of bare lines are left out. They would only count the empty board, and tie the weights to its size. */
function featuresOf(shapes: readonly number[], threat: number): number[] {
  const pairs = shapes.flatMap((high, index) =>
    high < K.CLOSED_TWO ? [] : shapes.slice(index + 1).map((low) => (high * (high + 1)) / 2 + low),
  );
  return [...pairs, PAIRS + threat];
}

export interface Codes {
  /** By code. Code 0 is nothing, and code 1 a point that may be a foul. */
  features: number[][];
  tallies: number[];
  /** The first code of each threat. */
  floors: number[];
  /** By the four shapes as the kernel packs them: for a free side, and for black in renju. */
  free: Int16Array;
  bound: Int16Array;
}

function orderings(shapes: readonly number[]): number[] {
  if (shapes.length === 0) return [0];
  return [...new Set(shapes)].flatMap((shape) =>
    orderings(shapes.toSpliced(shapes.indexOf(shape), 1)).map((rest) => rest * 16 + shape),
  );
}

function numberCodes(): Codes {
  const mixes: number[][] = [];
  for (let a = 0; a < 16; a++)
    for (let b = 0; b <= a; b++)
      for (let c = 0; c <= b; c++) for (let d = 0; d <= c; d++) mixes.push([a, b, c, d]);
  const codes: Codes = {
    features: [[], []],
    tallies: [0, 0],
    floors: [0, 1],
    free: new Int16Array(65536),
    bound: new Int16Array(65536),
  };
  const threats = mixes.map((shapes) => ({
    shapes,
    threat: shapes[0] === K.FOUL_IN_LINE ? (shapes.includes(K.FIVE_IN_LINE) ? K.FIVE : 0) : threatOf(shapes),
  }));
  for (const { shapes, threat } of threats.sort((first, second) => first.threat - second.threat)) {
    const code = threat === 0 ? 0 : codes.features.length;
    if (code > 0) {
      codes.floors[threat] ??= code;
      codes.features.push(threat === K.FIVE ? [PAIRS + threat] : featuresOf(shapes, threat));
      codes.tallies.push(tallyOf(threat));
    }
    const boundCode = mayBeFoul(shapes) ? K.FOUL : code;
    for (const packed of orderings(shapes)) {
      codes.free[packed] = code;
      codes.bound[packed] = boundCode;
    }
  }
  return codes;
}

let numbered: Codes | undefined;

export function codes(): Codes {
  return (numbered ??= numberCodes());
}
