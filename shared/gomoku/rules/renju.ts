import { along, AXES, runThrough } from '../../core/grid';
import { BLACK, EMPTY } from './stones';

export type Foul = 'overline' | 'doubleFour' | 'doubleThree';

const AXIS_NUMBERS = [...AXES.keys()];

export function withBlackAt<Result>(board: Uint8Array, cell: number, compute: () => Result): Result {
  board[cell] = BLACK;
  const result = compute();
  board[cell] = EMPTY;
  return result;
}

/** The empty points at the two ends of the run through a stone. Only they can lengthen it. */
function openEnds(board: Uint8Array, size: number, cell: number, axis: number): number[] {
  const run = runThrough(board, size, cell, axis);
  return [along(run[0], axis, -1, size), along(run[0], axis, run.length, size)].filter(
    (end) => board[end] === EMPTY,
  );
}

/** The points on an axis that would make exactly five with the stone on `cell`. */
export function fivePoints(board: Uint8Array, size: number, cell: number, axis: number): number[] {
  return openEnds(board, size, cell, axis).filter((end) =>
    withBlackAt(board, end, () => runThrough(board, size, cell, axis).length === 5),
  );
}

function isStraightFour(board: Uint8Array, size: number, cell: number, axis: number): boolean {
  return runThrough(board, size, cell, axis).length === 4 && fivePoints(board, size, cell, axis).length === 2;
}

function countFours(board: Uint8Array, size: number, cell: number, axis: number): number {
  return isStraightFour(board, size, cell, axis) ? 1 : fivePoints(board, size, cell, axis).length;
}

export function straightFourPoints(board: Uint8Array, size: number, cell: number, axis: number): number[] {
  return openEnds(board, size, cell, axis).filter((end) =>
    withBlackAt(board, end, () => isStraightFour(board, size, cell, axis)),
  );
}

export function classify(board: Uint8Array, size: number, cell: number): Foul | 'five' | null {
  return withBlackAt(board, cell, () => {
    const lengths = AXIS_NUMBERS.map((axis) => runThrough(board, size, cell, axis).length);
    if (lengths.includes(5)) return 'five';
    if (lengths.some((length) => length > 5)) return 'overline';
    if (AXIS_NUMBERS.reduce((fours, axis) => fours + countFours(board, size, cell, axis), 0) > 1)
      return 'doubleFour';
    const threes = AXIS_NUMBERS.map((axis) => straightFourPoints(board, size, cell, axis)).filter(
      (points) => points.length,
    );
    if (threes.length < 2) return null;
    const real = threes.filter((points) => points.some((point) => classify(board, size, point) === null));
    return real.length > 1 ? 'doubleThree' : null;
  });
}

/** Why black may not play on an empty point, or null if it may. */
export function foulAt(board: Uint8Array, size: number, cell: number): Foul | null {
  const verdict = classify(board, size, cell);
  return verdict === 'five' ? null : verdict;
}
