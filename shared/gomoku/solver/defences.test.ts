import { describe, expect, test } from 'vitest';
import { createRandom, randomInt } from '../../core/random';
import { stateOf } from '../../testing/records';
import { positionOf } from '../engine/tasks';
import { RULE_NAMES } from '../rules/rules';
import { colorOf, EMPTY } from '../rules/stones';
import { bruteForce } from '../testing/brute-force';
import { names, played, withStones } from '../testing/positions';
import { findDefences } from './defences';

function linesOf(state, threats = 'fours') {
  const { holding, undecided } = findDefences(positionOf(state), { threats });
  expect(undecided).toEqual([]);
  return holding.map(({ kind, cells }) => `${kind} ${names(cells).join(' ')}`).sort();
}

test('a broken three has three blocks', () => {
  const state = withStones('freestyle', 'f8 g8 i8', 'a1 o1', 'white');
  expect(linesOf(state)).toEqual(['stops e8', 'stops h8', 'stops j8']);
});

test('a four that leaves the threat is listed with the block that must follow it', () => {
  const lines = linesOf(withStones('freestyle', 'f8 g8 h8', 'a1 a2 a3', 'white'));
  expect(lines).toEqual([
    expect.stringMatching(/^postpones a4 a5 [ei]8$/),
    expect.stringMatching(/^postpones a5 a4 [ei]8$/),
    'stops e8',
    'stops i8',
  ]);
});

test('a four that only delays the loss is no defence', () => {
  expect(linesOf(withStones('freestyle', 'f8 g8 h8 k3 k4 k5', 'a1 a2 a3', 'white'))).toEqual([]);
});

test('two threes are met by a four that blocks one, and then a block of the other', () => {
  const lines = linesOf(withStones('freestyle', 'f8 g8 h8 m3 m4 m5 e12', 'e9 e10 e11', 'white'));
  expect(lines).toContainEqual(expect.stringMatching(/^postpones e8 e7 m[26]$/));
  expect(lines.filter((line) => line.startsWith('stops'))).toEqual([]);
});

test('black cannot block on a forbidden point, and white defends by aiming a four at one', () => {
  const blocks = (name) => linesOf(withStones(name, 'i9 i10 j9 k10', 'f8 g8 h8'));
  // After e8, white's four at j8 can be blocked only on i8.
  expect([blocks('standard'), blocks('renju')]).toEqual([['stops e8', 'stops i8'], []]);
  const trap = withStones('renju', 'g8 h8 i9 i10 d3 m3 m4 m5', 'e4 f5 g6', 'white');
  expect(linesOf(trap)).toContain('wins h7');
});

test('a search that is stopped calls the rest undecided, and never lost', () => {
  const position = positionOf(withStones('freestyle', 'f8 g8 i8', 'a1 o1', 'white'));
  let decided = 0;
  const { holding, undecided, moves } = findDefences(position, {
    threats: 'fours',
    onProgress: () => decided++,
    shouldStop: () => decided === 2,
  });
  expect([moves, undecided.length]).toEqual([220, 218]);
  expect(names([...holding.map(({ cells }) => cells[0]), ...undecided])).toEqual(
    expect.arrayContaining(['e8', 'h8', 'j8']),
  );
});

describe('against a search of every move under the rules', () => {
  const SIZE = 9;
  const POSITIONS = Number(process.env.DEFENCE_POSITIONS ?? 0);

  /** Random stones, of which none makes a four but the last. */
  function randomPosition(name, stones, random) {
    let state = stateOf({ game: 'gomoku', rules: { name, size: SIZE } });
    for (let tries = 0; state.turns < stones && tries < 400; tries++) {
      const cell = randomInt(random, SIZE * SIZE);
      const next = state.board[cell] === EMPTY ? played(state, [cell]) : null;
      if (next && !next.ending && (next.turns === stones || !hasFour(next))) state = next;
    }
    return state;
  }

  function hasFour(state) {
    const again = { ...state, toMove: 3 - state.toMove };
    return [...state.board.keys()].some(
      (cell) => state.board[cell] === EMPTY && played(again, [cell]).ending?.reason === 'five',
    );
  }

  describe.each([
    { threats: 'fours', fewestStones: 42, count: POSITIONS || 8 },
    { threats: 'threes', fewestStones: 52, count: POSITIONS || 4 },
  ])('by $threats', ({ threats, fewestStones, count }) => {
    test.each(RULE_NAMES)('%s: the same moves hold, and each line ends with no threat', (name) => {
      const random = createRandom(7);
      const kinds = new Set();
      for (let found = 0; found < count;) {
        const state = randomPosition(name, fewestStones + randomInt(random, 10), random);
        const expected = bruteForce(positionOf(state), threats);
        if (!expected.isThreatened()) continue;
        found++;
        const { holding, undecided } = findDefences(positionOf(state), { threats });
        const firstMoves = holding.map(({ cells }) => cells[0]).sort((first, second) => first - second);
        expect([firstMoves, undecided], `${state.toMove} ${state.board.join('')}`).toEqual([
          expected.defences(),
          [],
        ]);
        for (const { kind, cells } of holding) {
          kinds.add(kind);
          const end = played(state, cells);
          if (end.ending) expect(end.ending.winner).toBe(colorOf(state.toMove));
          else
            expect(bruteForce({ ...positionOf(end), toMove: state.toMove }, threats).isThreatened()).toBe(
              false,
            );
        }
      }
      expect(kinds.size).toBeGreaterThan(1);
    });
  });
});
