// The well itself: its rim and floor, the light that plays on them, and the warnings of danger.
import type { GridStyle } from '#shared/blocks/look';
import { drawPanel, fillRounded, shade, withStops, type Box } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { rimOf, type WellLayout } from './layout';
import { wellTheme } from './style';

/** The warning begins when this few rows are free, and is at its strongest at half as many. */
const DANGER_ROWS = 6;
const BEAM_STEPS = 64;

function frameOf({ well, cell }: WellLayout): Box {
  const rim = rimOf(cell);
  return { x: well.x - rim, y: well.y - rim, width: well.width + 2 * rim, height: well.height + 2 * rim };
}

function paintGrid(context: CanvasRenderingContext2D, { well, cell }: WellLayout, grid: GridStyle): void {
  const line = Math.max(1, Math.round(cell / 32));
  for (let x = cell; x < well.width; x += cell) {
    if (grid === 'lines') context.fillRect(x, 0, line, well.height);
    else
      for (let y = cell; y < well.height; y += cell) context.fillRect(x - line, y - line, 2 * line, 2 * line);
  }
  if (grid === 'lines')
    for (let y = cell; y < well.height; y += cell) context.fillRect(0, y, well.width, line);
}

export function drawFrame(painter: SpritePainter, layout: WellLayout, grid: GridStyle): void {
  const { well, cell } = layout;
  const box = frameOf(layout);
  const rim = rimOf(cell);
  const lip = Math.round(cell * 0.12);
  const key = `well ${well.width} ${well.height} ${cell} ${grid}`;
  const texture = painter.bake(key, box.width, box.height + lip, (context) => {
    const { highContrast } = painter.look;
    const { raised, border, sunken } = wellTheme(painter.look);
    const color = highContrast ? border : raised;
    const outer = { ...box, x: 0, y: 0 };
    const edge = Math.round(cell / 24);
    fillRounded(context, { ...outer, y: lip }, cell * 0.5, shade(color, -0.22));
    fillRounded(context, outer, cell * 0.5, shade(color, 0.14));
    fillRounded(context, { ...outer, y: edge, height: box.height - edge }, cell * 0.5, color);
    const floor = withStops(context.createLinearGradient(0, 0, 0, box.height), [
      [0, sunken],
      [1, highContrast ? sunken : shade(sunken, 0.06)],
    ]);
    const inner = {
      x: rim - edge,
      y: rim - edge,
      width: well.width + 2 * edge,
      height: well.height + 2 * edge,
    };
    fillRounded(context, inner, cell * 0.24, floor);
    if (grid === 'off') return;
    context.translate(rim, rim);
    context.fillStyle = border;
    paintGrid(context, layout, grid);
  });
  painter.put(texture, box.x, box.y);
}

/** Lights the rim in a colour. */
export function drawRim(painter: SpritePainter, layout: WellLayout, color: string, alpha: number): void {
  if (alpha <= 0) return;
  const { cell } = layout;
  drawPanel(painter, frameOf(layout), {
    radius: cell * 0.5,
    border: color,
    borderWidth: rimOf(cell) - 1,
    alpha,
  });
}

/** A light that is brightest at one edge of a box, and fades towards the other. */
export function drawBeam(
  painter: SpritePainter,
  { x, y, width, height }: Box,
  color: string,
  alpha: number,
  edge: 'top' | 'bottom',
): void {
  const texture = painter.bake(`beam ${color} ${edge}`, 1, BEAM_STEPS, (context) => {
    const [from, to] = edge === 'top' ? [0, BEAM_STEPS] : [BEAM_STEPS, 0];
    context.fillStyle = withStops(context.createLinearGradient(0, from, 0, to), [
      [0, color],
      [0.4, `${color}55`],
      [1, `${color}00`],
    ]);
    context.fillRect(0, 0, 1, BEAM_STEPS);
  });
  painter.put(texture, x, y, { scaleX: width, scaleY: height / BEAM_STEPS, alpha });
}

/** From 0 to 1. A short well, as in a lesson, warns later. */
export function dangerOf(height: number, rows: number): number {
  const span = Math.min(DANGER_ROWS, rows / 3);
  return Math.max(0, Math.min(1, (span + 1 - (rows - height)) / (span / 2 + 1)));
}

/** Warning stripes come down from the top of the well, so that colour is not the only signal. */
export function drawDanger(painter: SpritePainter, layout: WellLayout, danger: number): void {
  if (danger <= 0) return;
  const { well, cell } = layout;
  const color = wellTheme(painter.look).danger;
  drawRim(painter, layout, painter.look.theme.danger, danger * 0.9);
  drawBeam(painter, { ...well, height: cell * 5 }, color, danger * 0.3, 'top');
  const height = Math.round(cell * (0.2 + 0.3 * danger));
  const stripes = painter.bake(`stripes ${well.width} ${height}`, well.width, height, (context) => {
    context.fillStyle = color;
    for (let x = 0; x < well.width + cell; x += cell * 0.7)
      context.fill(new Path2D(`M${x} 0h${cell * 0.35}l${-height} ${height}h${-cell * 0.35}Z`));
  });
  painter.put(stripes, well.x, well.y, { alpha: 0.4 + 0.5 * danger });
}

/** One bead beside the well for each line of garbage that waits. */
export function drawIncoming(painter: SpritePainter, { well, cell }: WellLayout, rows: number): void {
  const width = Math.round(cell * 0.28);
  const style = { radius: width / 2, fill: painter.look.theme.danger };
  for (let row = 1; row <= Math.min(rows, well.height / cell); row++) {
    const y = well.y + well.height - (row - 0.08) * cell;
    drawPanel(painter, { x: well.x - cell * 0.69, y, width, height: cell * 0.84 }, style);
  }
}
