import { BLACK, type Stone } from '#shared/gomoku/rules/stones';
import { drawText } from '../../../platform/stage/lettering';
import { easeOut, mix, progress } from '../../../platform/stage/motion';
import { drawGlow } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { BOARD_INK, stoneTexture } from './art';
import type { Layout } from './layout';

export const SETTLE_MS = 340;
const DROP_MS = 90;

export function putStone(
  painter: SpritePainter,
  { cell, centre }: Layout,
  index: number,
  stone: Stone,
  alpha: number,
  scaleX = 1,
): void {
  const { x, y } = centre(index);
  painter.put(stoneTexture(painter, stone, cell, index), x, y, { anchorX: 0.5, alpha, scaleX });
}

/** It drops onto its point, as its shadow closes in, and rocks there for a moment. `age` is the time since it was placed. */
export function putSettlingStone(
  painter: SpritePainter,
  layout: Layout,
  index: number,
  stone: Stone,
  age: number,
  swell: number,
): void {
  const { cell } = layout;
  const dropped = progress(age, 0, DROP_MS);
  if (painter.look.reducedMotion) {
    putStone(painter, layout, index, stone, mix(0.5, 1, dropped));
    return;
  }
  const { x, y } = layout.centre(index);
  const height = 1 - dropped ** 2;
  const rested = progress(age, DROP_MS, SETTLE_MS - DROP_MS);
  const rock = 0.045 * cell * Math.sin(rested * 5 * Math.PI) * (1 - easeOut(rested));
  if (height > 0)
    drawGlow(
      painter,
      { x: x + cell * 0.15 * height, y: y + cell * 0.25 * height },
      cell * 0.7,
      '#1e1000',
      0.35 * height,
    );
  painter.put(
    stoneTexture(painter, stone, cell, index),
    x + rock * Math.cos(index),
    y + rock * Math.sin(index) - cell * 0.16 * height,
    {
      anchorX: 0.5,
      scaleX: 1 + 0.22 * height + swell,
    },
  );
}

export function write(
  painter: SpritePainter,
  { cell, centre }: Layout,
  index: number,
  text: string,
  color: string,
): void {
  const { x, y } = centre(index);
  drawText(painter, text, x, y, { size: cell * 0.44, weight: 800, align: 0.5, color, maxWidth: cell * 0.8 });
}

export function writeNumber(
  painter: SpritePainter,
  layout: Layout,
  index: number,
  stone: Stone,
  number: number,
  isLast = false,
): void {
  const [onBlack, onWhite] = isLast ? ['#ffb340', '#c2410c'] : ['#ffffff', BOARD_INK];
  write(painter, layout, index, String(number), stone === BLACK ? onBlack : onWhite);
}
