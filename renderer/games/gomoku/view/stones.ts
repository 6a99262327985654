import { BLACK, type Stone } from '#shared/gomoku/rules/stones';
import { drawText } from '../../../platform/stage/lettering';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { BOARD_INK, stoneTexture } from './art';
import type { Layout } from './layout';

export function putStone(
  painter: SpritePainter,
  { cell, centre }: Layout,
  index: number,
  stone: Stone,
  alpha: number,
  scaleX = 1,
): void {
  const { x, y } = centre(index);
  painter.put(stoneTexture(painter, stone, cell), x, y, { anchorX: 0.5, alpha, scaleX });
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
