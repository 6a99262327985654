// Gives each combination of four line shapes a pattern code, and lists the network features of each code.
import * as K from './kernel/layout';
import { DOUBLE_THREES, FIVES, FOUR_THREES, FOURS, WINNING_FOURS } from './kernel/threats';

const SHAPE_KINDS = 15;
const PAIRS = (SHAPE_KINDS * (SHAPE_KINDS + 1)) / 2;
/** A code's features are its six pairs of shapes and its threat. */
export const FEATURE_COUNT: number = PAIRS + K.FIVE + 1;

/** `shapes` is sorted with the strongest first. */
function threatOf([best, second]: readonly number[]): number {
  const hasMore = second >= K.OPEN_TWO;
  if (best === K.FIVE_IN_LINE) return K.FIVE;
  if (best === K.OPEN_FOUR || second === K.CLOSED_FOUR) return K.WINNING_FOUR;
  if (best === K.CLOSED_FOUR)
    return second >= K.OPEN_THREE ? K.FOUR_THREE : hasMore ? K.FOUR_AND_MORE : K.FOUR;
  if (best >= K.OPEN_THREE)
    return second >= K.OPEN_THREE ? K.DOUBLE_THREE : hasMore ? K.THREE_AND_MORE : K.THREE;
  if (hasMore) return K.TWO_AND_MORE;
  return best >= K.OPEN_TWO || second >= K.CLOSED_TWO ? K.TWO : best >= K.CLOSED_TWO ? K.WEAK : 0;
}

/** Any two threes count as a possible foul. Only the board can tell whether both are real. */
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

function threatCountOf(threat: number): number {
  const fields: Partial<Record<number, number>> = {
    [K.FIVE]: FIVES,
    [K.WINNING_FOUR]: WINNING_FOURS,
    [K.FOUR_THREE]: FOUR_THREES,
    [K.DOUBLE_THREE]: DOUBLE_THREES,
  };
  const one = (field: number): number => field & -field;
  return one(fields[threat] ?? 0) + (threat >= K.FOUR ? one(FOURS) : 0);
}

/**
 * Pairs of nearly empty lines are omitted: they would only measure empty space, and tie the weights to one
 * board size.
 */
function featuresOf(shapes: readonly number[], threat: number): number[] {
  const pairs = shapes.flatMap((high, index) =>
    high < K.CLOSED_TWO ? [] : shapes.slice(index + 1).map((low) => (high * (high + 1)) / 2 + low),
  );
  return [...pairs, PAIRS + threat];
}

export interface Codes {
  /** Indexed by code. Code 0 means no threat, and code 1 a possible foul. */
  features: number[][];
  threats: number[];
  threatCounts: number[];
  /** The first code of each threat. */
  minCodes: number[];
  /** Packed shapes to code: for a side without forbidden moves, and for black in renju. */
  unrestricted: Int16Array;
  restricted: Int16Array;
}

function permutations(shapes: readonly number[]): number[] {
  if (shapes.length === 0) return [0];
  return [...new Set(shapes)].flatMap((shape) =>
    permutations(shapes.toSpliced(shapes.indexOf(shape), 1)).map((rest) => rest * 16 + shape),
  );
}

function buildCodes(): Codes {
  const combinations: number[][] = [];
  for (let a = 0; a < 16; a++)
    for (let b = 0; b <= a; b++)
      for (let c = 0; c <= b; c++) for (let d = 0; d <= c; d++) combinations.push([a, b, c, d]);
  const codes: Codes = {
    features: [[], [PAIRS + K.FOUL]],
    threats: [0, K.FOUL],
    threatCounts: [0, 0],
    minCodes: [0, 1],
    unrestricted: new Int16Array(65536),
    restricted: new Int16Array(65536),
  };
  const threats = combinations.map((shapes) => ({
    shapes,
    threat: shapes[0] === K.FOUL_IN_LINE ? (shapes.includes(K.FIVE_IN_LINE) ? K.FIVE : 0) : threatOf(shapes),
  }));
  for (const { shapes, threat } of threats.sort((first, second) => first.threat - second.threat)) {
    const code = threat === 0 ? 0 : codes.features.length;
    if (code > 0) {
      codes.minCodes[threat] ??= code;
      codes.features.push(threat === K.FIVE ? [PAIRS + threat] : featuresOf(shapes, threat));
      codes.threats.push(threat);
      codes.threatCounts.push(threatCountOf(threat));
    }
    const restrictedCode = mayBeFoul(shapes) ? K.FOUL : code;
    for (const packed of permutations(shapes)) {
      codes.unrestricted[packed] = code;
      codes.restricted[packed] = restrictedCode;
    }
  }
  return codes;
}

let cached: Codes | undefined;

export function codes(): Codes {
  return (cached ??= buildCodes());
}
