import { expect, test } from 'vitest';
import { loadEngine } from '../games';
import { phrase } from '../text/phrase';
import { challengeOf, DAILY_GAMES, dailyRulesOf, streakOf } from './daily';
import { medalOf } from './medals';

const medal = (game, target, values) =>
  medalOf(dailyRulesOf(game).goals(target), phrase('lines.result', values));

test('a score earns the best medal whose goal it reaches', () => {
  const medals = [null, 'bronze', 'silver', 'silver', 'gold'];
  expect([3499, 3500, 17_500, 70_122, 70_123].map((score) => medal('blocks', 70_123, { score }))).toEqual(
    medals,
  );
  expect([108, 110, 380, 1088, 1090].map((score) => medal('lines', 1090, { score }))).toEqual(medals);
});

test('in Gomoku a long defence earns bronze, a win silver, and one as quick as the engine’s gold', () => {
  const results = [
    ['lost', 12],
    ['lost', 24],
    ['draw', 60],
    ['won', 21],
    ['won', 19],
  ];
  expect(results.map(([winner, turns]) => medal('gomoku', 19, { winner, turns }))).toEqual([
    null,
    'bronze',
    'bronze',
    'silver',
    'gold',
  ]);
});

test.each(DAILY_GAMES)('the target of %s depends on no clock, and on no earlier search', async (game) => {
  const { tasks } = await loadEngine(game);
  const targetOf = (day, msPerReading) => {
    let time = 0;
    const control = { now: () => (time += msPerReading), isStopped: () => false };
    return tasks.dailyTarget(challengeOf(game, day), control);
  };
  const first = targetOf('2026-12-25', 0);
  targetOf('2026-12-26', 0);
  expect(first).toBeGreaterThan(0);
  expect(targetOf('2026-12-25', 60_000)).toBe(first);
});

test('a challenge that was begun after its day does not mend the streak', () => {
  const streak = (late) =>
    streakOf(
      {
        dailies: {
          '2027-01-01': { lines: {} },
          '2027-01-02': { lines: { late } },
          '2027-01-03': { lines: {} },
        },
      },
      new Date(2027, 0, 3),
    );
  expect([streak(undefined), streak(true)]).toEqual([3, 1]);
});
