// A clear: the stroke, the pops with their shards, and the points. All of it grows with the clear's strength.
import { CELLS, LINE_LENGTH, SIZE } from '#shared/lines/rules/rules';
import { drawText } from '../../../platform/stage/lettering';
import { arch, easeOut, mix, progress } from '../../../platform/stage/motion';
import { drawGlow, drawStroke, type Point } from '../../../platform/stage/shapes';
import { drawShards } from '../../../platform/stage/shards';
import { ballAppearance } from './art';
import { tintCell } from './board';
import type { Frame } from './frame';
import { distanceBetween, inPixels, middleOf } from './layout';
import { POP_MS, TRACE_MS, type Clear } from './timeline';

const RIPPLE_MS = 300;
const RIPPLE_MS_A_CELL = 55;
const GOLD = '#ffc83d';

/** How long the points stay, which is the last of a clear to go. */
function floatMs({ strength }: Clear): number {
  return mix(750, 1400, strength);
}

export function endOf(clear: Clear): number {
  return clear.scored + floatMs(clear);
}

/** The ball where the lines cross, or else the middle one. */
function centreOf({ group: { lines } }: Clear): number {
  const [line, ...others] = lines;
  return line.find((cell) => others.some((other) => other.includes(cell))) ?? line[line.length >> 1];
}

/** How high a cell rides, from 0 to 1, on the ripple that a long line sends over the board. */
export function rippleAt({ clears, now }: Frame, index: number): number {
  let height = 0;
  for (const clear of clears) {
    const distance = distanceBetween(centreOf(clear), index);
    const reach = Math.min(1, Math.max(0, clear.strength * 1.6 - distance / SIZE));
    height = Math.max(
      height,
      reach * arch(progress(now, clear.scored + distance * RIPPLE_MS_A_CELL, RIPPLE_MS)),
    );
  }
  return height;
}

/** It goes under the balls. */
export function drawRipples(frame: Frame): void {
  const { painter, palette, clears } = frame;
  const long = clears.findLast(({ strength }) => strength > 0);
  if (!long || painter.look.reducedMotion) return;
  const { color } = ballAppearance(painter.look, palette, long.group.color);
  for (let index = 0; index < CELLS; index++)
    tintCell(frame, index, color, 0.5 * rippleAt(frame, index) ** 2);
}

/** The other balls step back while a long line is traced. */
function dimOtherBalls(frame: Frame, { group, strength, start, scored }: Clear): void {
  const { now, painter, state } = frame;
  const alpha = 0.6 * strength * (progress(now, start, TRACE_MS) - progress(now, scored, POP_MS));
  state.board.forEach((color, index) => {
    if (color !== 0 && !group.cells.includes(index))
      tintCell(frame, index, painter.look.theme.linesCell, alpha);
  });
}

function drawPops({ painter, layout, palette, now }: Frame, { group, pops, strength }: Clear): void {
  const { color } = ballAppearance(painter.look, palette, group.color);
  const { cell: size } = layout;
  for (const { cell, time } of pops) {
    const at = inPixels(layout, middleOf(cell));
    const flash = progress(now, time - 50, 50) - progress(now, time, POP_MS * 1.5);
    drawGlow(painter, at, size * mix(0.6, 0.95, strength), color, 0.8 * flash);
    drawGlow(painter, at, size * 0.42, '#ffffff', 0.9 * flash ** 2);
    const count = Math.round(mix(6, 11, strength));
    const [reach, duration] = [size * mix(0.85, 2.1, strength), mix(520, 950, strength)];
    const burst = { ...at, seed: cell, color, count, size: size * mix(0.38, 0.48, strength), reach };
    drawShards(painter, { ...burst, fall: reach * 0.7, start: time, duration }, now);
  }
}

function drawPoints({ painter, layout, now }: Frame, clear: Clear, centre: Point): void {
  const { t, reducedMotion } = painter.look;
  const { group, points, strength, scored } = clear;
  const { cell, grid } = layout;
  const age = progress(now, scored, floatMs(clear));
  if (age === 0 || age === 1) return;
  const size = cell * mix(0.7, 1.5, strength);
  const within = (value: number, start: number, margin: number): number =>
    Math.max(start + margin, Math.min(start + grid.width - margin, value));
  const x = within(centre.x, grid.x, size * 1.6);
  const y = within(centre.y, grid.y, size * 1.1) - (reducedMotion ? 0 : easeOut(age) * cell * 0.6);
  const entered = progress(now, scored, 220);
  const style = {
    weight: 800,
    color: '#ffd36b',
    halo: '#4a2606',
    align: 0.5,
    alpha: Math.min(1, 3 * entered, 5 * (1 - age)),
    scale: reducedMotion ? 1 : mix(0.5, 1, easeOut(entered)) + 0.25 * arch(entered),
  };
  drawText(painter, t('hud.gain', { points }), x, y, { ...style, size });
  if (group.cells.length === LINE_LENGTH) return;
  const praise = t('lines.praise', { lines: group.lines.length, balls: group.cells.length });
  drawText(painter, praise, x, y + size * 0.82, {
    ...style,
    size: cell * mix(0.26, 0.5, strength),
    color: '#ffffff',
  });
}

export function drawTraces(
  { painter, layout }: Frame,
  lines: readonly number[][],
  strength = 0,
  traced = 1,
  alpha = 1,
): void {
  for (const line of lines) {
    const [from, to] = [line[0], line[line.length - 1]].map((index) => inPixels(layout, middleOf(index)));
    drawStroke(painter, from, to, layout.cell * mix(0.12, 0.2, strength), traced, alpha);
  }
}

export function drawClears(frame: Frame): void {
  const { painter, layout, now } = frame;
  const { cell } = layout;
  for (const clear of frame.clears) {
    if (now >= endOf(clear)) continue;
    const { group, strength, start, scored } = clear;
    const traced = easeOut(progress(now, start, TRACE_MS));
    const alpha = 1 - progress(now, scored - POP_MS / 2, POP_MS);
    dimOtherBalls(frame, clear);
    drawTraces(frame, group.lines, strength, traced, alpha);
    drawPops(frame, clear);
    const centre = inPixels(layout, middleOf(centreOf(clear)));
    const count = Math.max(0, Math.round(mix(-20, 44, strength)));
    const gold = {
      ...centre,
      seed: CELLS,
      color: GOLD,
      count,
      size: cell * 0.3,
      reach: cell * 5.5 * strength,
    };
    drawShards(painter, { ...gold, fall: cell * 2, start: scored, duration: floatMs(clear) }, now);
    drawPoints(frame, clear, centre);
  }
}
