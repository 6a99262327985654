import { expect, test } from 'vitest';
import { readPoint } from '../../../core/grid';
import { reportOf, stateOf } from '../../../testing/records';
import { LANGUAGES, loadTranslator } from '../../../text/translator';
import { describeOpening } from '../game';
import { symmetriesOf } from '../symmetry';
import { nameOfOpening, openingIdOf } from './names';

const translators = await Promise.all(LANGUAGES.map(loadTranslator));
const inChinese = await loadTranslator('zh-CN');

const cellsOf = (points, size = 15) => points.split(' ').map((point) => readPoint(point, size));
const game = (moves, rules = { name: 'renju' }, start = undefined) => ({
  game: 'gomoku',
  rules,
  start,
  moves: moves.split(' '),
});

test.each([
  ['h8 h9 h10', 'D1', 'Kansei'],
  ['h8 h9 i9', 'D4', 'Kagetsu'],
  ['h8 h9 h6', 'D11', 'Zuisei'],
  ['h8 h9 j6', 'D13', 'Yusei'],
  ['h8 i9 j10', 'I1', 'Chosei'],
  ['h8 i9 i7', 'I7', 'Hogetsu'],
  ['h8 g7 j10', 'I13', 'Suisei'],
])('%s is %s, %s, for the rest of the game', (moves, id, name) => {
  expect(reportOf(game(`${moves} a1 b1`)).namedOpening).toEqual({ id, name });
});

test('every start within the 5×5 has one of 26 ids under all eight symmetries, each with its own name', () => {
  const within = (reach) =>
    [...Array(225).keys()].filter((cell) =>
      [cell % 15, Math.floor(cell / 15)].every((at) => Math.abs(at - 7) <= reach),
    );
  const ids = new Set<string>();
  for (const second of within(1))
    for (const third of within(2)) {
      const cells = [112, second, third];
      if (new Set(cells).size < 3) continue;
      const turned = new Set(symmetriesOf(15).map((map) => openingIdOf(cells.map(map), 15)));
      expect([...turned]).toEqual([expect.stringMatching(/^[DI]\d+$/)]);
      ids.add([...turned][0]);
    }
  for (const t of translators) expect(new Set([...ids].map((id) => t(nameOfOpening(id)))).size).toBe(26);
  expect(ids.size).toBe(26);
});

test('the names hold on any board with a centre', () => {
  expect([openingIdOf(cellsOf('e5 e6 f6', 9), 9), openingIdOf(cellsOf('j10 j11 k11', 19), 19)]).toEqual([
    'D4',
    'D4',
  ]);
  expect(openingIdOf(cellsOf('h8 h9 i9', 16), 16)).toBeNull();
});

test.each(['h8 h9', 'g8 g9 h9', 'h8 h10 i9', 'h8 h9 k8', 'h8 pass h9 i9', 'pass h8 h9 i9'])(
  '%s has no name',
  (moves) => {
    expect(reportOf(game(moves)).namedOpening).toBeNull();
  },
);

test('a game from a set-up position has no name, and a name is shown only in renju', () => {
  expect(reportOf(game('h8 h9 i9', { name: 'renju' }, { toMove: 'white' })).namedOpening).toBeNull();
  const shown = (name) => describeOpening(stateOf(game('h8 h9 i9', { name }))).map((text) => inChinese(text));
  expect([shown('renju'), shown('freestyle')]).toEqual([['花月（D4）'], []]);
});
