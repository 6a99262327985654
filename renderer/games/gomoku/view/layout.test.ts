import { expect, test } from 'vitest';
import { createRandom, randomInt } from '#shared/core/random';
import { layOut, layOutBare } from './layout';

const screen = (width: number, height = width) => ({ width, height, scale: 1 });

test('a small picture is cropped to its stones, and a large one is not', () => {
  expect(layOutBare(screen(64), 15, [0, 16]).crop).toEqual({ left: 0, top: 0, span: 7 });
  expect(layOutBare(screen(64), 15, []).crop).toEqual({ left: 4, top: 4, span: 7 });
  expect(layOutBare(screen(400), 15, [112]).crop).toEqual({ left: 0, top: 0, span: 15 });
});

test('no stone falls outside a small picture', () => {
  const random = createRandom(1);
  for (let round = 0; round < 300; round++) {
    const size = 9 + randomInt(random, 12);
    const cells = Array.from({ length: 1 + randomInt(random, 3) }, () => randomInt(random, size ** 2));
    const { grid, centre } = layOutBare(screen(64 + randomInt(random, 140)), size, cells);
    const offsets = cells.map(centre).flatMap(({ x, y }) => [x - grid.x, y - grid.y]);
    expect(offsets.filter((offset) => offset < 0 || offset > grid.width)).toEqual([]);
  }
});

test('the cards go above the board only on a narrow stage', () => {
  expect([800, 500].map((width) => layOut(screen(width, 505), 15, true, true).cards)).toEqual([
    'beside',
    'above',
  ]);
});
