// What a chart of games needs beyond their values.

/** Fewer games than this show no trend. */
export const TREND_GAMES = 3;
const ROUND_NUMBERS = [1, 2, 3, 4, 6, 8, 10];

/** Each value averaged with its neighbours, the nearer ones counting for more. A longer series is smoothed more. */
export function trendOf(values: readonly number[]): number[] {
  if (values.length < TREND_GAMES) return [];
  const spread = Math.max(1.2, values.length / 14);
  return values.map((_, index) => {
    const weights = values.map((_value, other) => Math.exp(-(((other - index) / spread) ** 2) / 2));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return values.reduce((sum, value, other) => sum + value * weights[other], 0) / total;
  });
}

/** The least round number that reaches `highest`. An axis that ends there seldom changes from game to game. */
export function axisTop(highest: number): number {
  if (highest <= 0) return 1;
  const power = 10 ** Math.floor(Math.log10(highest));
  return power * (ROUND_NUMBERS.find((round) => round * power >= highest) ?? 10);
}

/** The same for milliseconds, which are round in seconds or in minutes. */
export function timeAxisTop(highestMs: number): number {
  const unit = highestMs > 60_000 ? 60_000 : 1000;
  return unit * axisTop(highestMs / unit);
}
