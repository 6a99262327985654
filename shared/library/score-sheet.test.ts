import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inEnglish } from '../text/translator';
import { writeScoreSheet } from './score-sheet';

function sheetWith(name: string) {
  const entries = [{ record: 'a', name, date: '2026-12-25T10:15:00.000Z', value: 21, unit: 'moves' }];
  const subject = { name: 'renju', size: 15, opening: 'free', level: 3 };
  return writeScoreSheet(
    { blocks: [], lines: [], gomoku: [{ subject, entries, tally: { won: 2 } }] },
    inEnglish,
  );
}

test('has a row for each entry and each outcome of a tally', () => {
  expect(sheetWith('Ann "A", Ж').split('\r\n')).toEqual([
    '\uFEFF"game","table","rank","name","result","unit","date"',
    '"gomoku","Renju · 15×15 · Level 3",1,"Ann ""A"", Ж",21,"moves","2026-12-25T10:15:00.000Z"',
    '"gomoku","Renju · 15×15 · Level 3","","Wins",2,"games",""',
    '',
  ]);
});

test('a table keeps the name under which it was first exported', () => {
  const tableOf = (subject) => [{ subject, entries: [], tally: { won: 1 } }];
  const blocks = tableOf({ name: 'modern', mode: 'sprint', goal: 40, level: 1 });
  const sheet = writeScoreSheet(
    { blocks, lines: [], gomoku: tableOf({ name: 'freestyle', size: 15 }) },
    inEnglish,
  );
  expect(sheet).toContain('"Sprint · 40 rows"');
  expect(sheet).toContain('"Freestyle · 15×15 · Two players"');
});

test('no cell begins a formula, whichever separator a spreadsheet splits on', () => {
  expect(sheetWith('=1+1')).toContain(`"'=1+1"`);
  const names = fc.string({ unit: fc.constantFrom(...'=+-@＝,;\t\r\n" a'.split('')) });
  fc.assert(
    fc.property(names, (name) =>
      sheetWith(name)
        .split(/[,;\t\r\n]/)
        .every((cell) => !/^[\s"]*[=+\-@＝]/.test(cell)),
    ),
    { numRuns: 1000 },
  );
});
