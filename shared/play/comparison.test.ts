import { expect, test } from 'vitest';
import { compareWithEarlier, suggestLevel } from './comparison';

/** Compares the last of these games, which are in the order of play. */
function compareLast(...games) {
  const entries = games.map((fields, index) => ({
    game: 'gomoku',
    id: `id-${index}`,
    key: `key-${index}`,
    date: new Date(index * 1000).toISOString(),
    profile: 'first',
    subject: { level: 2 },
    ...fields,
  }));
  return compareWithEarlier(entries.at(-1), entries.toReversed());
}

const points = (value, fields = {}) => ({ result: { value, unit: 'points' }, ...fields });
const [won, lost, draw] = ['won', 'lost', 'draw'].map((tally) => ({ tally }));

test('the best is the highest earlier score or the shortest earlier time', () => {
  expect(compareLast(points(90), points(120), points(30), points(500)).best).toBe(120);
  const times = [900, 1200, 30].map((value) => ({ result: { value, unit: 'ms' } }));
  expect(compareLast(...times).best).toBe(900);
});

test('games with help, of other rules or of another game are no best and no rivals', () => {
  const others = [{ marking: 'assisted' }, { subject: { level: 3 } }, { game: 'lines' }];
  expect(compareLast(...others.map((fields) => points(99, fields)), points(5))).toMatchObject({
    best: null,
    hasRivals: false,
  });
});

test("another profile's result is a rival, but not the player's best", () => {
  expect(compareLast(points(99, { profile: 'bob' }), points(5))).toMatchObject({
    best: null,
    hasRivals: true,
  });
});

test('an ending that was taken back is not the one to beat', () => {
  expect(compareLast(points(10), points(50), points(60, { branchOf: 'id-1' })).best).toBe(10);
});

test.each([
  ['the same outcome', 3, [lost, won, won, won]],
  ['a draw', 1, [won, won, draw, won]],
  ['another level', 1, [won, won, { ...won, subject: { level: 3 } }, won]],
  [
    'a round, a daily, help and other people',
    2,
    [
      won,
      {},
      { ...lost, daily: '2027-01-01' },
      { ...lost, marking: 'assisted' },
      { ...lost, profile: 'bob' },
      won,
    ],
  ],
  ['a daily at its end', 0, [won, won, { ...won, daily: '2027-01-01' }]],
])('with %s, the streak is %i', (_, streak, games) => {
  expect(compareLast(...games).streak).toBe(streak);
});

test('a level is suggested ever more rarely, and only one that exists', () => {
  const streaks = Array.from({ length: 20 }, (_, index) => index);
  expect(streaks.filter((streak) => suggestLevel(2, 'won', streak) === 3)).toEqual([3, 6, 12]);
  expect(suggestLevel(2, 'lost', 3)).toBe(1);
  expect([suggestLevel(9, 'won', 3), suggestLevel(1, 'lost', 3), suggestLevel(2, 'draw', 3)]).toEqual([
    null,
    null,
    null,
  ]);
});
