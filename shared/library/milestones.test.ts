import { expect, test } from 'vitest';
import { summarise } from '../core/summary';
import { GAMES } from '../games';
import { recordOf } from '../testing/records';
import { milestonesOf, replayWithFeats, shareOf } from './milestones';

const linesGame = (day, score, fields = {}) => ({
  game: 'lines',
  key: `game${day}`,
  date: `2026-12-${day}T12:00:00Z`,
  profile: 'first',
  turns: 50,
  subject: {},
  result: { value: score, unit: 'points' },
  ...fields,
});
const find = (entries, id) => milestonesOf(entries, 'first').find((milestone) => milestone.id === id);

test('the first game to reach a goal earns it, and an open one keeps the best so far', () => {
  const games = [linesGame(13, 250), linesGame(12, 100), linesGame(11, 98), linesGame(14, 20)];
  expect(find(games, 'score100').earned).toMatchObject({ game: 'lines', key: 'game12' });
  expect([find(games, 'score500').earned, shareOf(find(games, 'score500'))]).toEqual([null, 0.5]);
});

test.each([{ marking: 'imported' }, { marking: 'assisted' }, { undone: true }, { profile: 'other' }])(
  'a game with %j counts for nothing',
  (fields) => {
    const counted = milestonesOf([linesGame(11, 5000, fields)], 'first').filter(
      ({ value }) => value !== null,
    );
    expect(counted).toEqual([]);
  },
);

test('days are counted once each, and a game that was given up at once is not counted', () => {
  const games = [linesGame(11, 10), linesGame(11, 10, { key: 'b' }), linesGame(12, 0, { turns: 1 })];
  expect(['days', 'games', 'everyGame'].map((id) => find(games, id).value)).toEqual([1, 2, 1]);
});

test('a time must get down to its goal, under the usual rules', () => {
  const sprint = (ms, custom) =>
    find([linesGame(11, ms, { game: 'blocks', subject: { mode: 'sprint', goal: 40, ...custom } })], 'sprint');
  expect([sprint(240_000), sprint(119_000), sprint(119_000, { fall: 'off' })].map(shareOf)).toEqual([
    0.5, 1, 0,
  ]);
});

test('a replay finds the feats of each game', () => {
  const featsOf = (record) => replayWithFeats(recordOf(record)).feats;
  const board = ['111.111..', '...1.....', ...Array(6).fill('.........'), '2........'];
  expect(featsOf({ game: 'lines', start: { board }, moves: ['d8-d9'] })).toEqual({ clear: 7 });
  const start = { board: ['XXX....XXX'], queue: 'I' };
  expect(featsOf({ game: 'blocks', start, moves: [[0, '+hard']] })).toEqual({
    clear: 1,
    lines: 1,
    perfect: 1,
  });
});

test('a win as white counts for the player, and the computer’s does not', () => {
  const moves = 'a1 h8 a3 h9 a5 h10 a7 h11 a9 h12'.split(' ');
  const earns = (players) => {
    const record = recordOf({ game: 'gomoku', moves, meta: { players } });
    const { state, feats } = replayWithFeats(record);
    return find([{ ...summarise(GAMES.gomoku, record, state), feats }], 'white').earned !== null;
  };
  expect([earns([{ level: 3 }, {}]), earns([{}, { level: 3 }])]).toEqual([true, false]);
});
