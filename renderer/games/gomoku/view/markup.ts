// Draws labels and marks, on stones and on empty points.
import type { Markup } from '#shared/gomoku/formats/markup';
import { BLACK, EMPTY } from '#shared/gomoku/rules/stones';
import { drawText } from '../../../platform/stage/lettering';
import { drawDisc } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { WOOD } from './art';
import type { Layout } from './layout';

/** A point has room for no more. */
export const MAX_LABEL_LENGTH = 5;

const INK = '#1d1206';
/** SVG paths in hundredths of a cell, around its centre. */
const SHAPES: Record<Exclude<Markup['kind'], 'label'>, string> = {
  triangle: 'M0-28L25 15H-25Z',
  square: 'M-21-21H21V21H-21Z',
  circle: 'M24 0A24 24 0 0 0-24 0A24 24 0 0 0 24 0Z',
  cross: 'M-20-20L20 20M-20 20L20-20',
};

function shortened(text: string): string {
  const letters = Array.from(text);
  return letters.length > MAX_LABEL_LENGTH ? `${letters.slice(0, MAX_LABEL_LENGTH - 1).join('')}…` : text;
}

export function drawMarkup(
  painter: SpritePainter,
  { cell, centre }: Layout,
  board: Uint8Array,
  markup: readonly Markup[],
): void {
  // The grid would run through the marks.
  for (const mark of markup)
    if (board[mark.cell] === EMPTY) drawDisc(painter, centre(mark.cell), cell * 0.8, WOOD);
  for (const { cell: index, kind, text = '' } of markup) {
    const { x, y } = centre(index);
    const color = board[index] === BLACK ? '#ffffff' : INK;
    if (kind === 'label') {
      const style = { size: cell * 0.56, weight: 800, align: 0.5, color, maxWidth: cell };
      drawText(painter, shortened(text), x, y, style);
      continue;
    }
    const texture = painter.bake(`mark ${kind} ${cell} ${color}`, cell, cell, (context) => {
      context.translate(cell / 2, cell / 2);
      context.scale(cell / 100, cell / 100);
      Object.assign(context, { strokeStyle: color, lineWidth: 8, lineJoin: 'round', lineCap: 'round' });
      context.stroke(new Path2D(SHAPES[kind]));
    });
    painter.put(texture, x, y, { anchorX: 0.5 });
  }
}
