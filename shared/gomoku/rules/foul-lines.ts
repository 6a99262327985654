// Why a point is forbidden in renju: the threes, the fours or the overline that a black stone there would make.
import { AXES, runThrough } from '../../core/grid';
import { classify, fivePoints, foulAt, straightFourPoints, withBlackAt, type Foul } from './renju';
import { EMPTY } from './stones';

/** A point that black may not play, with the lines that make it so. */
export interface ForbiddenPoint {
  cell: number;
  foul: Foul;
  /** The stones of each line in the order of their cells, the point included. */
  lines: number[][];
}

/** The stones that would be joined to the one on `cell` by another on `point`. */
function joinedBy(board: Uint8Array, size: number, cell: number, axis: number, point: number): number[] {
  return withBlackAt(board, point, () => runThrough(board, size, cell, axis)).filter(
    (stone) => stone !== point,
  );
}

/** The lines along one axis through the black stone on `cell`. */
const LINES: Record<Foul, (board: Uint8Array, size: number, cell: number, axis: number) => number[][]> = {
  overline: (board, size, cell, axis) =>
    [runThrough(board, size, cell, axis)].filter(({ length }) => length > 5),
  doubleFour(board, size, cell, axis) {
    const fours = fivePoints(board, size, cell, axis).map((end) => joinedBy(board, size, cell, axis, end));
    // An open four has two ways to five, and is still one four.
    return fours.filter((four, index) => index === 0 || four[0] !== fours[0][0]);
  },
  doubleThree: (board, size, cell, axis) =>
    straightFourPoints(board, size, cell, axis)
      .filter((end) => classify(board, size, end) === null)
      .slice(0, 1)
      .map((end) => joinedBy(board, size, cell, axis, end)),
};

/** Null if the point is taken, or if black may play there. */
export function explainFoul(board: Uint8Array, size: number, cell: number): ForbiddenPoint | null {
  const foul = board[cell] === EMPTY ? foulAt(board, size, cell) : null;
  if (!foul) return null;
  const lines = withBlackAt(board, cell, () =>
    [...AXES.keys()].flatMap((axis) => LINES[foul](board, size, cell, axis)),
  );
  return { cell, foul, lines: lines.map((line) => line.toSorted((first, second) => first - second)) };
}
