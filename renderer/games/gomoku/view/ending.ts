// How a game ends on the board: the rest recedes, and the five or the foul is left in view.
import type { ForbiddenPoint } from '#shared/gomoku/rules/foul-lines';
import { drawText } from '../../../platform/stage/lettering';
import { arch, easeOut, progress } from '../../../platform/stage/motion';
import { drawCross, drawGlow, drawPanel, drawStroke } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { MARK_COLORS } from '../../contract';
import type { Layout } from './layout';

/** These count from the last stone's being placed. */
const [START_MS, TRACE_MS, SWELL_MS, RECEDE_MS] = [140, 380, 300, 600];
export const ENDING_MS = START_MS + TRACE_MS + SWELL_MS;

/** How far the rest of the board has receded, `age` milliseconds after the last stone. */
export function recededAt(age: number): number {
  return easeOut(progress(age, START_MS, RECEDE_MS));
}

/** When the stroke reaches the stone at a place in the line. The sound follows it. */
export function reachedAt(place: number, length: number): number {
  return START_MS + (TRACE_MS * place) / length;
}

/** How far the stroke has come past a stone of the five, from 0 to 1. */
function passedAt(line: readonly number[], index: number, age: number): number {
  return progress(age, reachedAt(line.indexOf(index), line.length), SWELL_MS);
}

/** Each stone of the five swells as the stroke passes it. */
export function swellAt(line: readonly number[], index: number, age: number): number {
  return line.includes(index) ? 0.18 * arch(passedAt(line, index, age)) : 0;
}

/** It goes under the stones. */
export function drawFiveGlow(
  painter: SpritePainter,
  { cell, centre }: Layout,
  line: readonly number[],
  isBlack: boolean,
  age: number,
): void {
  const color = isBlack ? '#fff6d8' : '#cf5f0a';
  for (const index of line) drawGlow(painter, centre(index), cell * 1.1, color, passedAt(line, index, age));
}

export function drawFiveStroke(
  painter: SpritePainter,
  { cell, centre }: Layout,
  line: readonly number[],
  age: number,
): void {
  const [from, to] = [line[0], line[line.length - 1]].map(centre);
  drawStroke(painter, from, to, Math.max(2, cell * 0.13), progress(age, START_MS, TRACE_MS));
}

/** Crosses out the stone, and names the foul in a label that keeps clear of its lines. */
export function drawFoulLabel(
  painter: SpritePainter,
  { cell, wood, centre }: Layout,
  { cell: point, foul, lines }: ForbiddenPoint,
  alpha: number,
): void {
  const rows = lines.flat().map((index) => centre(index).y);
  const size = Math.round(Math.max(wood.width / 38, 12 * painter.size.scale));
  const text = painter.look.t('gomoku.foulLabel', { foul });
  const [width, height] = [Math.min(wood.width, size * (text.length * 0.58 + 2)), size * 2];
  const gap = cell * 0.8 + height / 2;
  const above = Math.min(...rows) - gap;
  const y = above - height / 2 > wood.y ? above : Math.max(...rows) + gap;
  const x = Math.max(wood.x + width / 2, Math.min(wood.x + wood.width - width / 2, centre(point).x));
  drawCross(painter, centre(point), cell * 0.5, MARK_COLORS.played);
  drawPanel(
    painter,
    { x: x - width / 2, y: y - height / 2, width, height },
    { radius: height / 2, fill: '#a8231a', border: '#fffdf6', alpha },
  );
  drawText(painter, text, x, y, {
    size,
    weight: 700,
    color: '#ffffff',
    align: 0.5,
    maxWidth: width - size,
    alpha,
  });
}
