// These tests run for every row of the table.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointName } from '../../../core/grid';
import { Problem } from '../../../core/problem';
import { randomInt, createRandom } from '../../../core/random';
import { stateOf } from '../../../testing/records';
import { gomoku } from '../game';
import { isInOpening, legalActions, mayPass, moveOnCell } from '../position';
import { RULE_NAMES } from '../rules';
import { OPENING_NAMES, OPENINGS } from './table';

const SIZE = 9;
const POINTS = Array.from({ length: SIZE * SIZE }, (_, cell) => pointName(cell, SIZE));
const MAX_OPENING_LENGTH = 50;

function legalMoves(state) {
  const { choices, zone } = legalActions(state);
  const cells = [...POINTS.keys()].filter((cell) => !state.board[cell] && zone?.(cell));
  return [...choices, ...cells.map((cell) => moveOnCell(state, cell))];
}

/** The states of a random game, up to a few moves after its opening. */
function randomStates(rules, seed) {
  const random = createRandom(seed);
  const states = [stateOf({ game: 'gomoku', rules: { ...rules, size: SIZE } })];
  while (states.filter((state) => !isInOpening(state)).length < 3) {
    expect(states.length).toBeLessThan(MAX_OPENING_LENGTH);
    const state = gomoku.clone(states.at(-1));
    const moves = legalMoves(state);
    gomoku.play(state, gomoku.readMove(moves[randomInt(random, moves.length)]), null);
    states.push(state);
  }
  return states;
}

/** The choices of all openings, so that each is also tried where it does not belong. */
function allChoices() {
  const states = OPENING_NAMES.flatMap((opening) =>
    Array.from({ length: 2 }, (_, seed) => randomStates({ opening }, seed)).flat(),
  );
  return [...new Set(states.flatMap((state) => legalActions(state).choices.slice(0, 3)))];
}

function accepts(state, move) {
  const copy = gomoku.clone(state);
  try {
    gomoku.play(copy, move, null);
    return true;
  } catch (error) {
    expect(error).toBeInstanceOf(Problem);
    expect(copy, `refusing ${move} changes nothing`).toEqual(state);
    return false;
  }
}

test.each(OPENING_NAMES)('%s accepts exactly its legal actions, and ends in normal play', (opening) => {
  const choices = allChoices();
  fc.assert(
    fc.property(fc.constantFrom(...RULE_NAMES), fc.nat(), (name, seed) => {
      for (const state of randomStates({ name, opening }, seed)) {
        const before = structuredClone(state);
        const legal = legalMoves(state);
        const tried = new Set([...legal, ...choices, ...POINTS, 'z1', 'offer:e5', 'offer:a1', 'pick:a1']);
        expect([...tried].filter((move) => accepts(state, move))).toEqual(legal);
        expect(accepts(state, 'pass')).toBe(mayPass(state));
        expect(state, 'playing on a clone leaves the original alone').toEqual(before);
      }
    }),
    // The tournament openings are long, and their own test tries many more games.
    { numRuns: OPENINGS[opening].isTournament ? 1 : 20 },
  );
});

test.each(OPENING_NAMES)('a player can resign at any step of %s, and then nothing is legal', (opening) => {
  for (const state of randomStates({ opening }, 1)) {
    gomoku.play(state, 'resign', null);
    expect(legalMoves(state)).toEqual([]);
  }
});
