// Faint loose pieces that lie on the desk, where a wide window leaves room beside the panels.
import { kindOf } from '#shared/blocks/rules/field';
import { boundsOf, SHAPE_SETS, type Piece } from '#shared/blocks/rules/shapes';
import type { SpritePainter, Texture } from '../../../platform/stage/sprite-painter';
import type { WellLayout } from './layout';
import { blocksLook } from './style';
import { tileColor } from './tiles';

/** Each piece with its side, how far it lies from the panel and down the well (0 to 1), its size in cells, and its angle. */
const LOOSE_PIECES: readonly (readonly [Piece, -1 | 1, number, number, number, number])[] = [
  ['T', -1, 0.58, 0.12, 1.15, -0.35],
  ['I', -1, 0.42, 0.48, 0.9, 1.05],
  ['Z', -1, 0.55, 0.86, 1.3, 0.28],
  ['L', 1, 0.46, 0.17, 1.3, 0.5],
  ['O', 1, 0.62, 0.55, 1, -0.3],
  ['S', 1, 0.45, 0.88, 1.05, -0.6],
];
/** In cells. */
const MIN_ROOM = 5;
const ALPHA = 0.13;

function pieceTexture(painter: SpritePainter, piece: Piece, cell: number, angle: number): Texture {
  const [shape] = SHAPE_SETS.srs[piece];
  const { left, right, bottom, top } = boundsOf(shape);
  const size = Math.ceil(cell * Math.hypot(right - left + 1, top - bottom + 1));
  return painter.bake(`loose ${piece} ${cell}`, size, size, (context) => {
    context.translate(size / 2, size / 2);
    context.rotate(angle);
    context.scale(cell, cell);
    for (const [x, y] of shape)
      context.roundRect(x - (left + right) / 2 - 0.46, (bottom + top) / 2 - y - 0.46, 0.92, 0.92, 0.22);
    context.fillStyle = tileColor(painter.look, kindOf(piece));
    context.fill();
  });
}

export function drawBackdrop(painter: SpritePainter, { left, right, cell }: WellLayout): void {
  const { look } = painter;
  const room = left.x;
  if (room < MIN_ROOM * cell || look.highContrast || blocksLook(look).effects === 'calm') return;
  const unit = Math.min(cell * 1.15, room / 7);
  for (const [piece, side, across, down, size, angle] of LOOSE_PIECES)
    painter.put(
      pieceTexture(painter, piece, Math.round(unit * size), angle),
      (side < 0 ? left.x : right.x + right.width) + side * across * room,
      left.y + down * left.height,
      { anchorX: 0.5, alpha: ALPHA },
    );
}
