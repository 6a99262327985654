import { expect, test } from 'vitest';
import { steppingControl } from '../../testing/control';
import { stateOf } from '../../testing/records';
import { answerDrawOffer } from './draw-offer';

/** No five fits into what is left of this board. */
const DEAD = Array.from({ length: 15 }, (_, row) =>
  row === 7 ? 'OOXX.OXXO.XXOOX' : 'XXOOXXOOXXOOXXOOX'.slice(2 * (row % 2)).slice(0, 15),
);
const POSITIONS = {
  even: { start: { board: DEAD, toMove: 'black' } },
  losing: { moves: 'h8 a1 i8 a3 j8 a5'.split(' ') },
  winning: { moves: 'a1 h8 a3 i8 a5 j8 o1 k8'.split(' ') },
};
const answer = (position, turns, msLeft = { offerer: Infinity, computer: Infinity }) =>
  answerDrawOffer(
    { state: { ...stateOf({ game: 'gomoku', ...POSITIONS[position] }), turns }, msLeft },
    steppingControl(),
  );

test.each([
  ['losing', 29, 'tooEarly'],
  ['losing', 30, 'accepted'],
  ['even', 59, 'declined'],
  ['even', 60, 'accepted'],
  ['winning', 200, 'declined'],
])('where the computer is %s after %i moves, the offer is %s', (position, turns, expected) => {
  expect(answer(position, turns)).toBe(expected);
});

test('a draw is no way out of time trouble', () => {
  expect(answer('even', 60, { offerer: 5000, computer: 40_000 })).toBe('declined');
  expect(answer('even', 60, { offerer: 5000, computer: 4000 })).toBe('accepted');
});
