// Draws what a review points at. Whatever is bad has a broken outline, so that colour is not the only signal.
import type { Highlight } from '#shared/core/judge';
import { CELLS, SIZE } from '#shared/lines/rules/rules';
import type { Box } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { MARK_COLORS } from '../../contract';
import { CELL_RADIUS, tintCell } from './board';
import type { Frame } from './frame';
import { cellBox } from './layout';
import { drawTrail, trailThrough } from './trail';

const TONE_COLORS = { good: MARK_COLORS.better, bad: MARK_COLORS.played };
const VEIL = 0.54;

/** The cells of a row that is given by its two ends. Null for a path, whose cells are neighbours. */
function rowOf({ shape, cells }: Highlight): number[] | null {
  if (shape !== 'line') return null;
  const [from, to] = trailThrough(cells, 1);
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const stride = (cells[1] - cells[0]) / steps;
  return steps > 1 ? Array.from({ length: steps + 1 }, (_, step) => cells[0] + step * stride) : null;
}

function drawFrame(painter: SpritePainter, grid: Box, index: number, tone: Highlight['tone']): void {
  const cell = grid.width / SIZE;
  const { x, y, width } = cellBox(grid, index);
  const texture = painter.bake(`frame ${cell} ${tone}`, width, width, (context) => {
    const lineWidth = Math.max(2, cell * 0.06);
    const color = TONE_COLORS[tone];
    Object.assign(context, { lineWidth, strokeStyle: color, fillStyle: `${color}1c` });
    context.roundRect(lineWidth / 2, lineWidth / 2, width - lineWidth, width - lineWidth, cell * CELL_RADIUS);
    if (tone === 'bad') context.setLineDash([cell * 0.17, cell * 0.087]);
    context.fill();
    context.stroke();
  });
  painter.put(texture, x, y);
}

/** A capsule around a row of balls. */
function drawCapsule(painter: SpritePainter, grid: Box, { cells, tone }: Highlight): void {
  const cell = grid.width / SIZE;
  const [from, to] = trailThrough(cells, cell);
  const length = Math.round(Math.hypot(to.x - from.x, to.y - from.y));
  const texture = painter.bake(`capsule ${cell} ${length} ${tone}`, length + cell, cell, (context) => {
    const [inset, color] = [cell * 0.04, TONE_COLORS[tone]];
    Object.assign(context, {
      lineWidth: Math.max(2, cell * 0.05),
      strokeStyle: color,
      fillStyle: `${color}1c`,
    });
    context.roundRect(inset, inset, length + cell - 2 * inset, cell - 2 * inset, cell);
    if (tone === 'bad') context.setLineDash([cell * 0.17, cell * 0.087]);
    context.fill();
    context.stroke();
  });
  painter.put(texture, grid.x + from.x, grid.y + from.y, {
    rotation: Math.atan2(to.y - from.y, to.x - from.x),
    anchorX: cell / 2 / texture.width,
    anchorY: 0.5,
  });
}

/** Dims all balls but the highlighted ones and `spared`. */
export function dimAround(frame: Frame, highlights: readonly Highlight[], spared: readonly number[]): void {
  const lit = new Set([...spared, ...highlights.flatMap((highlight) => rowOf(highlight) ?? highlight.cells)]);
  for (let index = 0; index < CELLS; index++)
    if (!lit.has(index)) tintCell(frame, index, frame.painter.look.theme.linesCell, VEIL);
}

export function drawHighlights(painter: SpritePainter, grid: Box, highlights: readonly Highlight[]): void {
  for (const highlight of highlights) {
    const { shape, cells, tone } = highlight;
    if (shape === 'cells') for (const index of cells) drawFrame(painter, grid, index, tone);
    else if (rowOf(highlight)) drawCapsule(painter, grid, highlight);
    else drawTrail(painter, grid, cells, { color: TONE_COLORS[tone], isDotted: true });
  }
}
