import { CELLS } from '#shared/lines/rules/rules';
import { arch, progress } from '../../../platform/stage/motion';
import { tintCell } from './board';
import type { Frame } from './frame';
import { distanceBetween } from './layout';

const FADE_MS = 320;
const MS_A_CELL = 42;

/** The light goes out of the balls, in a wave from the one that filled the board. */
export function drawEnding(frame: Frame): void {
  const { painter, timeline, now } = frame;
  const { theme, reducedMotion } = painter.look;
  const last = [...timeline.arrivals.keys()].at(-1) ?? (CELLS - 1) / 2;
  for (let index = 0; index < CELLS; index++) {
    const delay = reducedMotion ? 0 : distanceBetween(last, index) * MS_A_CELL;
    const age = progress(now, timeline.settled + delay, FADE_MS);
    if (!timeline.arrivals.has(index)) tintCell(frame, index, theme.linesCell, 0.5 * age);
    if (!reducedMotion) tintCell(frame, index, '#ffffff', 0.35 * arch(age));
  }
}
