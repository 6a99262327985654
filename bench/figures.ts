export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor((values.length * percent) / 100))
  ];
}

export function report(label: string, figure: string): void {
  console.log(`  ${label.padEnd(66)} ${figure}`);
}

/** How many milliseconds some work takes. */
export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
