import { SIZE } from '#shared/lines/rules/rules';
import type { Box, Point } from '../../../platform/stage/shapes';
import type { Size } from '../../../platform/stage/sprite-painter';

/** In cells: the room around the board, for the header above it, and for a pedestal beside it. */
const [MARGIN, BARE_MARGIN, HEADER, PEDESTAL] = [1.2, 0.7, 1.15, 2.6];
/** The board gives up at most this share of its width to the pedestals. */
const MOST_SHRINKAGE = 0.15;

export interface Layout {
  cell: number;
  /** The width of the wooden frame. */
  rim: number;
  grid: Box;
  hasPedestals: boolean;
}

export function layOut({ width, height }: Size, isBare: boolean, wantsPedestals: boolean): Layout {
  const header = isBare ? 0 : HEADER;
  const span = SIZE + (isBare ? BARE_MARGIN : MARGIN);
  const alone = Math.min(width / span, height / (span + header));
  const flanked = Math.min(alone, width / (span + 2 * PEDESTAL));
  const hasPedestals = wantsPedestals && !isBare && flanked >= alone * (1 - MOST_SHRINKAGE);
  const cell = Math.max(1, Math.floor(hasPedestals ? flanked : alone));
  const side = SIZE * cell;
  const [x, y] = [(width - side) / 2, (height - side + header * cell) / 2].map(Math.round);
  return { cell, rim: Math.ceil(cell * 0.2), grid: { x, y, width: side, height: side }, hasPedestals };
}

/** The middle of a cell, in cells from the board's top left corner. */
export function middleOf(index: number): Point {
  return { x: (index % SIZE) + 0.5, y: Math.floor(index / SIZE) + 0.5 };
}

export function inPixels({ cell, grid }: Layout, { x, y }: Point): Point {
  return { x: grid.x + x * cell, y: grid.y + y * cell };
}

/** In cells. */
export function distanceBetween(first: number, second: number): number {
  const [from, to] = [middleOf(first), middleOf(second)];
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The recessed area of a cell. */
export function cellBox(grid: Box, index: number): Box {
  const cell = grid.width / SIZE;
  const gap = cell < 12 ? 0.5 : Math.max(1, Math.round(cell * 0.035));
  return {
    x: grid.x + (index % SIZE) * cell + gap,
    y: grid.y + Math.floor(index / SIZE) * cell + gap,
    width: cell - 2 * gap,
    height: cell - 2 * gap,
  };
}
