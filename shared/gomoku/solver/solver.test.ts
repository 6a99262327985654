import { describe, expect, test } from 'vitest';
import puzzles from '../../../assets/puzzles/gomoku.json' with { type: 'json' };
import { createRandom, randomInt } from '../../core/random';
import { stateOf } from '../../testing/records';
import { isLegal } from '../engine/searcher';
import { positionOf } from '../engine/tasks';
import { RULE_NAMES } from '../rules/rules';
import { colorOf, EMPTY } from '../rules/stones';
import { names, played, withStones } from '../testing/positions';
import { Solver } from './solver';
import sample from './wins-sample.json' with { type: 'json' };

const solver = new Solver();
const after = (moves, name = 'freestyle') =>
  stateOf({ game: 'gomoku', rules: { name }, moves: moves.split(' ') });
const solve = (state, options = {}) => solver.findWin(positionOf(state), options);

test('a fork of two threes is a win by threes, and none by fours', () => {
  const state = after('g8 a1 f8 a15 h7 o15 h6 o1');
  expect(solve(state)).toMatchObject({ result: 'win', moves: 3 });
  expect(solve(state, { threats: 'fours' }).result).toBe('none');
  expect(solve(state, { maxMoves: 2 }).result).toBe('none');
});

test("the defender's fours count, though they only delay the win", () => {
  expect(solve(after('g8 a1 f8 a3 h7 a5 h6 o1')).moves).toBeGreaterThan(3);
});

test('a counter-four that also blocks refutes a four and three', () => {
  const [black, white] = ['e8 f8 g8 h9 h10', 'd8 a1'];
  const options = { threats: 'fours' };
  expect(solve(withStones('freestyle', black, white), options).moves).toBe(3);
  expect(solve(withStones('freestyle', black, `${white} i7 i6 i5`), options).result).toBe('none');
});

test('each rule set has its own idea of a five', () => {
  const movesUnder = (black, white) =>
    RULE_NAMES.map((name) => solve(withStones(name, black, white), { maxMoves: 1 }).result);
  expect(RULE_NAMES).toEqual(['freestyle', 'standard', 'renju', 'caro']);
  expect(movesUnder('e8 f8 g8 i8 j8', 'a1')).toEqual(['win', 'none', 'none', 'none']);
  expect(movesUnder('e8 f8 g8 i8', 'd8 j8')).toEqual(['win', 'win', 'win', 'none']);
});

test('in renju, a four that must be blocked on a forbidden point wins, and the line ends on the foul', () => {
  const trap = (name) => withStones(name, 'g8 h8 i9 i10 d3', 'e4 f5 g6', 'white');
  const win = solve(trap('renju'), { threats: 'fours' });
  expect([names(win.cells), win.moves]).toEqual([['h7', 'i8'], 2]);
  expect(played(trap('renju'), win.cells).ending.reason).toBe('doubleThree');
  expect(solve(trap('standard'), { threats: 'fours' }).result).toBe('none');
});

test('it lists every defence to a threat', () => {
  const { holding, unknown } = solver.defences(positionOf(after('f8 a1 g8 o1 i8')), { threats: 'fours' });
  expect([names(holding).sort(), unknown]).toEqual([['e8', 'h8', 'j8'], []]);
});

test('a search that is cut short claims nothing', () => {
  const state = after(sample.find(({ needsQuietMove }) => needsQuietMove).moves);
  expect(solve(after(sample[1].moves), { nodes: 1 }).result).toBe('unknown');
  expect(solve(state, { quietMoves: true, shouldStop: () => true }).result).not.toBe('win');
});

describe('against a search of every move under the rules', () => {
  const SIZE = 9;
  const legalCells = (state) => [...state.board.keys()].filter((cell) => isLegal(positionOf(state), cell));
  const winsAtOnce = (state) =>
    legalCells(state).some((cell) => played(state, [cell]).ending?.reason === 'five');

  function crowdedPosition(name, random) {
    let state = stateOf({ game: 'gomoku', rules: { name, size: SIZE } });
    for (let stones = 18 + randomInt(random, 14); stones > 0; stones--) {
      const cell = (1 + randomInt(random, 7)) * SIZE + 1 + randomInt(random, 7);
      if (state.board[cell] === EMPTY && !played(state, [cell]).ending) state = played(state, [cell]);
    }
    return state;
  }

  test.each(RULE_NAMES)('%s: it finds a win in two exactly where there is one', (name) => {
    const random = createRandom(3);
    const results = new Set();
    for (let count = 0; count < 12; count++) {
      const state = crowdedPosition(name, random);
      const losesAtOnce = (next) =>
        legalCells(next).every((reply) => {
          const last = played(next, [reply]);
          return !last.ending && winsAtOnce(last);
        });
      const wins = winsAtOnce(state) || legalCells(state).some((cell) => losesAtOnce(played(state, [cell])));
      results.add(wins);
      expect(solve(state, { maxMoves: 2 }).result).toBe(wins ? 'win' : 'none');
    }
    expect(results.size).toBe(2);
  });

  test.each(RULE_NAMES)(
    '%s: a line ends in the win, and no reply along it escapes or lasts longer',
    (name) => {
      const random = createRandom(4);
      let longWins = 0;
      for (let count = 0; count < 40; count++) {
        const state = crowdedPosition(name, random);
        const { result, cells, moves } = solve(state, { nodes: 2000, maxMoves: 5 });
        if (result !== 'win') continue;
        if (moves > 2) longWins++;
        expect(played(state, cells).ending.winner).toBe(colorOf(state.toMove));
        for (let ply = 1; ply < cells.length; ply += 2) {
          const threatened = played(state, cells.slice(0, ply));
          const maxMoves = moves - (ply + 1) / 2;
          for (const reply of legalCells(threatened)) {
            const next = played(threatened, [reply]);
            expect(next.ending ?? solve(next, { maxMoves, shorteningNodes: 0 }).result).toBe('win');
          }
        }
      }
      expect(longWins).toBeGreaterThan(2);
    },
  );
});

function expectWin(state) {
  const { cells } = solve(state, { quietMoves: true, nodes: 600_000, shorteningNodes: 0 });
  expect(played(state, cells).ending).toMatchObject({ winner: colorOf(state.toMove), reason: 'five' });
}

test("a sample of another engine's wins is proved, with a quiet move where threats are not enough", () => {
  for (const { moves, needsQuietMove } of sample) {
    expectWin(after(moves));
    if (needsQuietMove) expect(solve(after(moves)).result).toBe('none');
  }
});

test("each puzzle's win takes exactly as many moves as its goal says", () => {
  for (const { id, moves, goal } of puzzles) {
    const results = [goal.turns - 1, goal.turns].map(
      (maxMoves) => solve(after(moves.join(' ')), { maxMoves, shorteningNodes: 0 }).result,
    );
    expect(results, id).toEqual(['none', 'win']);
  }
});
