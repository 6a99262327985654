import { expect, test } from 'vitest';
import { axisTop, timeAxisTop, trendOf } from './trend';

test('a trend needs three games, and rises through the ups and downs of a rising series', () => {
  expect(trendOf([1, 2])).toEqual([]);
  const trend = trendOf(Array.from({ length: 40 }, (_, game) => game + (game % 2) * 6));
  expect(trend).toEqual(trend.toSorted((first, second) => first - second));
  for (const value of trendOf([5, 5, 5, 5])) expect(value).toBeCloseTo(5);
});

test('an axis ends on a round number', () => {
  expect([0, 1.42, 100, 101, 13_984, 950].map(axisTop)).toEqual([1, 2, 100, 200, 20_000, 1000]);
  expect([31_000, 60_000, 61_000, 290_000].map(timeAxisTop)).toEqual([40_000, 60_000, 120_000, 360_000]);
});
