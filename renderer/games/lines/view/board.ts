// The wooden tray and its cells.
import { CELLS } from '#shared/lines/rules/rules';
import { progress } from '../../../platform/stage/motion';
import { drawRimGlow } from '../../../platform/stage/rim-glow';
import { drawPanel, fillRounded, outline, shade, withStops } from '../../../platform/stage/shapes';
import type { SpritePainter, Texture } from '../../../platform/stage/sprite-painter';
import { paintGrain } from '../../../platform/stage/wood';
import { WALNUT } from './art';
import { dangerOf, freeCellsShown } from './counts';
import type { Frame } from './frame';
import { cellBox, type Layout } from './layout';
import { ENDING_MS } from './timeline';

export const CELL_RADIUS = 0.2;
const EMBER = '#ff4a26';

/** It has a margin of one rim for its shadow. */
function boardTexture(painter: SpritePainter, { cell, rim, grid }: Layout): Texture {
  const side = grid.width + 2 * rim;
  const { theme, highContrast } = painter.look;
  const radius = cell * CELL_RADIUS;
  return painter.bake(`board ${cell}`, side + 2 * rim, side + 2 * rim, (context) => {
    const tray = { x: 0, y: 0, width: side, height: side };
    const floor = { ...grid, x: rim, y: rim };
    context.translate(rim, rim);
    context.save();
    Object.assign(context, { shadowColor: theme.shadow, shadowBlur: rim * 0.6, shadowOffsetY: rim * 0.15 });
    fillRounded(context, { ...tray, y: rim * 0.25 }, radius + rim, shade(WALNUT, -0.3));
    context.restore();
    const wood = withStops(context.createLinearGradient(0, 0, side * 0.4, side), [
      [0, shade(WALNUT, 0.12)],
      [1, shade(WALNUT, -0.06)],
    ]);
    fillRounded(context, tray, radius + rim, highContrast ? theme.linesBoard : wood);
    context.clip();
    outline(context, '#ffe9c433', rim * 0.25);
    if (!highContrast) paintGrain(context, tray, 260);
    const lip = cell * 0.03;
    const inside = { x: rim - lip, y: rim - lip, width: grid.width + 2 * lip, height: grid.width + 2 * lip };
    fillRounded(context, inside, radius + 2 * lip, theme.linesBoard);
    if (!highContrast) outline(context, '#1e100055', lip);
    for (let index = 0; index < CELLS; index++) {
      const box = cellBox(floor, index);
      const depth = withStops(context.createLinearGradient(0, box.y, 0, box.y + box.height), [
        [0, shade(theme.linesCell, -0.09)],
        [0.16, shade(theme.linesCell, -0.02)],
        [1, theme.linesCell],
      ]);
      fillRounded(context, box, radius, depth);
    }
  });
}

/** Its rim warms to amber and then to red as room runs out, and cools when the game is over. */
export function drawBoard(frame: Frame, showsDanger: boolean): void {
  const { painter, layout, state, timeline, now } = frame;
  const { cell, rim, grid } = layout;
  painter.put(boardTexture(painter, layout), grid.x - 2 * rim, grid.y - 2 * rim);
  if (!showsDanger) return;
  const cooled = state.over ? progress(now, timeline.settled, ENDING_MS) : 0;
  const danger = dangerOf(freeCellsShown(frame));
  const heat = Math.max(0, 2 * danger - 1);
  const inset = Math.round(rim * 0.6);
  const side = grid.width + 2 * inset;
  const box = { x: grid.x - inset, y: grid.y - inset, width: side, height: side };
  const style = { radius: cell * CELL_RADIUS + inset, width: rim * 0.3 };
  const warmth = Math.min(1, 2 * danger) * (1 - heat ** 3);
  drawRimGlow(painter, box, {
    ...style,
    color: painter.look.theme.accent,
    alpha: 0.8 * warmth * (1 - cooled),
  });
  drawRimGlow(painter, box, { ...style, color: EMBER, alpha: 0.9 * heat * (1 - cooled) });
}

/** Lays a colour over a cell and whatever is in it. */
export function tintCell({ painter, layout }: Frame, index: number, fill: string, alpha = 1): void {
  if (alpha > 0.01)
    drawPanel(painter, cellBox(layout.grid, index), { radius: layout.cell * CELL_RADIUS, fill, alpha });
}
