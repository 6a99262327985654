import { mean, report } from './figures';

/** `points` are ours, one for each game. The times are those of each side's moves. */
export function reportMatch(
  opponent: string,
  points: readonly number[],
  ourTimes: readonly number[],
  itsTimes: readonly number[],
): void {
  const count = (value: number): number => points.filter((point) => point === value).length;
  report(
    `against ${opponent}`,
    `${(100 * mean(points)).toFixed(1)}%: ${count(1)} won, ${count(0.5)} drawn, ${count(0)} lost`,
  );
  for (const [name, times] of Object.entries({ our: ourTimes, its: itsTimes }))
    report(
      `${name} mean and longest move, of ${times.length}`,
      `${mean(times).toFixed(0)} ms, ${times.reduce((most, ms) => Math.max(most, ms)).toFixed(0)} ms`,
    );
}
