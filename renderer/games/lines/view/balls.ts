// The balls at rest, arriving and travelling, and the small ones that show where the next will land.
import { NO_CELL } from '#shared/core/grid';
import { arch, easeOut, mix, progress } from '../../../platform/stage/motion';
import type { Point } from '../../../platform/stage/shapes';
import { rippleAt } from './clears';
import { BALL, putBall, type Frame } from './frame';
import { middleOf } from './layout';
import { GROW_MS, POP_MS, TRACE_MS } from './timeline';

export const SQUASH_MS = 260;
const MARKER = 0.28;
/** Large enough for its glyph to be legible. */
const MARKER_WITH_GLYPH = 0.38;
/** In pixels. In a smaller cell a marker would be a speck. */
const LEAST_CELL_FOR_MARKERS = 14;

export function between(from: Point, to: Point, fraction: number): Point {
  return { x: mix(from.x, to.x, fraction), y: mix(from.y, to.y, fraction) };
}

function markerSize({ painter }: Frame): number {
  return painter.look.glyphs ? MARKER_WITH_GLYPH : MARKER;
}

/** The cell that the moved ball has not reached yet. */
function awaitedCell({ timeline, now, painter }: Frame): number | undefined {
  return now < timeline.landed && !painter.look.reducedMotion ? timeline.travel?.path.at(-1) : undefined;
}

function squashAt({ timeline, now }: Frame, index: number): number {
  const age = index === timeline.travel?.path.at(-1) ? progress(now, timeline.landed, SQUASH_MS) : 1;
  return 0.3 * Math.sin(age * 2 * Math.PI) * (1 - age) ** 1.5;
}

export function drawMarkers(frame: Frame): void {
  const { state, timeline, layout, now } = frame;
  if (!state.rules.markers || state.over || layout.cell < LEAST_CELL_FOR_MARKERS) return;
  // No balls land after a clear, so the markers stay as they are.
  const scale = timeline.arrivals.size > 0 ? easeOut(progress(now, timeline.settled, GROW_MS)) : 1;
  for (const { color, at } of state.next)
    if (at !== NO_CELL) putBall(frame, color, middleOf(at), { diameter: markerSize(frame), scale });
}

/** All but the selected ball and one that is on its way. */
export function drawBalls(frame: Frame, selected: number | undefined): void {
  const { state, timeline, clears, layout, now } = frame;
  const awaited = awaitedCell(frame);
  const diameter = layout.cell < LEAST_CELL_FOR_MARKERS ? 0.92 : BALL;
  const seed = state.rules.markers ? markerSize(frame) / BALL : 0;
  const put = (index: number, color: number, scale = 1, alpha = 1): void => {
    if (index === selected || index === awaited) return;
    const age = progress(now, timeline.arrivals.get(index) ?? -Infinity, GROW_MS);
    const grown = mix(seed, 1, easeOut(age)) + 0.14 * arch(age);
    const [squash, lift] = [squashAt(frame, index), 0.2 * rippleAt(frame, index)];
    putBall(frame, color, middleOf(index), { diameter, scale: scale * grown, squash, lift, alpha });
  };
  state.board.forEach((color, index) => {
    if (color !== 0) put(index, color);
  });
  for (const { group, pops, start, strength } of clears)
    for (const { cell, time } of pops) {
      const swollen = mix(0.08, 0.22, strength) * easeOut(progress(now, start + TRACE_MS / 2, time - start));
      const popped = progress(now, time, POP_MS / 2);
      put(cell, group.color, 1 + swollen + 0.25 * popped, 1 - popped);
    }
  drawMarkers(frame);
}

/** The moved ball on its way, with fainter ones behind it. */
export function drawTraveller(frame: Frame, selected: number | undefined): void {
  const { travel } = frame.timeline;
  const awaited = awaitedCell(frame);
  if (!travel || awaited === undefined || awaited === selected) return;
  const { color, path, start, duration } = travel;
  const reached = (1 - (1 - progress(frame.now, start, duration)) ** 1.5) * (path.length - 1);
  for (const lag of [3, 2, 1, 0]) {
    const steps = Math.max(0, reached - lag * 0.3);
    const at = between(middleOf(path[Math.floor(steps)]), middleOf(path[Math.ceil(steps)]), steps % 1);
    putBall(frame, color, at, { scale: 1 - lag * 0.16, alpha: lag ? 0.36 - lag * 0.09 : 1 });
  }
}
