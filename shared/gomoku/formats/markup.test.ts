import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CASES_FOLDER, lacksCases } from '../../testing/cases';
import { recordOf } from '../../testing/records';
import { markupOf, moveMarkup, withMarkup } from './markup';
import { readSgf } from './sgf-reader';
import { writeSgf } from './sgf-writer';

test('points, rectangles and labels are read, and what names no point is left out', () => {
  const sgf = { TR: ['bb:aa', 'zz', ''], MA: [' CA '], LB: ['aa:1:2', 'ba:', 'x', 'ca:two\nlines'] };
  expect(markupOf({ sgf }, 9)).toEqual([
    ...[0, 1, 9, 10].map((cell) => ({ cell, kind: 'triangle' })),
    { cell: 2, kind: 'cross' },
    { cell: 0, kind: 'label', text: '1:2' },
    { cell: 2, kind: 'label', text: 'two lines' },
  ]);
});

test('any marks come back from an SGF file as they were', () => {
  const cell = fc.nat(224);
  const text = fc.string({ unit: fc.constantFrom(...Array.from('A1:]\\(;直ж')), minLength: 1, maxLength: 5 });
  const mark = fc.oneof(
    fc.record({ cell, kind: fc.constantFrom('triangle', 'square', 'circle', 'cross') }),
    fc.record({ cell, kind: fc.constant('label'), text }),
  );
  fc.assert(
    fc.property(fc.uniqueArray(mark, { selector: (one) => one.cell }), (markup) => {
      const note = withMarkup({ comment: 'Kept', sgf: { N: ['Kept'], SQ: ['aa'] } }, markup, 15);
      const { notes } = readSgf(
        writeSgf(recordOf({ game: 'gomoku', moves: ['h8'], notes: { 1: note } })),
      )[0]();
      expect(new Set(markupOf(notes[1], 15))).toEqual(new Set(markup.map((one) => ({ ...one }))));
      expect(notes[1]).toMatchObject({ comment: 'Kept', sgf: { N: ['Kept'] } });
    }),
  );
});

test('any values at all give only points of the board', () => {
  const values = fc.array(fc.string({ unit: fc.constantFrom(...Array.from('aijZ:: 0直')), maxLength: 6 }));
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom('LB', 'TR', 'MA', 'AR'), values), (sgf) => {
      const markup = markupOf({ sgf }, 9);
      expect(markup.filter(({ cell }) => !(cell >= 0 && cell < 81))).toEqual([]);
      expect(
        markupOf(
          moveMarkup({ sgf }, 9, (cell) => cell),
          9,
        ),
      ).toEqual(markup);
    }),
  );
});

test("other programs' arrows and selections move with the board", () => {
  const sgf = { AR: ['aa:ba'], SL: ['aa:ba'], DD: [''], N: ['aa'] };
  expect(moveMarkup({ sgf }, 9, (cell) => 80 - cell)).toEqual({
    sgf: { AR: ['ii:hi'], SL: ['ii', 'hi'], DD: [''], N: ['aa'] },
  });
});

test.skipIf(lacksCases)('the labels of a file from GOWrite are read', () => {
  const text = readFileSync(join(CASES_FOLDER, 'gomoku-files/gowrite-variations-labels.sgf'), 'utf8');
  expect(markupOf(readSgf(text)[0]().notes[1], 15)).toMatchObject([
    { cell: 113, text: '直' },
    { cell: 98, text: '斜' },
  ]);
});
