import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { createCodecs } from '../../codecs';
import { Problem } from '../../core/problem';
import { toTree } from '../../core/tree';
import { readGameText, writeGameFile } from '../../files';
import { inspect } from '../../inspect';
import { readGameFile, readGamesFile } from '../../read-file';
import { CASES_FOLDER, lacksCases } from '../../testing/cases';
import { mutationsOf } from '../../testing/mutations';
import { recordOf } from '../../testing/records';
import { gomokuIndexer } from '../explorer/indexer';
import { indexFile, positionAfter } from '../testing/explorer';
import { bytesOf, LIB_HEADER, libText, rifText } from '../testing/renju-files';

const readLib = (body: string, encoding?: string) =>
  readGameFile('a.lib', bytesOf(LIB_HEADER + body), encoding);
const writeLib = (record) => writeGameFile('a.lib', record, createCodecs().encoderFor) as Uint8Array;
const readRif = (text: string) => readGamesFile('a.rif', Buffer.from(text));
const below = (node) => node.children.flatMap((child) => [child, ...below(child)]);

describe.skipIf(lacksCases)('files as people saved them', () => {
  const read = (path: string) => readFileSync(join(CASES_FOLDER, path));

  test('each has its main line and its counts, and survives being written', () => {
    const rows = read('renju-files/expected.tsv').toString().trim().split('\n').slice(1);
    expect(rows.length).toBeGreaterThanOrEqual(5);
    for (const [file, , , , expected] of rows.map((row) => row.split('\t'))) {
      const bytes = read(`renju-files/${file}`);
      const record = readGameFile(file, bytes);
      const nodes = below(toTree(record));
      const { moves } = record;
      expect(expected).toContain(`size 15; main line ${moves.length} moves: ${moves.join(' ')}; five: None`);
      expect(inspect(file, bytes)).toMatchObject({ rules: { name: 'renju' }, over: false });
      expect(readGameFile('again.lib', writeLib(record))).toEqual(record);
      if (!file.endsWith('.lib')) continue;
      const ends = nodes.filter(({ children }) => children.length === 0).length;
      const comments = nodes.filter(({ note }) => note.comment).length;
      expect(expected).toContain(`; ${nodes.length} nodes, ${ends} line ends, ${comments} comments`);
      expect(indexFile('lib', bytes).contents.count).toBe(nodes.length);
    }
  });

  test('the small files that were once refused', () => {
    const [lib, pos, rif] = ['lib', 'pos', 'rif'].map((kind) =>
      readGameFile(`a.${kind}`, read(`faults/small.${kind}`)),
    );
    expect(below(toTree(lib)).map(({ move }) => move)).toEqual(['h8', 'i9', 'h9']);
    expect(lib.moves).toEqual(['h8', 'i9']);
    expect(pos.moves).toEqual(['h8', 'i9', 'j10']);
    expect(rif).toMatchObject({
      rules: { name: 'renju' },
      moves: pos.moves,
      meta: { result: { winner: 'black' } },
    });
  });
});

/** A root with a comment, a marked h8, a labelled i9 with a pass after it, h9, and a label on a15 alone. */
const ANNOTATED = `\0\x08${libText('Title\bOne\r\nTwo')}\x78\x10\x69\x81\0\x01${libText('A')}\0\x40\x68\xc0\x01\x43\0\x01${libText('b')}`;

describe('RenLib', () => {
  test('comments, board text, marks and passes are read, and written as the same bytes', () => {
    const record = readLib(ANNOTATED);
    expect(record.moves).toEqual(['h8', 'i9', 'pass']);
    expect(record.notes).toEqual({
      0: { comment: 'Title\nOne\nTwo' },
      1: { sgf: { TR: ['hh'], LB: ['ig:A', 'aa:b'] } },
      2: { variations: [{ moves: ['h9'] }] },
    });
    expect(writeLib(record)).toEqual(bytesOf(LIB_HEADER + ANNOTATED));
  });

  test.each([
    ['no header', '\x78\0\x69\x40'],
    ['no root', `${LIB_HEADER}\x78\0\x69\x40`],
    ['padding', `${LIB_HEADER}\x78\0\x69\x40\0\0\x1a`],
    ['a branch saved without the siblings that it announces', `${LIB_HEADER}\x78\x80\x69\x40`],
    ['a line that is left open', `${LIB_HEADER}\x78\0\x69\0`],
    ['a move twice', `${LIB_HEADER}\x78\xc0\x78\0\x69\x40`],
  ])('a library with %s', (_, raw) => {
    const { moves, notes } = readGameFile('A.LIB', bytesOf(raw));
    expect([moves, notes]).toEqual([['h8', 'i9'], undefined]);
  });

  test('an old comment ends at its high bit', () => {
    expect(readLib('\x78\x20G}r\xe1\x69\x40').notes[1].comment).toBe('Gåra');
  });

  test.each([
    ['gbk', '黑棋必胜'],
    ['windows-1251', 'Чёрные выигрывают'],
    ['windows-1252', 'très bien joué'],
  ])('text in %s is detected, and is written in it again', (encoding, comment) => {
    const body = `\0\0\x78\x48${libText(comment, encoding)}`;
    expect(readLib(body).notes[1].comment).toBe(comment);
    expect(writeLib(readLib(body))).toEqual(bytesOf(LIB_HEADER + body));
  });

  test('another code page can be named', () => {
    expect(readLib(`\x78\x48${libText('黒の勝ち', 'shift_jis')}`, 'shift_jis').notes[1].comment).toBe(
      '黒の勝ち',
    );
  });

  test('any comment survives being written', () => {
    const word = fc.string({ unit: fc.constantFrom(...'aé яЖ黑胜오😀'), minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(word, word, (first, second) => {
        const notes = { 1: { comment: `(${first})` }, 2: { comment: `(${second})\n!` } };
        const record = recordOf({ game: 'gomoku', moves: ['h8', 'i9'], notes });
        expect(readGameFile('a.lib', writeLib(record)).notes).toEqual(notes);
      }),
    );
  });

  test('an opening’s choices are left out, and every shape becomes RenLib’s one mark', () => {
    const moves = ['h8', 'h9', 'h10', 'take-black', 'a1', 'resign'];
    const notes = { 4: { comment: 'Chosen', sgf: { SQ: ['bb'] } } };
    const record = recordOf({ game: 'gomoku', rules: { opening: 'swap2' }, moves, notes });
    const again = readGameFile('a.lib', writeLib(record));
    expect(again.moves).toEqual(['h8', 'h9', 'h10', 'a1']);
    expect(again.notes).toEqual({ 3: { comment: 'Chosen', sgf: { TR: ['bb'] } } });
  });

  test('what a library cannot hold is refused', () => {
    expect(() => writeLib(readGameText('(;SZ[19];B[aa])'))).toThrow('only a 15×15 board');
    expect(() => writeLib(readGameText('(;AB[aa];W[bb])'))).toThrow('set up');
    expect(() => writeLib(recordOf({ game: 'lines' }))).toThrow(Problem);
  });
});

describe('RenjuNet', () => {
  const GAMES = [
    { moves: 'h8 i9 j10', bresult: 0, info: 'Lost on &lt;time&gt;' },
    { moves: 'h8 a1 h9 a2 h10 a3 h11 a4 h12', black: 3, tournament: 2, rule: 2 },
    { moves: 'h8 z99' },
    { moves: 'h8', bresult: 0.5 },
  ];

  test('games have their players, event, date, rule and result, and a bad one costs only itself', () => {
    const [first, second, bad, drawn] = readRif(rifText(GAMES));
    expect(first()).toMatchObject({
      rules: { name: 'renju' },
      moves: ['h8', 'i9', 'j10'],
      meta: {
        players: [{ name: 'Player Ä' }, { name: 'Player B' }],
        event: 'Spring Cup',
        date: '2020-04-05',
        result: { winner: 'white' },
      },
      notes: { 0: { comment: 'Lost on <time>', sgf: { RO: ['3'], ON: ['Soosyrv-8; swap R; alt i8'] } } },
    });
    expect(second()).toMatchObject({
      rules: { name: 'standard' },
      meta: { event: 'Club & Guests', date: '2023' },
    });
    expect(second().meta.result).toBeUndefined();
    expect(bad).toThrow('Move 2 ("z99")');
    expect(drawn().meta.result).toEqual({ winner: 'draw' });
  });

  const clean = rifText([{ moves: 'h8 i9 j10', tournament: 2, black: 3, white: 2, bresult: 0.5 }]);
  const [games] = /<games>.*<\/games>/s.exec(clean);
  test.each([
    ['a BOM and Windows’ line ends', Buffer.from(`\uFEFF${clean.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', iconv.encode(clean, 'utf-16')],
    ['a declared code page', iconv.encode(clean.replace('?>', ' encoding="KOI8-R"?>'), 'koi8-r')],
    ['a bare ampersand', Buffer.from(clean.replace('&amp;', '&'))],
    ['moves in capitals, over several lines', Buffer.from(clean.replace('h8 i9 j10', '\n H8,I9\n\tJ10 '))],
    ['a decimal comma', Buffer.from(clean.replace('0.5', '0,5'))],
    ['its tables last', Buffer.from(clean.replace(games, '').replace('<rules>', `${games}<rules>`))],
  ])('a file with %s reads as a clean one', (_, bytes) => {
    expect(readGameFile('a.rif', bytes)).toEqual(readRif(clean)[0]());
  });

  test('a download that was cut off keeps its whole games, and says so', () => {
    const text = rifText(GAMES);
    for (const end of ['h10 a3', '<game id="2"', 'rule="2" black']) {
      const readers = readRif(text.slice(0, text.indexOf(end)));
      expect(readers).toHaveLength(2);
      expect(readers[0]().moves).toHaveLength(3);
      expect(readers[1]).toThrow('cut short');
    }
  });
});

test.each([
  ['lib', '', 'empty'],
  ['lib', '!<arch>\n', 'not a RenLib library'],
  ['lib', LIB_HEADER.replace('\x04', '\x05'), 'version 3.5'],
  ['lib', `${LIB_HEADER}\x78\0\x70\x40`, 'damaged at byte 23'],
  ['lib', `${LIB_HEADER}\x78\x40\x69\x40`, 'damaged at byte 23'],
  ['lib', `${LIB_HEADER}\x78\x48Unended`, 'cut short'],
  ['lib', `${LIB_HEADER}\x78\0\x69\xc0\x68\0`, 'cut short'],
  ['lib', `${LIB_HEADER}\x78\x48${'a'.repeat(1_000_002)}`, 'limit of 1,000,000'],
  ['lib', LIB_HEADER + '\x78\0'.repeat(1001), 'limit of 1,000 moves'],
  ['lib', LIB_HEADER + '\x78\xc0'.repeat(500_001), 'limit of 500,000 nodes'],
  ['pos', '\x03\x70\x62', 'of 3 moves cannot have 2 bytes'],
  ['pos', '\x01\x70\x62', 'of 1 moves cannot have 2 bytes'],
  ['pos', '\x02\x70\xe1', 'Move 2'],
  ['rif', 'PK\x03\x04', 'no RenjuNet game'],
  ['rif', '<a>'.repeat(21), 'limit of 20'],
  ['rif', '<game/>'.repeat(500_001), 'limit of 500,000 games'],
  ['rif', `<game><move>${'h8 '.repeat(1001)}</move></game>`, 'limit of 1,000 moves'],
  ['rif', `<game><info>${'a'.repeat(1_000_001)}</info></game>`, 'limit of 1,000,000'],
])('a bad .%s file is refused with its cause, case %#', (extension, raw, cause) => {
  expect(() => readGameFile(`a.${extension}`, bytesOf(raw))).toThrow(cause);
});

const EMPTY_BOARD = positionAfter('');

function outcomeOf(work: () => unknown): string {
  try {
    work();
    return 'value';
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return 'problem';
  }
}

/** Unlike `mutationsOf`, it sets any bit of a flag. */
const flipsOf = (raw: string) =>
  fc
    .array(fc.tuple(fc.nat(raw.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 })
    .map((flips) => flips.reduce((bytes, [at, byte]) => bytes.with(at, byte), bytesOf(raw)));

test.each([
  ['lib', LIB_HEADER + ANNOTATED],
  ['pos', '\x05\x70\x62\x54\x01\x02'],
  ['rif', Buffer.from(rifText([{ moves: 'h8 i9 pass j10', info: 'Text' }])).toString('latin1')],
])('a damaged .%s file gives a game or a named error, and so does the explorer', (extension, raw) => {
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.oneof(flipsOf(raw), mutationsOf([raw]).map(bytesOf)), (bytes) => {
      const useGame = () => {
        inspect(`a.${extension}`, bytes);
        const record = readGameFile(`a.${extension}`, bytes);
        expect(readGameFile('a.linework', Buffer.from(writeGameFile('a.linework', record))).moves).toEqual(
          record.moves,
        );
        expect(readGameFile('a.lib', writeLib(record)).moves).toEqual(record.moves);
      };
      const explore = () => {
        const read = indexFile(extension, bytes);
        gomokuIndexer.search(read.index, { position: EMPTY_BOARD, search: {}, from: 0 });
        for (const game of read.kept) gomokuIndexer.open(game, EMPTY_BOARD);
      };
      outcomes.add(outcomeOf(useGame));
      if (extension !== 'pos') outcomeOf(explore);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 500) },
  );
  expect(outcomes).toEqual(new Set(['value', 'problem']));
});
