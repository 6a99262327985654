// Fills polygons with smooth edges. It takes the place of an SVG renderer, since the smallest one weighs megabytes.
import type { Point } from './drawing';

/** Each row of pixels is sampled at this many heights. Along a row, coverage is exact. */
const SAMPLES = 8;

interface Crossing {
  x: number;
  direction: number;
}

/** Where the edges cross each sampled height, by its number from the top. */
function crossingsOf(contours: readonly (readonly Point[])[]): Map<number, Crossing[]> {
  const crossings = new Map<number, Crossing[]>();
  for (const points of contours)
    points.forEach(([x0, y0], index) => {
      const [x1, y1] = points[(index + 1) % points.length];
      const [first, end] = [Math.min(y0, y1), Math.max(y0, y1)].map((y) => Math.ceil(y * SAMPLES - 0.5));
      for (let sample = first; sample < end; sample++) {
        const x = x0 + (((sample + 0.5) / SAMPLES - y0) / (y1 - y0)) * (x1 - x0);
        const crossing = { x, direction: Math.sign(y1 - y0) };
        if (!crossings.get(sample)?.push(crossing)) crossings.set(sample, [crossing]);
      }
    });
  return crossings;
}

/** Calls `paint` with each pixel that the polygons touch and the share of it that they cover, by the non-zero rule. */
export function fillPolygons(
  contours: readonly (readonly Point[])[],
  { width, height }: { width: number; height: number },
  paint: (x: number, y: number, coverage: number) => void,
): void {
  const crossings = crossingsOf(contours);
  // How much the coverage changes from each pixel of a row to the next.
  const steps = new Float64Array(width + 2);
  for (const y of new Set(Array.from(crossings.keys(), (sample) => Math.floor(sample / SAMPLES)))) {
    if (y < 0 || y >= height) continue;
    let [left, right] = [width, 0];
    for (let sample = y * SAMPLES; sample < (y + 1) * SAMPLES; sample++) {
      let winding = 0;
      for (const { x, direction } of crossings.get(sample)?.sort((first, second) => first.x - second.x) ??
        []) {
        const change = (Number(winding + direction !== 0) - Number(winding !== 0)) / SAMPLES;
        const inside = Math.max(0, Math.min(width, x));
        const column = Math.floor(inside);
        steps[column] += change * (column + 1 - inside);
        steps[column + 1] += change * (inside - column);
        winding += direction;
        [left, right] = [Math.min(left, column), Math.max(right, column)];
      }
    }
    for (let x = left, coverage = 0; x <= Math.min(right, width - 1); x++)
      if ((coverage += steps[x]) > 1e-6) paint(x, y, coverage);
    steps.fill(0, left, right + 2);
  }
}
