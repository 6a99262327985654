// Draws what a review or a hint points out: the board is dimmed, and the lines and points that matter stay lit.
import type { Highlight } from '#shared/core/judge';
import { drawPanel, fillRounded, outline, type Point } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { MARK_COLORS } from '../../contract';
import type { Layout } from './layout';

const TONES: Record<Highlight['tone'], { edge: string; fill: string }> = {
  good: { edge: MARK_COLORS.better, fill: '#c4f0cfb8' },
  bad: { edge: MARK_COLORS.played, fill: '#ffd2c4b8' },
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

/** A ring with a light edge, which reads on wood, on a band and beside either stone. */
export function drawHaloRing(painter: SpritePainter, at: Point, cell: number, color: string): void {
  const side = cell + 2 * Math.ceil(cell * 0.15);
  const texture = painter.bake(`halo ${cell} ${color}`, side, side, (context) => {
    context.arc(side / 2, side / 2, cell * 0.52, 0, 2 * Math.PI);
    outline(context, HALO, cell * 0.17);
    outline(context, color, cell * 0.1);
  });
  painter.put(texture, at.x, at.y, { anchorX: 0.5 });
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

/** It goes under the stones. */
export function drawHighlights(
  painter: SpritePainter,
  { cell, rim, wood, centre }: Layout,
  highlights: readonly Highlight[],
): void {
  if (highlights.length === 0) return;
  drawPanel(painter, wood, { radius: rim * 0.45, fill: '#24160a', alpha: 0.3 });
  for (const { shape, tone, cells } of highlights)
    if (shape === 'line') drawBand(painter, centre(cells[0]), centre(cells[cells.length - 1]), cell, tone);
  for (const { shape, tone, cells } of highlights)
    if (shape === 'cells') for (const index of cells) drawTile(painter, centre(index), cell, tone);
}
