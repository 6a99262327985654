import type { Box, Point } from '../../../platform/stage/shapes';
import type { Size } from '../../../platform/stage/sprite-painter';

/** As shares of the room for the board: each card beside it, the cards above it, and the buttons below it. */
const [BESIDE, ABOVE, BELOW] = [0.25, 0.125, 0.085];
/** A small picture leaves out what it must, to keep its points this many CSS pixels apart. */
const BARE_CELL = 21;
const LEAST_SPAN = 7;

/** The square of points that is in view. */
interface Crop {
  left: number;
  top: number;
  span: number;
}

export interface Layout {
  size: number;
  crop: Crop;
  /** In pixels, as is the rim, which is the wood outside the outermost cells. */
  cell: number;
  rim: number;
  /** The cells, without the rim. */
  grid: Box;
  wood: Box;
  cards: 'beside' | 'above' | null;
  centre(this: void, cell: number): Point;
}

/** The width of a grid line. Points are centred on the lines. */
export function lineWidth(cell: number): number {
  return Math.max(1, Math.round(cell / 42));
}

function around(
  middle: Point,
  size: number,
  crop: Crop,
  cell: number,
  rim: number,
  cards: Layout['cards'],
): Layout {
  const side = crop.span * cell;
  const grid = {
    x: Math.round(middle.x - side / 2),
    y: Math.round(middle.y - side / 2),
    width: side,
    height: side,
  };
  const inset = Math.floor((cell - lineWidth(cell)) / 2) + lineWidth(cell) / 2;
  const centre = (index: number): Point => ({
    x: grid.x + ((index % size) - crop.left) * cell + inset,
    y: grid.y + (Math.floor(index / size) - crop.top) * cell + inset,
  });
  const wood = { x: grid.x - rim, y: grid.y - rim, width: side + 2 * rim, height: side + 2 * rim };
  return { size, crop, cell, rim, grid, wood, cards, centre };
}

/** The players' cards go above the board where that leaves it clearly larger, and the buttons then go below it. */
export function layOut(
  { width, height }: Size,
  size: number,
  hasCards: boolean,
  hasButtons: boolean,
): Layout {
  const below = hasButtons ? BELOW : 0;
  const flanked = Math.min(height, width / (1 + 2 * BESIDE));
  const stacked = Math.min(width, height / (1 + ABOVE + below));
  const cards = !hasCards ? null : stacked > 1.06 * flanked ? 'above' : 'beside';
  const room = !cards ? Math.min(width, height) : cards === 'above' ? stacked : flanked;
  const rim = Math.round(room * 0.036);
  const shift = cards === 'above' ? (room * (ABOVE - below)) / 2 : 0;
  const middle = { x: width / 2, y: height / 2 + shift - rim * 0.2 };
  return around(
    middle,
    size,
    { left: 0, top: 0, span: size },
    Math.floor((room - 3.2 * rim) / size),
    rim,
    cards,
  );
}

/** A square of at least `leastSpan` points that holds the cells, with a point to spare on each side. */
function cropAround(cells: readonly number[], size: number, leastSpan: number): Crop {
  const rangeOf = (values: number[]): number[] =>
    values.length > 0 ? [Math.min(...values), Math.max(...values)] : [(size - 1) / 2, (size - 1) / 2];
  const ranges = [cells.map((cell) => cell % size), cells.map((cell) => Math.floor(cell / size))].map(
    rangeOf,
  );
  const span = Math.min(size, Math.max(leastSpan, ...ranges.map(([first, last]) => last - first + 3)));
  const [left, top] = ranges.map(([first, last]) =>
    Math.max(0, Math.min(size - span, Math.round((first + last + 1 - span) / 2))),
  );
  return { left, top, span };
}

/** The board alone, cut down to the part with these cells if it is small. */
export function layOutBare({ width, height, scale }: Size, size: number, cells: readonly number[]): Layout {
  const room = Math.min(width, height);
  const crop = cropAround(cells, size, Math.max(LEAST_SPAN, Math.floor(room / scale / BARE_CELL)));
  const cell = Math.max(1, Math.floor((room * 0.93) / crop.span));
  const rim = Math.max(1, Math.floor((room * 0.97 - cell * crop.span) / 2));
  return around({ x: width / 2, y: height / 2 }, size, crop, cell, rim, null);
}
