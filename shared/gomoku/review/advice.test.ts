import { expect, test } from 'vitest';
import { pointName } from '../../core/grid';
import { steppingControl } from '../../testing/control';
import { stateOf } from '../../testing/records';
import { inEnglish } from '../../text/translator';
import { gomokuEngine } from '../engine-module';
import { movesToWin } from '../engine/scores';

const gameOf = (moves, rules = {}) => ({ game: 'gomoku', rules, moves: moves.split(' ') });

test.each([
  ['h8 g8 i8 a1 j8 a15 k8 o1', {}, /^Play l8 to make five in a row\.$/],
  [
    'g8 a1 f8 a15 h7 o15 h6 o1',
    {},
    /^Play \w+ to make two lines of three with free ends, and win in 3 moves\.$/,
  ],
  ['h8 g8 i8 g7 j8 g9 k8', {}, /^Play l8 to block the line of four\.$/],
  ['h8 h7 i9 i7 j10', {}, /^Play (g7|k11) to block the line of three while both its ends are free\.$/],
  ['h8 g6 g8 f5 d3 e4 i9 m13 i10', { name: 'renju' }, /^Play h7: .* i8, which is forbidden\.$/],
  ['h8 h9 i10', { opening: 'swap2' }, /^(Take|Add) .*: the engine/],
])('the hint after %s gives its reason', (moves, rules, why) => {
  const advice = gomokuEngine.tasks.hint(
    { state: stateOf(gameOf(moves, rules)), seed: 1, ms: 100 },
    steppingControl(),
  );
  expect(inEnglish(advice.why)).toMatch(why);
});

test.each([
  ['h9 i8 g10 h10 g8 j9', 1],
  ['h9 i8 g10 h10 g8 j9 g9', -1],
])(
  "after %s the analysis board's forced lines run to the five, in as many moves as they say",
  (moves, sign) => {
    const game = gameOf(moves);
    let lines = [];
    const forced = () => lines.filter(({ score }) => movesToWin(score) !== null);
    const control = steppingControl({
      now: () => 0,
      report: (result) => (lines = result.lines),
      isStopped: () => forced().length > 0,
    });
    gomokuEngine.tasks.analyse({ state: stateOf(game) }, control);
    expect(forced()).not.toEqual([]);
    for (const { cells, score } of forced()) {
      const { ending } = stateOf({
        ...game,
        moves: [...game.moves, ...cells.map((cell) => pointName(cell, 15))],
      });
      expect(ending).toMatchObject({ winner: 'black', reason: 'five' });
      expect(movesToWin(score)).toBe(sign * Math.ceil(cells.length / 2));
    }
  },
);

test('solve tells a win from none, and finds none in a finished game', () => {
  const solve = (moves) => gomokuEngine.solve(stateOf(gameOf(moves)), {}, () => false);
  expect(solve('h8 g8 i8 a1 j8 a15 k8 o1')).toEqual({ result: 'win', line: ['l8'] });
  expect(solve('h8 h9')).toEqual({ result: 'none', line: [] });
  expect(solve('h8 g8 i8 a1 j8 a15 k8 o1 l8').result).toBe('none');
});
