import { expect, test } from 'vitest';
import { recordOf, stateOf } from '../../testing/records';
import { inEnglish } from '../../text/translator';
import { readSgf } from '../formats/sgf-reader';
import { writeSgf } from '../formats/sgf-writer';
import { describeClock, nearestClock } from './clock';
import { gomoku } from './game';

const throughSgf = (record) => readSgf(writeSgf(record))[0]();

test('an agreed draw ends the game, is tallied, and survives SGF', () => {
  const record = recordOf({ game: 'gomoku', moves: ['h8', 'h9', 'draw'] });
  const state = stateOf(throughSgf(record));
  expect([inEnglish(gomoku.describeResult(state, {})), gomoku.standing(state, {}).tally]).toEqual([
    'Draw by agreement after 2 moves',
    'draw',
  ]);
  expect(writeSgf(record)).toContain('RE[0]');
});

test('unmarked fouls have a score table of their own and survive SGF, and other records do not mention them', () => {
  const record = recordOf({ game: 'gomoku', rules: { name: 'renju', unmarkedFouls: true } });
  const tableOf = (rules) =>
    gomoku.describeLeaderboard(gomoku.leaderboardKey(rules, {})).map((part) => inEnglish(part));
  expect(tableOf(throughSgf(record).rules)).toContain('Fouls lose');
  expect(tableOf({ ...record.rules, name: 'caro' })).not.toContain('Fouls lose');
  expect(gomoku.readRules({ name: 'renju' })).not.toHaveProperty('unmarkedFouls');
});

test.each([
  [45, 0, '45 s + 0 s'],
  [90, 3, '1 min 30 s + 3 s'],
  [600, 5, '10 min + 5 s'],
  [5400, 30, '1 h 30 min + 30 s'],
  [7201, 90, '2 h 1 s + 90 s'],
])('a clock of %i and %i seconds reads "%s"', (seconds, increment, label) => {
  expect(inEnglish(describeClock({ seconds, increment }))).toBe(label);
});

test('a typed clock is brought within the rules', () => {
  expect([
    nearestClock({ seconds: 0, increment: -1 }),
    nearestClock({ seconds: 1e9, increment: 2.6 }),
  ]).toEqual([
    { seconds: 1, increment: 0 },
    { seconds: 86_400, increment: 3 },
  ]);
});
