import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { pointName } from '../../core/grid';
import { polygon, rectangle } from '../../diagram/drawing';
import { writePng } from '../../diagram/png';
import { fillPolygons } from '../../diagram/raster';
import { charactersIn, writeSvg } from '../../diagram/svg';
import { Typeface } from '../../diagram/typeface';
import { readGameText } from '../../files';
import { GOMOKU_WIN } from '../../testing/matches';
import { recordOf } from '../../testing/records';
import { inEnglish } from '../../text/translator';
import { gomokuDiagram } from './diagram';
import { figureOf } from './figure';

const typeface = new Typeface((name) =>
  readFileSync(
    `node_modules/@fontsource-variable/${name.startsWith('noto') ? 'noto-sans-sc' : 'manrope'}/files/${name}.woff2`,
  ),
);
const game = (moves, rest = {}) => recordOf({ game: 'gomoku', moves: moves.split(' '), ...rest });
const draw = (record, options = {}) => gomokuDiagram.draw(record, options, { typeface, t: inEnglish });
const numbersOf = (record, options = {}) =>
  [...figureOf(record, options).numbers]
    .map(([cell, number]) => `${number}:${pointName(cell, 15)}`)
    .join(' ');
const captionOf = ({ shapes, width }) =>
  shapes.filter(({ kind, y }) => kind === 'text' && y > width).map(({ text }) => text);

test('numbers start at the chosen move, from 1 or as in the game, and stop at the last move shown', () => {
  const record = game('h8 h9 i8 i9 j8');
  expect(numbersOf(record, { from: 3, move: 4 })).toBe('1:i8 2:i9');
  expect(numbersOf(record, { from: 4, gameNumbers: true })).toBe('4:i9 5:j8');
  expect(numbersOf(record, { from: 6 })).toBe('');
  expect(figureOf(record, { move: 2 }).state.board.filter(Boolean)).toHaveLength(2);
  expect(() => figureOf(record, { move: 6 })).toThrow('There is no move 6');
});

test('a choice of colour takes no number, and a pass takes one and is named', () => {
  expect(numbersOf(game('h8 h9 h10 take-black a1', { rules: { opening: 'swap2' } }))).toBe(
    '1:h8 2:h9 3:h10 4:a1',
  );
  const passed = game('h8 pass i8', { rules: { name: 'renju' } });
  expect([numbersOf(passed), captionOf(draw(passed))]).toEqual(['1:h8 3:i8', ['Pass: 2']]);
});

test('the labels and marks are those of the position shown', () => {
  const record = readGameText('(;GM[4]LB[aa:Я];B[hh]TR[hh]MA[bb];W[hi])');
  const kinds = [0, 1, 2].map((move) => figureOf(record, { move }).markup.map(({ kind }) => kind));
  expect(kinds).toEqual([['label'], ['triangle', 'cross'], []]);
});

test('a caption names the players by colour and the result, or who begins the solution', () => {
  const won = game(GOMOKU_WIN.join(' '), {
    meta: { players: [{ name: 'Player A' }, { name: 'Player B' }], event: 'Cup' },
  });
  expect(captionOf(draw(won, { caption: 'game', move: 2 }))).toEqual([
    'Black: Player A · White: Player B',
    'Cup · Freestyle',
    'Black wins after 9 moves',
  ]);
  for (const move of [3, 4, 9])
    expect(captionOf(draw(won, { caption: 'turn', from: 4, move }))).toEqual(['Freestyle, White to move']);
});

test('any text stays inside the picture, and stays text in the SVG', () => {
  const text = fc.string({
    unit: fc.constantFrom(...'<>&"\' ,Wж棋\n\0\u202e\uffff', '\ud800', ']]>', '</text>'),
    maxLength: 300,
    size: 'max',
  });
  const check = (title) => {
    const drawing = draw(game('h8', { notes: { 1: { sgf: { LB: [`aa:${title}`] } } } }), { title });
    for (const { kind, text: line, size } of drawing.shapes)
      if (kind === 'text') expect(typeface.widthOf(line) * size).toBeLessThan(drawing.width);
    const svg = writeSvg(drawing, typeface);
    const contents = [...svg.matchAll(/<text [^>]*>([^<]*)<\/text>/g)].map(([, content]) =>
      content.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    );
    expect(contents).toEqual(drawing.shapes.flatMap((shape) => shape.text ?? []));
    expect(svg.replaceAll('\n', '')).not.toMatch(/[\p{C}]|&(?!#\d+;)|\]\]>/u);
  };
  fc.assert(fc.property(text, check), { seed: 1, numRuns: 25 });
});

test('Cyrillic and Chinese have outlines of their own, and what no font has is found', () => {
  const outlines = [...'жя连珠?'].map((character) =>
    JSON.stringify(typeface.outlinesOf(character, 0, 0, 10)),
  );
  expect(new Set(outlines).size).toBe(5);
  const missing = charactersIn(draw(game('h8'), { title: 'Рэндзю 连珠 ก' })).filter(
    (character) => !typeface.partFor(character),
  );
  expect(missing).toEqual(['ก']);
});

test('a PNG for print is grey, with each stone where the drawing has it and lines of pure black', () => {
  const drawing = draw(game('b14 c14', { rules: { size: 15 } }), { print: true, from: 3 });
  const { data, width, channels } = decode(writePng(drawing, typeface));
  const scale = width / drawing.width;
  const stones = drawing.shapes
    .filter(({ radius }) => radius > 19)
    .map(({ x, y }) => data[Math.round(y * scale) * width + Math.round(x * scale)]);
  const acrossLines = data.subarray(310 * scale * width + 40 * scale, (310 * scale + 1) * width);
  expect([channels, stones, new Set(acrossLines)]).toEqual([1, [0, 255], new Set([0, 255])]);
});

test('a filled shape covers its area, with overlaps counted once and holes left out', () => {
  const areaOf = (...contours) => {
    let area = 0;
    fillPolygons(contours, { width: 50, height: 50 }, (_x, _y, coverage) => (area += coverage));
    return area;
  };
  expect(areaOf(rectangle(1.3, 1, 11.3, 11), rectangle(6.3, 1, 16.3, 11))).toBeCloseTo(150);
  expect(areaOf(rectangle(-9, -9, 60, 60), rectangle(10, 10, 20, 20).reverse())).toBeCloseTo(2400);
  expect(areaOf(polygon([25.2, 24.7], 20, 200))).toBeCloseTo(Math.PI * 400, 0);
});

test('offered fifth moves are labelled until one is picked, and the caption lists them with the opening', () => {
  const moves = ['h8', 'h9', 'i9', 'keep', 'g7', 'offer:i8', 'offer:j9', 'pick:j9'];
  const record = recordOf({ game: 'gomoku', rules: { name: 'renju', opening: 'rif' }, moves });
  expect(figureOf(record, { move: 4 }).markup.map(({ text }) => text)).toEqual(['5a', '5b']);
  expect(figureOf(record, {}).markup).toEqual([]);
  expect(captionOf(draw(record, { caption: 'game' })).join()).toMatch(/RIF · Kagetsu.*i8, j9/);
});
