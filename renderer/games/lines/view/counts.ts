// The figures as the picture has them at an instant. The state is ahead of the picture while a move plays out.
import { freeCells } from '#shared/lines/rules/board';
import type { LinesState } from '#shared/lines/rules/position';
import { easeOut, mix, progress } from '../../../platform/stage/motion';
import { GROW_MS, POP_MS, type Clear, type Timeline } from './timeline';

/** With this many free cells the rim begins to warm, and with that many it is at its hottest. */
const [ROOMY, CRAMPED] = [33, 7];

export interface Instant {
  state: Pick<LinesState, 'score' | 'board'>;
  timeline: Pick<Timeline, 'arrivals'>;
  clears: readonly Clear[];
  now: number;
}

function countingMs({ strength }: Clear): number {
  return mix(400, 900, strength);
}

/** When the score has counted up this many of a clear's points. */
export function timeOfCounting(clear: Clear, points: number): number {
  return clear.scored + countingMs(clear) * (1 - Math.cbrt(1 - points / clear.points));
}

/** It counts up from each clear's last pop. */
export function scoreShown({ state, clears, now }: Instant): number {
  return clears.reduce(
    (score, clear) => score - clear.points * (1 - easeOut(progress(now, clear.scored, countingMs(clear)))),
    state.score,
  );
}

/** A ball that is growing or popping counts in part. */
export function freeCellsShown({ state, timeline, clears, now }: Instant): number {
  let free = freeCells(state.board).length;
  for (const arrival of timeline.arrivals.values()) free += 1 - progress(now, arrival, GROW_MS);
  for (const { pops } of clears) for (const { time } of pops) free -= 1 - progress(now, time, POP_MS);
  return free;
}

/** From 0 to 1. */
export function dangerOf(free: number): number {
  return progress(ROOMY - free, 0, ROOMY - CRAMPED);
}
