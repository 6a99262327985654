import { expect, test } from 'vitest';
import { readPoint } from '#shared/core/grid';
import { WHITE } from '#shared/gomoku/rules/stones';
import { names, played, withStones } from '#shared/gomoku/testing/positions';
import { finalFoul, forbiddenToBlack } from './fouls';

const trap = (name) => withStones(name, 'g8 h8 i9 i10 d3', 'e4 f5 g6', 'white');
const LINE = ['h7', 'i8'].map((point) => readPoint(point, 15));

test("renju's forbidden points are marked on white's turn", () => {
  expect(names(forbiddenToBlack(trap('renju')))).toContain('i8');
  expect(forbiddenToBlack(trap('standard'))).toEqual([]);
});

test('a line or a game that ends on a foul shows its causes', () => {
  const shown = finalFoul(trap('renju'), LINE, WHITE);
  expect(shown.lines.map((line) => names(line).join(' '))).toEqual(['g8 h8 i8', 'i10 i9 i8']);
  expect(finalFoul(played(trap('renju'), LINE), [], WHITE)).toEqual(shown);
  expect([finalFoul(trap('standard'), LINE, WHITE), finalFoul(trap('renju'), [], WHITE)]).toEqual([
    null,
    null,
  ]);
});
