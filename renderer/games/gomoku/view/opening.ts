// Draws a tournament opening: the square in which the next stone must go, and the offered fifth moves.
import { stepProgress, type GomokuState } from '#shared/gomoku/rules/position';
import { BLACK } from '#shared/gomoku/rules/stones';
import { drawPanel } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { BOARD_INK } from './art';
import type { Layout } from './layout';
import { putStone, write } from './stones';

const ZONE_FILL = '#fff6e066';
/** An offer is smaller and paler than a stone, so that it is never taken for one. */
const OFFER = { scale: 0.74, alpha: 0.72 };

function drawZone(painter: SpritePainter, { size, cell, centre }: Layout, square: number): void {
  const { x, y } = centre((size ** 2 - 1) / 2);
  const side = square * cell;
  drawPanel(
    painter,
    { x: x - side / 2, y: y - side / 2, width: side, height: side },
    {
      radius: cell * 0.26,
      fill: ZONE_FILL,
      border: BOARD_INK,
      borderWidth: Math.max(2, Math.round(cell / 20)),
    },
  );
}

/** It goes under the stones. */
export function drawOpening(painter: SpritePainter, layout: Layout, state: GomokuState): void {
  const progress = stepProgress(state);
  if (!progress) return;
  const [step] = progress.steps;
  if (step.kind === 'stone' && step.square && !state.ending) drawZone(painter, layout, step.square);
  for (const cell of progress.offers) {
    putStone(painter, layout, cell, BLACK, OFFER.alpha, OFFER.scale);
    write(painter, layout, cell, '5', '#ffffff');
  }
}
