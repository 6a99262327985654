import { expect, test } from 'vitest';
import { pointName } from '#shared/core/grid';
import { stateOf } from '#shared/testing/records';
import { unstoppableThreat } from './unstoppable';

const OPEN_FOUR = 'a1 e8 a3 f8 a5 g8 a7 h8';

test.each([
  ['an open four', OPEN_FOUR, 2, ['d8', 'i8']],
  ['nothing at a higher level', OPEN_FOUR, 4, []],
  ['no four that can be blocked', 'd8 e8 a3 f8 a5 g8 a7 h8', 2, []],
  ['nothing while the player can still win', 'a1 e8 a2 f8 a3 g8 a4 h8', 2, []],
])('a beginner is shown %s', (_, moves, level, points) => {
  const state = stateOf({ game: 'gomoku', moves: moves.split(' ') });
  const shown = unstoppableThreat(state, { players: [{}, { level }] });
  expect(shown.map((cell) => pointName(cell, 15))).toEqual(points);
});
