import { expect, test } from 'vitest';
import { readPoint } from '../../core/grid';
import { lacksCases, readCases } from '../../testing/cases';
import { stateOf } from '../../testing/records';
import { names, withStones } from '../testing/positions';
import { explainFoul } from './foul-lines';
import { foulAt } from './renju';
import { BLACK, EMPTY } from './stones';

function linesAtH8(black, white = 'a1') {
  const explained = explainFoul(withStones('renju', black, white).board, 15, readPoint('h8', 15));
  return explained?.lines.map((line) => names(line).join(' '));
}

test('a foul is explained by its own lines, and by no others', () => {
  expect(linesAtH8('g8 i8 h9 h11')).toEqual(['g8 h8 i8', 'h11 h9 h8']);
  expect(linesAtH8('e8 f8 g8 h9 h10 h12 i9 j10')).toEqual(['e8 f8 g8 h8', 'h12 h10 h9 h8']);
  expect(linesAtH8('e8 f8 g8 i8 j8 h9 h10')).toEqual(['e8 f8 g8 h8 i8 j8']);
  expect(linesAtH8('g8 i8 h9 h10 g7 i9', 'f6')).toEqual(['g8 h8 i8', 'h10 h9 h8']);
});

test('two fours may lie in one line', () => {
  expect(linesAtH8('e8 g8 i8 k8')).toEqual(['e8 g8 h8 i8', 'g8 h8 i8 k8']);
});

test('a four and a three, a five and a taken point have nothing to explain', () => {
  for (const black of ['e8 f8 g8 h9 h10', 'd8 e8 f8 g8 h9 h10 i9 j10', 'g8 h8 i8 h9 h10'])
    expect(linesAtH8(black)).toBeUndefined();
});

/** Tells whether some stones on a board are a four or an open three, by adding to them. */
function shapesOn(board) {
  const cells = [...board.keys()];
  const stepOf = (line) =>
    [1, 14, 15, 16].find((step) =>
      line.every(
        (cell, index) =>
          cell === line[0] + index * step &&
          (step === 1 || Math.floor(cell / 15) === Math.floor(line[0] / 15) + index),
      ),
    );
  const joined = (stones, cell) => [...stones, cell].sort((first, second) => first - second);
  const completions = (stones, on) =>
    cells.filter((cell) => on[cell] === EMPTY && stepOf(joined(stones, cell)));
  const fives = (stones, on) => completions(stones, on).filter((cell) => !foulAt(on, 15, cell));
  return {
    overline: (stones) => stones.length > 5 && stepOf(stones) !== undefined,
    'double-four': (stones) => stones.length === 4 && fives(stones, board).length > 0,
    'double-three': (stones) =>
      stones.length === 3 &&
      completions(stones, board).some(
        (cell) =>
          !foulAt(board, 15, cell) && fives(joined(stones, cell), board.with(cell, BLACK)).length === 2,
      ),
  };
}

test.skipIf(lacksCases)('every forbidden point of renju.json has the lines that its kind needs', () => {
  const seen = new Set();
  for (const { moves, forbidden, kinds } of readCases('renju.json')) {
    const { board } = stateOf({ game: 'gomoku', rules: { name: 'renju' }, moves });
    const explained = [...board.keys()].flatMap((cell) => explainFoul(board, 15, cell) ?? []);
    expect(names(explained.map(({ cell }) => cell)).sort()).toEqual(forbidden.toSorted());
    for (const { cell, lines } of explained) {
      const [kind, after] = [kinds[names([cell])[0]].replace('-one-line', ''), board.with(cell, BLACK)];
      seen.add(kind);
      expect(new Set(lines.map(String)).size).toBeGreaterThan(kind === 'overline' ? 0 : 1);
      const isOfKind = (line) =>
        line.includes(cell) && line.every((stone) => after[stone] === BLACK) && shapesOn(after)[kind](line);
      expect(lines.filter((line) => !isOfKind(line))).toEqual([]);
    }
  }
  expect(seen.size).toBe(3);
});
