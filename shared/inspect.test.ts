import { expect, test } from 'vitest';
import { writeRecord } from './core/record';
import { inspect, Problem } from './index';
import { recordOf } from './testing/records';

const textOf = (fields) => JSON.stringify({ format: 'linework', version: 1, ...fields });
const inspectText = (text, name = 'game.linework') => inspect(name, Buffer.from(text));

test('reports a Blocks record', () => {
  const start = {
    board: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'],
    active: {
      piece: 'T',
      rotation: 'R',
      cells: [
        [4, 0],
        [4, 1],
        [4, 2],
        [5, 1],
      ],
    },
  };
  expect(
    inspectText(
      textOf({
        game: 'blocks',
        seed: 7,
        start,
        moves: [
          [0, '+cw'],
          [10, '-cw'],
          [20, '+hard'],
        ],
      }),
    ),
  ).toMatchObject({
    game: 'blocks',
    rules: { name: 'modern', mode: 'marathon' },
    moves: 3,
    over: false,
    score: 1200,
    board: ['XXXX......'],
    lines: 2,
    lastLock: { lines: 2, spin: 'full' },
  });
});

test.each([
  [{ game: 'gomoku', moves: ['h8', 'h8'] }, 'Move 2 ("h8"): h8 is already occupied.'],
  [{ game: 'gomoku', moves: ['h8', 'p3'] }, 'Move 2 ("p3"): p3 is off the 15×15 board.'],
  [{ game: 'gomoku', moves: [7] }, 'Move 1 (7): A move is a point'],
  [{ game: 'gomoku', moves: ['resign', 'h8'] }, 'Move 2 ("h8"): The game is already over.'],
  [{ game: 'gomoku', rules: { size: 30 } }, 'rules.size cannot be 30; expected <=22.'],
  [{ game: 'gomoku', rules: { version: 2, colour: 1 } }, 'from a newer Linework'],
  [{ game: 'lines', rules: { colours: 5 } }, 'rules.colours is not a known field.'],
  [{ game: 'lines', start: { board: ['1'] } }, 'The board has 1 row and must have 9.'],
  [{ game: 'lines', start: { board: Array(9).fill('1.......9') } }, 'Row 1 of the board holds "9"'],
  [
    { game: 'lines', start: { board: Array(9).fill('1........').with(4, '.........') }, moves: ['e5-e9'] },
    'Move 1 ("e5-e9"): There is no ball on e5.',
  ],
  [
    {
      game: 'blocks',
      moves: [
        [50, '+left'],
        [20, '-left'],
      ],
    },
    'Move 2 ([20,"-left"]): Its time, 20 ms, is before',
  ],
  [{ game: 'blocks', moves: [[0, '+jump']] }, 'Move 1 ([0,"+jump"]): The key must be'],
  [{ game: 'blocks', moves: [[0.5, '+cw']] }, 'whole number of milliseconds'],
  [{ game: 'blocks', moves: [[0, '+cw', 1]] }, 'Only versus has a second player.'],
  [{ game: 'blocks', rules: { name: 'classic', mode: 'sprint' } }, 'The mode sprint needs the modern rules'],
  [
    {
      game: 'blocks',
      start: {
        active: {
          piece: 'T',
          cells: [
            [0, 0],
            [1, 0],
            [2, 0],
            [3, 0],
          ],
        },
      },
    },
    'not the shape of T',
  ],
  [{ game: 'chess' }, 'game cannot be "chess"'],
  [{}, 'game is missing.'],
  [{ version: 2 }, 'It has version 2, from a newer Linework.'],
  [{ format: 'other' }, 'This is not a Linework record'],
])('refuses %j by its cause', (fields, message) => {
  expect(() => inspectText(textOf(fields))).toThrow(Problem);
  expect(() => inspectText(textOf(fields))).toThrow(message);
});

test('refuses an empty file, a cut one, and an unknown extension', () => {
  expect(() => inspectText('')).toThrow('The file is empty.');
  expect(() => inspectText('{"format":"line')).toThrow('not valid JSON');
  expect(() => inspectText('{}', 'game.doc')).toThrow('extension');
});

test('reads a file as people save it', () => {
  const text = writeRecord(recordOf({ game: 'gomoku', moves: ['h8', 'I9'] })).replaceAll('\n', '\r\n');
  const wide = Buffer.from(`\uFEFF${text}`, 'utf16le');
  for (const bytes of [Buffer.from(`\uFEFF${text}`), wide, wide.subarray(2), Buffer.from(wide).swap16()]) {
    expect(inspect('Моя игра.LINEWORK', bytes)).toEqual(inspectText(text));
  }
});

test('writes every rule value out, and keeps notes and the meta fields of other programs', () => {
  const extras = {
    meta: { event: 'Club night' },
    notes: { 1: { comment: 'Centre', variations: [{ moves: ['a1'] }] } },
  };
  expect(JSON.parse(writeRecord(recordOf({ game: 'gomoku', moves: ['h8'], ...extras })))).toMatchObject({
    rules: { name: 'freestyle', version: 1, size: 15, opening: 'free' },
    ...extras,
  });
});
