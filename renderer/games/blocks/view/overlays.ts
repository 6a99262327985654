// The overlays of a well: the pause picture and the countdown.
import { SHAPE_SETS, type Piece } from '#shared/blocks/rules/shapes';
import { drawFigure, drawText } from '../../../platform/stage/lettering';
import { drawStroke } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { drawFrame } from './frame';
import type { WellLayout } from './layout';
import { wellTheme } from './style';
import type { Tiles } from './tiles';

/** Piece, rotation, column and row of the little stack in the pause picture. */
const PAUSE_STACK: readonly (readonly [Piece, number, number, number])[] = [
  ['J', 0, 1, 0],
  ['T', 0, 4, 0],
  ['S', 3, 6, 1],
  ['Z', 0, 2, 1],
];

function drawCaption(
  painter: SpritePainter,
  { well, cell }: WellLayout,
  y: number,
  title: string,
  lines: readonly string[],
): void {
  const theme = wellTheme(painter.look);
  const x = well.x + well.width / 2;
  const style = { align: 0.5, maxWidth: well.width - cell };
  const size = Math.max(cell * 0.52, 12.5 * painter.size.scale);
  drawText(painter, title, x, y, { ...style, size: cell * 1.15, weight: 800, color: theme.text });
  lines.forEach((line, index) =>
    drawText(painter, line, x, y + cell * 1.5 + index * size * 1.65, { ...style, size, color: theme.muted }),
  );
}

export function drawPausePicture(wellTiles: Tiles, layout: WellLayout, lines: readonly string[]): void {
  const { painter } = wellTiles;
  const { t } = painter.look;
  const { well, cell } = layout;
  drawFrame(painter, layout, 'off');
  const tiles = wellTiles.scaled(0.9);
  const left = Math.round(well.x + well.width / 2 - 3.5 * tiles.cell);
  const floor = Math.round(well.y + well.height * 0.4);
  for (const [piece, rotation, column, row] of PAUSE_STACK)
    tiles.putPiece(
      piece,
      SHAPE_SETS.srs[piece][rotation],
      left + column * tiles.cell,
      floor - row * tiles.cell,
    );
  const y = floor + tiles.cell / 2;
  drawStroke(painter, { x: left - tiles.cell * 0.4, y }, { x: left + tiles.cell * 7.4, y }, cell * 0.24);
  drawCaption(painter, layout, floor + cell * 3, t('blocks.paused'), lines);
}

export function drawCountdown(painter: SpritePainter, { well, cell }: WellLayout, count: number): void {
  drawFigure(painter, String(count), well.x + well.width / 2, well.y + well.height * 0.36, {
    size: cell * 3.6,
    weight: 800,
    color: wellTheme(painter.look).accentText,
    align: 0.5,
  });
}
