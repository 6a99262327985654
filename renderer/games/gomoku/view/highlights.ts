// Draws what a review or a hint points out: the board is dimmed, and the lines and points that matter stay lit.
import type { Highlight } from '#shared/core/judge';
import { drawPanel, fillRounded, outline, type Point } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { MARK_COLORS } from '../../contract';
import type { Layout } from './layout';

const TONES: Record<Highlight['tone'], { edge: string; fill: string }> = {
  good: { edge: MARK_COLORS.better, fill: '#c4f0cfe0' },
  bad: { edge: MARK_COLORS.played, fill: '#ffd2c4e0' },
};
const HALO = '#fff6e0';

/** A rounded band that encloses a row of points. */
function drawBand(
  painter: SpritePainter,
  from: Point,
  to: Point,
  cell: number,
  tone: Highlight['tone'],
): void {
  const length = Math.round(Math.hypot(to.x - from.x, to.y - from.y));
  const radius = Math.round(cell * 0.56);
  const margin = radius + Math.ceil(cell * 0.1);
  const paint = (context: CanvasRenderingContext2D): void => {
    const box = { x: margin - radius, y: margin - radius, width: length + 2 * radius, height: 2 * radius };
    fillRounded(context, box, radius, TONES[tone].fill);
    outline(context, HALO, cell * 0.13);
    outline(context, TONES[tone].edge, cell * 0.08);
  };
  const texture = painter.bake(`band ${length} ${cell} ${tone}`, length + 2 * margin, 2 * margin, paint);
  const rotation = Math.atan2(to.y - from.y, to.x - from.x);
  painter.put(texture, from.x, from.y, { rotation, anchorX: margin / texture.width, anchorY: 0.5 });
}

/** A square, so that it is never taken for the ring of a move. */
function drawTile(painter: SpritePainter, { x, y }: Point, cell: number, tone: Highlight['tone']): void {
  const side = cell + 2;
  const { fill, edge } = TONES[tone];
  const style = { radius: cell * 0.16, fill, border: edge, borderWidth: Math.max(1, Math.round(cell / 18)) };
  drawPanel(painter, { x: x - side / 2, y: y - side / 2, width: side, height: side }, style);
}

/** A band around the stones of each line that makes a foul. It goes under the stones. */
export function drawFoulLines(
  painter: SpritePainter,
  { cell, centre }: Layout,
  lines: readonly number[][],
): void {
  for (const line of lines) drawBand(painter, centre(line[0]), centre(line[line.length - 1]), cell, 'bad');
}

/** Lets the grid and the stones drawn so far sink into the wood. The coordinates stay clear. `depth` goes from 0 to 1. */
export function dimBoard(painter: SpritePainter, { grid, cell }: Layout, depth: number): void {
  const alpha = depth * (painter.look.highContrast ? 0.35 : 0.52);
  if (alpha > 0) drawPanel(painter, grid, { radius: cell / 2, fill: '#dfb776', alpha });
}

/** A line's cells are all those between its ends. */
export function cellsOf({ shape, cells }: Highlight, size: number): number[] {
  if (shape === 'cells') return cells;
  const [from, to] = [cells[0], cells[cells.length - 1]];
  const steps = Math.max(
    Math.abs((to % size) - (from % size)),
    Math.abs(Math.floor(to / size) - Math.floor(from / size)),
    1,
  );
  return Array.from({ length: steps + 1 }, (_, step) => from + (step * (to - from)) / steps);
}

/** It goes under the stones. */
export function drawHighlights(
  painter: SpritePainter,
  { cell, centre }: Layout,
  highlights: readonly Highlight[],
): void {
  for (const { shape, tone, cells } of highlights)
    if (shape === 'line') drawBand(painter, centre(cells[0]), centre(cells[cells.length - 1]), cell, tone);
  for (const { shape, tone, cells } of highlights)
    if (shape === 'cells') for (const index of cells) drawTile(painter, centre(index), cell, tone);
}
