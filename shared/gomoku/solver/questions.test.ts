import { expect, test } from 'vitest';
import puzzles from '../../../assets/puzzles/gomoku.json' with { type: 'json' };
import { steppingControl } from '../../testing/control';
import { stateOf } from '../../testing/records';
import { names, played, withStones } from '../testing/positions';
import { answerQuestion } from './questions';
import sample from './wins-sample.json' with { type: 'json' };

const ask = (state, wanted, threats, ms = 1e6, control = {}) =>
  answerQuestion({ state, question: { wanted, threats }, ms }, steppingControl(control));
const fork = (toMove) => withStones('freestyle', 'e8 f8 h7 h9', 'a1 a15 o1 o15', toMove);

test('a win is the shortest, and runs to the five', () => {
  for (const { moves, goal } of puzzles.slice(0, 40).filter((_, index) => index % 8 === 7)) {
    const state = stateOf({ game: 'gomoku', moves });
    const { win } = ask(state, 'win', 'threes');
    expect([win.moves, win.isShortest, played(state, win.cells).ending.reason]).toEqual([
      goal.turns,
      true,
      'five',
    ]);
  }
});

test('a win that does not exist is none, and one that the time did not reach is unknown', () => {
  expect(ask(fork('black'), 'win', 'fours').win).toBe('none');
  const hurried = sample
    .filter(({ needsQuietMove }) => !needsQuietMove)
    .map(({ moves }) => ask(stateOf({ game: 'gomoku', moves: moves.split(' ') }), 'win', 'threes', 0).win);
  expect(hurried).toContain('unknown');
  expect(hurried).not.toContain('none');
});

test('defences are to the VCF if one is threatened, and else to the VCT', () => {
  const three = ask(withStones('freestyle', 'f8 g8 h8', 'a1 o1', 'white'), 'defences', 'fours');
  expect([three.threats, three.win.moves, three.defences.holding.length]).toEqual(['fours', 2, 2]);
  const shares = [];
  const { threats, defences } = ask(fork('white'), 'defences', 'fours', 1e6, {
    report: ({ share }) => shares.push(share),
  });
  expect([threats, defences.undecided]).toEqual(['threes', []]);
  expect(names(defences.holding.map(({ cells }) => cells[0]))).toContain('h8');
  expect(shares.at(-1)).toBeGreaterThan(shares[0]);
  expect(ask(fork('black'), 'defences', 'fours').win).toBe('none');
});

test('a win that rests on a foul names it, and another win names none', () => {
  const trap = withStones('renju', 'g8 h8 i9 i10 d3', 'e4 f5 g6', 'white');
  expect(ask(trap, 'win', 'fours').trap).toEqual({ point: 'i8', foul: 'doubleThree' });
  expect(ask(fork('black'), 'win', 'threes').trap).toBeUndefined();
});
