// What the queue says about the next T and the next I, which decide whether a set-up can be used in time.
import { PIECES } from '../rules/shapes';

const WATCHED = [PIECES.indexOf('T'), PIECES.indexOf('I')];
const MAX_AHEAD = 4;
const MAX_SINCE = 6;
/** A piece is 0 to 4 places ahead in the queue, or it is not there and last came 0 to 6 places before the queue's end. */
export const WAIT_KINDS: number = MAX_AHEAD + MAX_SINCE + 2;

function waitFor(piece: number, pieces: readonly number[], played: number): number {
  const next = pieces.indexOf(piece, played);
  if (next >= 0) return Math.min(next - played, MAX_AHEAD);
  return MAX_AHEAD + 1 + Math.min(pieces.length - 1 - pieces.lastIndexOf(piece), MAX_SINCE);
}

/** The two waits as one number, once `played` of the known pieces are down. */
export function outlookOf(pieces: readonly number[], played: number): number {
  return waitFor(WATCHED[0], pieces, played) * WAIT_KINDS + waitFor(WATCHED[1], pieces, played);
}

/** Both pieces are as far off as they are on average. */
export const UNKNOWN_OUTLOOK: number = (MAX_AHEAD + 3) * (WAIT_KINDS + 1);
