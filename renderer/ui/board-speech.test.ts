import { expect, test } from 'vitest';
import { readPoint } from '#shared/core/grid';
import { inEnglish } from '#shared/text/translator';
import { describeBoard, describeLines } from './board-speech';

const boardOf = (...rows) => ({
  size: rows.length,
  cells: [...rows.join('')].map((symbol) => '.xo'.indexOf(symbol)),
  nameOf: (color) => ['', 'black', 'white'][color],
});
const board = boardOf('....o', '...o.', 'xx.x.', '....x', 'x...x');
const linesAt = (point) => describeLines(inEnglish, board, readPoint(point, 5));

test('an empty cell names the lines that it would join, over a gap too, and the longest first', () => {
  expect(linesAt('c3')).toBe('Beside 3 black, across. Beside 2 white, on the rising diagonal.');
  expect(linesAt('e3')).toBe('Beside 2 black, up and down.');
  expect(linesAt('b1')).toBe('');
});

test('a filled cell names its own lines, and none runs on round the edge', () => {
  expect(linesAt('e2')).toBe('One of 2, up and down. One of 2, on the falling diagonal.');
  expect(linesAt('a1')).toBe('');
});

test('the whole board is read colour by colour', () => {
  expect(describeBoard(inEnglish, board)).toBe('white: e5, d4. black: a3, b3, d3, e2, a1, e1.');
  expect(describeBoard(inEnglish, boardOf('..', '..'))).toBe('The board is empty.');
});
