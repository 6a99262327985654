import { expect, test } from 'vitest';
import { LEVELS } from '../../../core/thinking';
import { steppingControl } from '../../../testing/control';
import { stateOf } from '../../../testing/records';
import { inEnglish } from '../../../text/translator';
import { gomokuHint } from '../../review/hint';
import { gomoku } from '../../rules/game';
import { openingIdOf } from '../../rules/openings/names';
import { isInOpening } from '../../rules/position';
import { gomokuMove } from '../tasks';

const after = (opening, moves, size = 15) =>
  stateOf({
    game: 'gomoku',
    rules: { name: 'renju', opening, size },
    moves: moves.split(' ').filter(Boolean),
  });
const moveAt = (state, { level = 4, seed = 1, ms = 10_000 } = {}) =>
  gomokuMove({ state, level, seed, ms }, steppingControl());

function finishOpening(state, options) {
  while (isInOpening(state)) gomoku.play(state, moveAt(state, options), null);
  return state;
}

test.each(['rif', 'yamaguchi', 'soosyrv8', 'taraguchi10'])(
  'it finishes %s legally, even with no time',
  (opening) => {
    for (const level of [1, 5, 8])
      expect(finishOpening(after(opening, '', 9), { level, seed: level, ms: 0 }).turns).toBe(5);
  },
);

test('it finds as many different offers as a symmetric position has', () => {
  expect(finishOpening(after('yamaguchi', 'e5 f6 d4 declare:38 keep g7', 9), { ms: 0 }).turns).toBe(5);
});

test.each([
  ['rif', 'h8 h9 i9', 'swap'],
  ['rif', 'h8 i9 f6', 'keep'],
  ['soosyrv8', 'h8 h9 i9 keep a1 declare:2', 'keep'],
  ['soosyrv8', 'h8 i9 f6 keep i8 declare:8', 'swap'],
  ['taraguchi10', 'h8 keep h9 keep i9 keep e5 keep g7', 'swap'],
  ['rif', 'h8 h9 i9 keep g7 offer:i8 offer:a1', 'pick:a1'],
  ['soosyrv8', 'h8 h9 i9 keep a1', 'declare:8'],
])('in %s after "%s" it plays %s', (opening, moves, move) => {
  expect(moveAt(after(opening, moves), { level: 5 })).toBe(move);
});

test('in Taraguchi-10 it answers a bad fourth move with ten offers', () => {
  expect(moveAt(after('taraguchi10', 'h8 keep h9 keep i9 keep e5'), { level: 5 })).toMatch(/^offer:/);
});

test('its openings vary, and under RIF it avoids those that win outright', () => {
  const ids = (opening) =>
    new Set(
      LEVELS.map((seed) => {
        const state = after(opening, '');
        while (state.turns < 3) gomoku.play(state, moveAt(state, { seed }), null);
        return openingIdOf(state.firstCells, 15);
      }),
    );
  expect(ids('soosyrv8').size).toBeGreaterThan(3);
  expect([...ids('rif')].filter((id) => ['D4', 'D6', 'I6', 'I7', 'I13'].includes(id))).toEqual([]);
});

test('a hint marks the point to pick, and says that it is a pick', () => {
  const state = after('rif', 'h8 h9 i9 keep g7 offer:i8 offer:a1');
  const { turn, why } = gomokuHint({ state, seed: 1, ms: 50 }, steppingControl());
  expect([turn, inEnglish(why)]).toEqual(['a1', expect.stringMatching(/^Pick a1/)]);
});
