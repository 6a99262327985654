// When each part of a move is seen. The sound follows the same times.
import type { Group } from '#shared/lines/rules/board';
import type { LinesEvent } from '#shared/lines/rules/position';
import { LINE_LENGTH } from '#shared/lines/rules/rules';

export const GROW_MS = 150;
export const TRACE_MS = 150;
export const POP_MS = 150;
export const ENDING_MS = 800;
const POP_INTERVAL_MS = 45;
/** The greatest clears hold their breath for this long between the stroke and the first pop. */
const SUSPENSE_MS = 200;

export interface Clear {
  group: Group;
  points: number;
  /** From 0 for a line of five to 1 for nine balls or more. Every effect grows with it. */
  strength: number;
  /** When the stroke sets out. */
  start: number;
  /** One for each ball, in order along the lines. */
  pops: { cell: number; time: number }[];
  /** When the points appear, which is at the last pop. */
  scored: number;
}

/** The schedule of one move. The game state already holds the move's final result. */
export interface Timeline {
  travel: { color: number; path: number[]; start: number; duration: number } | null;
  /** When the moved ball lands. */
  landed: number;
  /** By cell, the time at which a new ball starts to grow. */
  arrivals: Map<number, number>;
  clears: Clear[];
  /** When the drawn board matches the state, and the ending starts if the game is over. */
  settled: number;
}

function planClear(group: Group, points: number, start: number): Clear {
  const strength = Math.min(1, (group.cells.length - LINE_LENGTH) / 4);
  const first = start + TRACE_MS + strength * SUSPENSE_MS;
  const pops = group.cells.map((cell, index) => ({ cell, time: first + index * POP_INTERVAL_MS }));
  return { group, points, strength, start, pops, scored: pops[pops.length - 1].time };
}

/** With a `start` of 0, the times are delays from the move. */
export function planTimeline(events: readonly LinesEvent[], start: number): Timeline {
  const timeline: Timeline = { travel: null, landed: start, arrivals: new Map(), clears: [], settled: start };
  // Clears that follow one another in the list happen together.
  let clearsStart = start;
  for (const event of events) {
    if (event.type === 'move') {
      timeline.travel = { ...event, start, duration: Math.min(250, 70 + 20 * event.path.length) };
      clearsStart = timeline.landed = timeline.settled += timeline.travel.duration;
    } else if (event.type === 'arrive') {
      for (const { at } of event.balls) timeline.arrivals.set(at, timeline.settled);
      clearsStart = timeline.settled += GROW_MS;
    } else {
      const clear = planClear(event.group, event.points, clearsStart);
      timeline.clears.push(clear);
      timeline.settled = Math.max(timeline.settled, clear.scored + POP_MS);
    }
  }
  return timeline;
}
