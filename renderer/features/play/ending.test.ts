import { expect, test } from 'vitest';
import { readyToClear } from '#shared/blocks/testing/script';
import { GOMOKU_WIN, matchOf } from '#shared/testing/matches';
import { scoredLinesGame } from '#shared/testing/records';
import { inEnglish } from '#shared/text/translator';
import { describeGamesSoFar, endingOf } from './ending';

/** The ending, with its phrases in English. */
function told(fields, placing = 2, comparison = {}) {
  const ending = endingOf(
    matchOf(fields),
    placing,
    comparison && { best: null, hasRivals: true, streak: 1, ...comparison },
  );
  return Object.fromEntries(
    Object.entries(ending).map(([name, value]) => [name, value?.key ? inEnglish(value) : value]),
  );
}

const gomoku = (players, meta = {}) => ({ game: 'gomoku', meta: { players, ...meta }, moves: GOMOKU_WIN });
const LINES = { game: 'lines', ...scoredLinesGame() };
const SCORE = matchOf(LINES).state.score;
const SPRINT = {
  game: 'blocks',
  rules: { mode: 'sprint', goal: 1, gravity: 'off' },
  start: readyToClear(1),
  moves: [[5000, '+hard']],
};
const lostRound = (meta) => ({
  game: 'blocks',
  rules: { mode: 'versus', opponent: { level: 2, wins: 2 } },
  meta: { players: [{}, { level: 2 }], ...meta },
  moves: [[9, 'resign']],
});

test.each([
  ['You win', gomoku([{}, { level: 2 }])],
  ['The computer wins', gomoku([{ level: 2 }, {}])],
  ['Black wins', gomoku([{}, {}])],
  ['Black wins', gomoku([{}, { level: 2 }], { watched: true })],
  ['Ann wins', gomoku([{ name: 'Ann' }, { name: 'Bob' }])],
  ['Draw', { game: 'gomoku', moves: ['h8', 'draw'] }],
  ['Finished', SPRINT],
  ['Time is up', { game: 'blocks', rules: { mode: 'ultra', gravity: 'off' }, moves: [[120_001, 'tick']] }],
  ['Game over', LINES],
])('the title is %s', (title, fields) => {
  expect(told(fields).title).toBe(title);
});

test.each([
  [LINES, SCORE + 120, '120 points short of your best', null],
  [LINES, SCORE, 'Level with your best', null],
  [LINES, SCORE - 1, '1 point more than your best', 'Personal best'],
  [SPRINT, 6330, '1.3 s faster than your best', 'Personal best'],
  [SPRINT, 4988, '0.012 s slower than your best', null],
  [gomoku([{}, { level: 2 }]), 13, 'Your quickest win yet, by 4 moves', 'You win'],
])('the gap to the best is told in its unit, case %#', (fields, best, gap, recordTitle) => {
  expect(told(fields, 2, { best })).toMatchObject({ gap, recordTitle });
});

test('a first place is a record only if it beat something', () => {
  expect(told(LINES, 1).recordTitle).toBe('New record');
  expect(told(LINES, 1, null).recordTitle).toBeNull();
  expect(told(LINES, 1, { hasRivals: false })).toMatchObject({
    recordTitle: null,
    gap: 'Your first result. Now beat it!',
  });
  expect(told({ game: 'lines', moves: ['resign'] }, 'noResult', { hasRivals: false })).toMatchObject({
    recordTitle: null,
    score: null,
    gap: null,
  });
});

test('an unranked game keeps its score, and is compared with nothing', () => {
  expect(told(LINES, 'assisted', { best: 1 })).toMatchObject({
    score: { value: SCORE },
    recordTitle: null,
    gap: null,
    placing: expect.stringContaining('Not ranked'),
  });
  expect(told(gomoku([{}, { level: 2 }]), 'assisted', { streak: 3 }).suggestion).toBeNull();
});

test('a streak suggests another level of the built-in engine alone', () => {
  expect(told(lostRound({ wins: [0, 1] }), 'tallied', { streak: 3 }).suggestion.level).toBe(1);
  expect(told(gomoku([{}, { name: 'X', level: 8, outside: true }]), 2, { streak: 3 }).suggestion).toBeNull();
});

test('rounds show who won each, unless that was not noted', () => {
  expect(told(lostRound(), 'noResult')).toMatchObject({
    kind: 'lost',
    title: 'Round lost',
    placing: null,
    rounds: { wins: [0, 1], winners: [1] },
  });
  expect(told(lostRound({ wins: [1, 1], roundWinners: [1, 0] }), 'tallied')).toMatchObject({
    title: 'The computer wins',
    rounds: { wins: [1, 2], winners: [1, 0, 1] },
  });
  expect(told(lostRound({ wins: [1, 1] }), 'tallied').rounds).toMatchObject({ wins: [1, 2], winners: [] });
});

test('a tally is told without its zeroes, and not after a single game', () => {
  const told = (tally) =>
    describeGamesSoFar(tally, ['won', 'black', 'draw', 'lost']).map((part) => inEnglish(part));
  expect([{ lost: 1 }, { won: 2, draw: 0, lost: 1 }, { black: 1, draw: 1 }].map(told)).toEqual([
    [],
    ['2 wins', '1 loss'],
    ['1 win for Black', '1 draw'],
  ]);
});
