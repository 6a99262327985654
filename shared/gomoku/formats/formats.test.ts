import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pointName } from '../../core/grid';
import { Problem } from '../../core/problem';
import { readGameText, writeGameFile } from '../../files';
import { inspect } from '../../inspect';
import { readGameFile, readGamesFile } from '../../read-file';
import { CASES_FOLDER, lacksCases } from '../../testing/cases';
import { recordOf, stateOf } from '../../testing/records';
import { gomoku } from '../rules/game';
import { RULE_NAMES } from '../rules/rules';

const bytesOf = (text) => new TextEncoder().encode(text);
const read = (extension, text) => readGameFile(`game.${extension}`, bytesOf(text));
const roundTrip = (extension, record) => read(extension, writeGameFile(`game.${extension}`, record));

test.skipIf(lacksCases)('every third-party file reads as expected and survives an SGF round trip', () => {
  const folder = join(CASES_FOLDER, 'gomoku-files');
  const rows = readFileSync(join(folder, 'expected.tsv'), 'utf8').trim().split('\n').slice(1);
  expect(rows).toHaveLength(15);
  for (const [file, , , size, moves, winner] of rows.map((row) => row.split('\t'))) {
    const bytes = readFileSync(join(folder, file));
    expect(inspect(file, bytes), file).toMatchObject({
      rules: { size: Number(size) },
      moves: Number(moves),
      // The table gives the winner on the board, and this game was resigned.
      winner: file === 'renju-server-gm4.sgf' ? 'white' : winner === 'none' ? null : winner,
    });
    const record = readGameFile(file, bytes);
    // The file that is written names its rule set.
    expect(roundTrip('sgf', record), file).toMatchObject({
      rules: record.rules,
      moves: record.moves,
      meta: Object.fromEntries(Object.entries(record.meta).filter(([key]) => key !== 'rulesAssumed')),
    });
  }
});

test('any game keeps its board and result in a round trip through every format', () => {
  const games = fc.record({
    name: fc.constantFrom(...RULE_NAMES),
    size: fc.constantFrom(9, 15, 20, 22),
    cells: fc.uniqueArray(fc.nat(48), { maxLength: 49, size: 'max' }),
  });
  fc.assert(
    fc.property(games, fc.constantFrom('sgf', 'psq', 'txt'), ({ name, size, cells }, extension) => {
      const record = recordOf({ game: 'gomoku', rules: { name, size } });
      const state = gomoku.begin(record);
      for (const cell of cells) {
        if (state.ending) break;
        record.moves.push(pointName(Math.floor(cell / 7) * size + size - 1 - (cell % 7), size));
        gomoku.play(state, record.moves.at(-1), null);
      }
      const back = roundTrip(extension, record);
      expect(stateOf(back)).toMatchObject({ board: state.board, ending: state.ending });
      if (extension !== 'txt') expect(back.rules).toEqual(record.rules);
    }),
  );
});

test.each(['sgf', 'psq', 'txt'])('any text as %s gives a game or a Problem', (extension) => {
  const pieces = fc.constantFrom(
    ...'( ) ; ; B[hh] W[ig] B[] AB[aa:cc] SZ[9] SZ[x] C[ \\ ] XM[resign] XC[0+0] h8 i9 1. pass 8,8,0 \n \n -1'.split(
      ' ',
    ),
    'Piskvorky 15x15\n',
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 14 }), (parts) => {
      try {
        expect(inspect(`a.${extension}`, bytesOf(parts.join(''))).game).toBe('gomoku');
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    }),
    { numRuns: 1500 },
  );
});

describe('SGF', () => {
  test('variations, comments, names, clocks and Swap2 survive a round trip', () => {
    const inner = { moves: ['a1', 'b2'], notes: { 2: { comment: '活三', variations: [{ moves: ['c3'] }] } } };
    const record = recordOf({
      game: 'gomoku',
      rules: { name: 'renju', opening: 'swap2', clock: { seconds: 60, increment: 2 } },
      meta: { players: [{ name: 'A]\\' }, { name: 'Борис' }] },
      moves: ['h8', 'i9', 'j10', 'take-black', 'pass', 'g7', 'resign'],
      notes: {
        0: { comment: 'Start' },
        1: { comment: 'a ] b \\ (;B[aa])\nnext', clock: 1500 },
        6: { variations: [inner, { moves: ['o15'] }] },
      },
    });
    const text = writeGameFile('a.sgf', record);
    expect(text).toMatch(/^\(;GM\[4\].*RU\[renju\].*PB\[Борис\].*RE\[B\+R\]/);
    expect(read('sgf', text)).toMatchObject(record);
    expect(writeGameFile('a.sgf', read('sgf', text))).toBe(text);
  });

  test('the reader tolerates the quirks of real files', () => {
    const text =
      'From a mail (sic):\n(;GM[1]XYZ[1][2]AddBlack[aa:ba]AW[cc];;W[hh]B[ig]C[one\\\r\n line];)\n---(;B[aa])';
    expect(read('sgf', text)).toMatchObject({
      moves: ['h8', 'i9'],
      start: { toMove: 'white' },
      notes: { 0: { sgf: { XYZ: ['1', '2'] } }, 2: { comment: 'one line' } },
    });
    expect(
      inspect('a.SGF', bytesOf(text))
        .board.slice(0, 3)
        .map((row) => row.slice(0, 3)),
    ).toEqual(['XX.', '...', '..O']);
    expect(readGamesFile('a.sgf', bytesOf(text)).map((game) => game().moves.length)).toEqual([2, 1]);
  });

  test.each([
    ['GBK under another label', '(;CA[UTF-8];B[hh]C[\xbb\xee\xc8\xfd\xb1\x5c])', '活三盶'],
    ['a Western accent before the bracket', '(;B[hh]C[Jos\xe9])', 'José'],
    ['Cyrillic under its label', '(;CA[windows-1251];B[hh]C[\xf5\xee\xe4 1])', 'ход 1'],
  ])('it reads %s', (_name, text, comment) => {
    expect(readGameFile('a.sgf', Buffer.from(text, 'latin1')).notes[1].comment).toBe(comment);
  });

  test('an opening tree of 15,000 nodes is kept whole', () => {
    const letters = [...'abcdefghijklmno'];
    const points = letters.flatMap((x) => letters.map((y) => x + y));
    const text = `(;SZ[15]${points
      .slice(0, 100)
      .map(
        (first) =>
          `(;B[${first}]${points
            .slice(76)
            .map((reply) => `(;W[${reply}])`)
            .join('')})`,
      )
      .join('')})`;
    expect(writeGameFile('a.sgf', read('sgf', text)).match(/;[BW]\[/g)).toHaveLength(15_000);
  });
});

test('psq takes its rule set from the last line, or else from the moves', () => {
  const six = '1,8 1,1 2,8 3,1 3,8 5,1 5,8 7,1 6,8 9,1 4,8'.split(' ');
  const psq = (...lines) => read('psq', ['Piskvorky 15x15, 11:11, 0', ...lines].join('\r\n'));
  expect(psq(...six).rules.name).toBe('freestyle');
  expect(psq(...six, '11,1').rules.name).toBe('standard');
  expect(psq(...six, 'a.exe', 'b.exe', '-1', '1,Renju')).toMatchObject({
    rules: { name: 'renju' },
    moves: { length: 11 },
    meta: { players: [{ name: 'a.exe' }, { name: 'b.exe' }] },
  });
});

test.each([
  [[0, 2, 0, 38_000, 0], 3],
  [[0, 0, 0, 0, 0], undefined],
  [[0, 900, 0, 0, 700], undefined],
  [[0, 0, 0, 20, 30], undefined],
])('psq moves that took %j ms begin with %s given stones', (times, given) => {
  const moves = times.map((ms, index) => `${index + 1},8,${ms}`);
  expect(read('psq', ['Piskvorky 15x15, 11:11, 0', ...moves].join('\n')).meta.given).toBe(given);
});

test('a player name in a psq file is never read as a move or a rule set', () => {
  const record = recordOf({
    game: 'gomoku',
    moves: ['h8'],
    meta: { players: [{ name: '1,1,0' }, { name: 'x\n2,Caro' }] },
  });
  expect(roundTrip('psq', record)).toMatchObject({ moves: ['h8'], rules: { name: 'freestyle' } });
});

test.each([
  'h8i9j10',
  'H8, I9,\r\nJ10\n',
  '1. h8 2. i9 3. j10',
  '1.h8 i9 2.j10',
  '1 h8\n2 i9\n3 j10',
  '1.h82.i93.j10',
  '1) h8; 2) i9; 3) j10.',
  'ｈ８，ｉ９，ｊ１０',
  '1.h8i92.j10',
])('the move list %j reads', (text) => {
  expect(readGameText(text).moves).toEqual(['h8', 'i9', 'j10']);
});

test.each([
  ['txt', 'h8 i9 h8', 'Move 3 ("h8"): h8 is already occupied.'],
  ['txt', 'h8 p16', 'Move 2 ("p16"): p16 is off the 15×15 board.'],
  ['txt', 'h8 i9 oops', 'Move 3 ("oops")'],
  ['txt', 'Dear diary', 'no game that Linework knows'],
  ['txt', 'a1 a9 b1 b9 c1 c9 d1 d9 e1 e9', 'Move 10 ("e9"): The game is already over.'],
  ['sgf', '(;B[hh];B[ii])', 'Move 2 ("B[ii]"): It is white’s turn.'],
  ['sgf', '(;SZ[9];B[aa];W[jj])', 'Move 2 ("W[jj]"): "jj" is off the 9×9 board.'],
  ['sgf', '(;B[hh];W[i', 'cut short'],
  ['sgf', '(;B[hh];AW[aa])', 'after move 1'],
  ['sgf', '(;SZ[30])', 'The board is 30×30'],
  ['sgf', '(;'.repeat(5000) + ')'.repeat(5000), 'deeper than the limit'],
  ['sgf', `(;C[${'\\]'.repeat(600_000)}])`, '1,000,000'],
  ['psq', 'Piskvorky 15x15, 11:11, 0\n8,8,0\n16,1,0', 'Move 2 ("16,1,0")'],
  ['psq', 'Piskvorky 15x15, 11:11, 0\n8,8,0\nsmudge\n9,9,0', 'Move 2 ("smudge")'],
  ['psq', '8,8,0', 'not a psq file'],
])('a bad %s is refused: %.30s', (extension, text, message) => {
  expect(() => inspect(`a.${extension}`, bytesOf(text))).toThrow(message);
});

test('writing fails with a reason when the format cannot hold the game', () => {
  const setUp = read('sgf', '(;AB[hh])');
  for (const extension of ['psq', 'txt']) expect(() => roundTrip(extension, setUp)).toThrow('set up');
  expect(() => roundTrip('psq', readGameText('h8 pass'))).toThrow('pass');
  expect(() => roundTrip('sgf', recordOf({ game: 'lines' }))).toThrow('Gomoku');
});
