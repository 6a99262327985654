// The sequential probability ratio test, on pairs of games that share an opening.

/** The test decides between no gain and this many Elo points, with a 5% chance of either error. */
export const ELO_TO_PROVE = 20;
const BOUND = Math.log(0.95 / 0.05);
const MIN_PAIRS = 30;

/** Each score is that of a pair, from 0 to 1. Null while more games are needed. */
export function isBetter(scores: readonly number[]): boolean | null {
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / scores.length;
  const better = 1 / (1 + 10 ** (-ELO_TO_PROVE / 400));
  const logRatio = (scores.length * (better - 0.5) * (2 * mean - better - 0.5)) / (2 * variance);
  return scores.length >= MIN_PAIRS && Math.abs(logRatio) > BOUND ? logRatio > 0 : null;
}
