// What a score means. It is always for the side to move.
import { PROVEN, WIN } from './kernel/layout';

/** A score of this much is one unit of log odds. */
export const SCORE_UNIT = 200;

/** The winner's moves until the five: above 0 for the side to move, below 0 for the other, and null if not proven. */
export function movesToWin(score: number): number | null {
  return Math.abs(score) > PROVEN ? Math.sign(score) * Math.ceil((WIN - Math.abs(score)) / 2) : null;
}

/** The share of the points that a score promises. */
export function winningChance(score: number): number {
  return 1 / (1 + Math.exp(-score / SCORE_UNIT));
}
