// The 36 rows, columns and diagonals that can hold five balls (all called rows here), and a colour's shape
// along one.
import { countBits } from '../../core/bits';
import { along, AXES, NO_CELL } from '../../core/grid';
import { CELLS, LINE_LENGTH, SIZE } from '../rules/rules';

const ROWS = [...AXES.keys()].flatMap((axis) =>
  [...Array(CELLS).keys()]
    .filter(
      (cell) =>
        along(cell, axis, -1, SIZE) === NO_CELL && along(cell, axis, LINE_LENGTH - 1, SIZE) !== NO_CELL,
    )
    .map((first) => ({
      axis,
      cells: Array.from({ length: SIZE }, (_, step) => along(first, axis, step, SIZE)).filter(
        (cell) => cell !== NO_CELL,
      ),
    })),
);

export const ROW_COUNT: number = ROWS.length;
/** A bit for each cell of a row. */
export const ROW_BITS: Uint16Array = Uint16Array.from(ROWS, ({ cells }) => (1 << cells.length) - 1);
/** The cell at `row * 16 + offset`. */
export const ROW_CELLS = new Uint8Array(ROW_COUNT * 16);
/**
 * At `cell * 4 + axis`: the row through the cell, and the cell's bit in it. Short diagonals map to a dummy
 * row.
 */
export const ROW_AT = new Uint8Array(CELLS * 4).fill(ROW_COUNT);
export const BIT_AT = new Uint16Array(CELLS * 4);
ROWS.forEach(({ axis, cells }, row) =>
  cells.forEach((cell, offset) => {
    ROW_CELLS[row * 16 + offset] = cell;
    ROW_AT[cell * 4 + axis] = row;
    BIT_AT[cell * 4 + axis] = 1 << offset;
  }),
);

/**
 * A shape encodes the balls and blockers in the best five-cell window, whether another window ties with it,
 * whether the row has more balls of the colour, and whether the row is a diagonal.
 */
export const SHAPE_COUNT = 4 * 4 * 2 * 2 * 2;
export const NO_SHAPE = 0;
export const FIRST_OPEN_PAIR = 3 * 8;
export const FIRST_FIVE = 3 * 4 * 8;

export function ballsIn(shape: number): number {
  return 2 + (shape >> 5);
}

export function blockersIn(shape: number): number {
  return 3 - ((shape >> 3) & 3);
}

/** Packs the shape (7 bits), the best window (9 bits) and the union of all equally good windows (9 bits). */
function classify(own: number, other: number, length: number, isDiagonal: boolean): number {
  let [best, window, union] = [-Infinity, 0, 0];
  for (let cells = 31; cells < 1 << length; cells <<= 1) {
    const balls = countBits(own & cells);
    const score = balls < 2 ? -Infinity : 8 * (balls - countBits(other & cells)) + balls;
    if (score > best) [best, window, union] = [score, cells, 0];
    if (score === best) union |= cells;
  }
  const blockers = countBits(other & window);
  if (window === 0 || blockers === 3) return NO_SHAPE;
  const shape =
    ((countBits(own & window) - 2) << 5) |
    ((3 - blockers) << 3) |
    (union === window ? 0 : 4) |
    (own & ~window ? 2 : 0) |
    Number(isDiagonal);
  return shape | (window << 7) | (union << 16);
}

const TERNARY = Uint16Array.from({ length: 512 }, (_, bits) => parseInt(bits.toString(2), 3));
const PATTERNS = 3 ** SIZE;
/** Straight rows share a table, and diagonals have one for each length. */
const TABLE_AT = Int32Array.from([
  ...ROWS.map(({ axis, cells }) => (axis < 2 ? 0 : (cells.length - 4) * PATTERNS)),
  0,
]);
const SHAPES = new Int32Array(6 * PATTERNS);
for (let table = 0; table < 6; table++) {
  const length = table === 0 ? SIZE : table + 4;
  for (let own = 0; own < 1 << length; own++) {
    const rest = ((1 << length) - 1) & ~own;
    for (let other = rest; ; other = (other - 1) & rest) {
      SHAPES[table * PATTERNS + TERNARY[own] + 2 * TERNARY[other]] = classify(own, other, length, table > 0);
      if (other === 0) break;
    }
  }
}

/** The precomputed result of `classify`. */
export function lookUpShape(row: number, own: number, filled: number): number {
  return SHAPES[TABLE_AT[row] + TERNARY[own] + 2 * TERNARY[filled & ~own]];
}
