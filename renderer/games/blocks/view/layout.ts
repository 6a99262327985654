import type { RuleSpec } from '#shared/blocks/rules/spec';
import type { Box } from '../../../platform/stage/shapes';
import type { Size } from '../../../platform/stage/sprite-painter';

/** In cells. The side columns widen where there is room. */
const SIDE_WIDTH = { min: 4.4, max: 6.4 };
const SIDE_GAP = 0.8;

export interface WellLayout {
  cell: number;
  well: Box;
  left: Box;
  right: Box;
}

export function rimOf(cell: number): number {
  return Math.max(1, Math.round(cell * 0.3));
}

/** The boxes of each well and its two side panels. A bare layout leaves no room for panels. */
export function layOut(
  { width, height }: Size,
  spec: RuleSpec,
  wells: number,
  isBare: boolean,
): WellLayout[] {
  const footroom = isBare ? 0.5 : 0.6;
  const headroom = isBare ? 0.3 : spec.height > spec.visibleRows ? 2 : 0.6;
  const rows = spec.visibleRows + headroom + footroom;
  const columns = spec.width + (isBare ? 0.6 : 2 * (SIDE_WIDTH.min + SIDE_GAP) + 0.8);
  const cell = Math.max(2, Math.floor(Math.min(height / rows, width / (columns * wells))));
  const y = Math.round((height - rows * cell) / 2 + headroom * cell);
  const spare = Math.max(0, width / wells / cell - columns - 1);
  const sideWidth = Math.min(SIDE_WIDTH.max, SIDE_WIDTH.min + spare / 2);
  const pitch = Math.min(width / wells, (spec.width + 2 * (sideWidth + SIDE_GAP) + 2.8) * cell);
  return Array.from({ length: wells }, (_, seat) => {
    const x = Math.round(width / 2 + (seat - (wells - 1) / 2) * pitch - (spec.width * cell) / 2);
    const well = { x, y, width: spec.width * cell, height: spec.visibleRows * cell };
    const rim = rimOf(cell);
    const side = { y: y - rim, width: Math.round(sideWidth * cell), height: well.height + 2 * rim };
    const gap = Math.round(SIDE_GAP * cell);
    return {
      cell,
      well,
      left: { ...side, x: x - gap - side.width },
      right: { ...side, x: x + well.width + gap },
    };
  });
}

/** The top left corner of a cell of the well. */
export function cornerOf({ well, cell }: WellLayout, x: number, y: number): [number, number] {
  return [well.x + x * cell, well.y + well.height - (y + 1) * cell];
}
