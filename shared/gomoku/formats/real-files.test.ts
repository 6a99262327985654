// Files as other programs save them and people type them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readGameText, writeGameFile } from '../../files';
import { inspect } from '../../inspect';
import { readGameFile, readGamesFile } from '../../read-file';
import { CASES_FOLDER, lacksCases } from '../../testing/cases';
import { recordOf } from '../../testing/records';
import { RULE_NAMES } from '../rules/rules';
import { writeFullMoveList } from './move-list';

const bytesOf = (text) => new TextEncoder().encode(text);
const read = (extension, text) => readGameFile(`game.${extension}`, bytesOf(text));
const report = (extension, text) => inspect(`game.${extension}`, bytesOf(text));
const write = (extension, record) => writeGameFile(`game.${extension}`, record);
const namesOf = ({ meta }) => meta.players?.map(({ name }) => name);

/** Black's last move makes six. */
const SIX = ';B[ch];W[aa];B[dh];W[ac];B[eh];W[ae];B[gh];W[ag];B[hh];W[ai];B[fh]';
const THREE = ['h8', 'i9', 'j10'];

describe.skipIf(lacksCases)('the reproduced faults', () => {
  const bytes = (file) => readFileSync(join(CASES_FOLDER, 'faults', file));
  const swap2 = [...THREE, 'take-white', 'g7', 'f6'];

  test.each([
    ['ru-Soosyrv-8.sgf', { rules: { name: 'renju' }, winner: 'white' }],
    ['ru-chinese.sgf', { rules: { name: 'renju' }, winner: 'white' }],
    ['tournament-renju.sgf', { rules: { name: 'renju' }, winner: 'white' }],
    ['resigned.sgf', { over: true, winner: 'black' }],
    ['side-line-turn.sgf', { moves: 3, warning: expect.stringContaining('out of turn') }],
    ['side-line-setup.sgf', { moves: 3, warning: expect.stringContaining('set-up stones') }],
    ['sizex.txt', { rules: { size: 19 }, moves: 2 }],
    ['draw.txt', { moves: 4, winner: 'draw' }],
    ['resign.txt', { moves: 3, winner: 'black' }],
  ])('%s is inspected rightly', (file, expected) => {
    expect(inspect(file, bytes(file))).toMatchObject(expected);
  });

  test.each([
    ['gomocalc.txt', THREE],
    ['playoklink.txt', THREE],
    ['ccgc.txt', THREE],
    ['playok.txt', swap2],
    ['playokbody.txt', swap2],
    ['cyr.txt', ['h8', 'e7', 'c5']],
    ['small.rec', ['j11', 'k10', 'j10']],
  ])('%s has its moves', (file, moves) => {
    expect(readGameFile(file, bytes(file)).moves).toEqual(moves);
  });

  test.each([
    ['ca-cp1251.sgf', /PB\[Петров\].*Победа черных/s],
    ['ca-sjis.sgf', /PB\[山田\].*黒の勝ち/s],
    ['noca-cp1251.sgf', /PB\[Иванов\]/],
    ['root-moves.sgf', /^\(;[^;]*C\[About the game\]EV\[Club night\]/],
  ])('%s is converted whole', (file, expected) => {
    expect(write('sgf', readGameFile(file, bytes(file)))).toMatch(expected);
  });
});

describe('the rule set', () => {
  test.each([
    ...[
      'Renju',
      'RIF',
      'Soosyrv-8',
      'soosyrv8',
      'Taraguchi-10',
      'Yamaguchi',
      'Standard renju',
      'Рендзю',
      'Соосырв-8',
      '有禁手',
      '連珠',
      '山口规则',
      '4',
    ].map((name) => [name, 'renju']),
    ...['Freestyle', 'free-style', '无禁手', '無禁手', '0'].map((name) => [name, 'freestyle']),
    ['Standard Gomoku', 'standard'],
    ['Caro', 'caro'],
  ])('RU[%s] is %s', (text, name) => {
    const record = read('sgf', `(;RU[${text}];B[hh])`);
    expect([record.rules.name, record.meta.rulesAssumed]).toEqual([name, undefined]);
  });

  test.each([
    ['', 'freestyle'],
    ['RU[Japanese]', 'freestyle'],
    ['RE[B+]', 'freestyle'],
    ['RE[W+F]', 'renju'],
    ['EV[World Renju Cup]', 'renju'],
    ['EV[4]', 'freestyle'],
  ])('with %j it is assumed to be %s', (header, name) => {
    expect(report('sgf', `(;${header}${SIX})`)).toMatchObject({ rules: { name }, rulesAssumed: true });
  });

  test('moves that are copied and pasted keep it, with the size and the result', () => {
    const result = fc.constantFrom(undefined, { winner: 'black' }, { winner: 'white' }, { winner: 'draw' });
    fc.assert(
      fc.property(
        fc.constantFrom(...RULE_NAMES),
        fc.integer({ min: 10, max: 22 }),
        result,
        (name, size, result) => {
          const record = recordOf({ game: 'gomoku', rules: { name, size }, moves: THREE, meta: { result } });
          const back = readGameText(writeFullMoveList(record));
          expect([back.rules, back.moves, back.meta.result]).toEqual([record.rules, THREE, result]);
        },
      ),
    );
  });
});

describe('SGF', () => {
  test.each([
    ['B+R', { winner: 'black', reason: 'resign' }],
    ['W+Resign', { winner: 'white', reason: 'resign' }],
    ['W+Time', { winner: 'white', reason: 'timeout' }],
    ['B+F', { winner: 'black', reason: 'forfeit' }],
    ['B+1', { winner: 'black' }],
    ['0-1', { winner: 'white' }],
    ['Draw', { winner: 'draw' }],
    ['0', { winner: 'draw' }],
    ['½-½', { winner: 'draw' }],
    ['黑中盘胜', { winner: 'black', reason: 'resign' }],
    ['白认输', { winner: 'black', reason: 'resign' }],
    ['Победа белых', { winner: 'white' }],
  ])('RE[%s] ends the game, and is written again', (text, result) => {
    const file = `(;RU[renju]RE[${text}];B[hh])`;
    expect(report('sgf', file)).toMatchObject({ over: true, winner: result.winner, toMove: null, moves: 1 });
    expect(read('sgf', write('sgf', read('sgf', file))).meta).toEqual({ result });
  });

  test('the moves overrule a stated result, with a warning', () => {
    expect(report('sgf', `(;RU[freestyle]RE[W+R]${SIX})`)).toMatchObject({
      winner: 'black',
      warning: expect.stringContaining('The stated result is a win for White'),
    });
  });

  test('a date or a result that cannot be read is not guessed, and is written again as it was', () => {
    const record = read('sgf', '(;RU[renju]DT[01/02/2024]RE[Void];B[hh])');
    expect(record.meta).toEqual({});
    expect(write('sgf', record)).toContain('DT[01/02/2024]RE[Void]');
  });

  test('the info of a game goes to its root from any node of the main line', () => {
    const record = read(
      'sgf',
      '(;RU[renju]C[Game]B[hh]W[ig];B[ii]PB[ A\n B ]EV[Club]DT[1936-05-01,02]RO[3]C[Move])',
    );
    expect(record.meta).toEqual({ players: [{ name: 'A B' }, {}], event: 'Club', date: '1936-05-01' });
    expect(record.notes).toEqual({
      0: { comment: 'Game', sgf: { DT: ['1936-05-01,02'], RO: ['3'] } },
      3: { comment: 'Move' },
    });
    expect(write('sgf', record)).toContain('DT[1936-05-01,02]');
  });

  test('an older import keeps the info in its notes, until that is edited', () => {
    const notes = { 0: { sgf: { EV: ['Old'], DT: ['2001-02-03'], RE: ['B+R'] } } };
    const meta = { id: '19700101-000000-aaaaaa', date: '2026-12-01T10:00:00.000Z', imported: true };
    const sgfOf = (more) => write('sgf', recordOf({ game: 'gomoku', notes, meta: { ...meta, ...more } }));
    expect(sgfOf({})).toContain('EV[Old]DT[2001-02-03]RE[B+R]');
    expect(sgfOf({ event: '', playedOn: '2002', result: { winner: 'draw' } })).toContain(
      'RU[freestyle]DT[2002]RE[0]',
    );
    expect(write('sgf', recordOf({ game: 'gomoku', meta }))).not.toContain('DT');
  });

  test('given stones, labels and marks survive a round trip, also on the root', () => {
    const sgf = { LB: ['hh:a:b]', 'aa:甲'], TR: ['bb'], SQ: ['cc'], CR: ['dd'], MA: ['ee', 'ff'] };
    const record = recordOf({
      game: 'gomoku',
      moves: THREE,
      meta: { given: 2 },
      notes: { 0: { sgf }, 2: { sgf } },
    });
    expect(read('sgf', write('sgf', record))).toEqual(record);
  });

  test('the program is named with its version, and LF CR is one line break', () => {
    const record = read('sgf', '(;C[a\n\rb\r\n\r\nc\\\n\rd])');
    expect(record.notes[0].comment).toBe('a\nb\n\ncd');
    expect(write('sgf', record)).toMatch(/AP\[Linework:\d+\.\d+\.\d+\]/);
  });

  test.each([
    ['(;W[hg];W[gg](;B[aa])(;B[bb]))', 'turn', 2],
    ['(;W[hg];AB[gg]C[lost];B[aa])', 'setUp', 2],
    ['(;W[hg];B[zz])', 'move', 2],
    ['(;W[hg];XM[dance])', 'move', 2],
    ['(;W[hg] ?! [a)b];B[aa])', 'syntax', 2],
  ])('the variation %s is cut at its fault, and the rest opens', (variation, fault, after) => {
    const record = read('sgf', `(;B[hh](;W[ig];B[ii])${variation}(;W[aa]))`);
    expect(record.moves).toEqual(['h8', 'i9', 'i7']);
    expect(record.notes).toEqual({ 2: { variations: [{ moves: ['h9'] }, { moves: ['a15'] }] } });
    expect(record.meta.omitted).toEqual({ variations: 1, after, fault });
  });

  test('variations with other set-up stones are never mixed into the first', () => {
    const record = read('sgf', '(;SZ[9](;AB[aa])(;AB[bb];W[cc])(;B[dd]))');
    expect(record.start.board.join('').replaceAll('.', '')).toBe('X');
    expect([record.moves, record.meta.omitted]).toEqual([[], { variations: 2, after: 0, fault: 'setUp' }]);
  });
});

test('a file cannot begin with a pass, and a stored record that does still opens', () => {
  for (const text of ['(;RU[renju];B[];W[hh])', 'pass h8'])
    expect(() => readGameText(text)).toThrow('Move 1 ("pass"): A game cannot begin with a pass.');
  const stored = recordOf({ game: 'gomoku', rules: { name: 'renju' }, moves: ['pass', 'h8'] });
  expect(report('linework', write('linework', stored)).moves).toBe(2);
  expect(read('sgf', write('sgf', stored)).moves).toEqual(['pass', 'h8']);
  expect(read('sgf', '(;RU[renju]AB[hh];W[])').moves).toEqual(['pass']);
});

test.each(['1-0', 7, null, { winner: 0 }, { winner: 'black', reason: 'moon' }])(
  'a stored record whose result is %j opens as unfinished, and keeps it',
  (result) => {
    const text = write(
      'linework',
      recordOf({ game: 'gomoku', moves: THREE, meta: { result, omitted: result } }),
    );
    expect(report('linework', text)).toMatchObject({ over: false, winner: null });
    expect(read('linework', text).meta.result).toEqual(result);
  },
);

describe('Piskvork', () => {
  test.each([
    ['0', 'a.exe', 'b.exe', ['a.exe', 'b.exe']],
    ['1', 'a.exe', 'b.exe', ['b.exe', 'a.exe']],
    ['1', 'homo-1', 'b.exe', ['b.exe', undefined]],
    ['0', 'homo-1', 'HOMO-2', undefined],
  ])('player %s of %s and %s began', (began, first, second, names) => {
    const text = `Piskvorky 15x15, 0:11, ${began}\n8,8,0\n${first}\n${second}\n-1`;
    expect(namesOf(read('psq', text))).toEqual(names);
  });

  test('our files name two people, so that no engine is replaced', () => {
    const record = recordOf({ game: 'gomoku', moves: ['h8'], meta: { players: [{ name: 'Ann' }, {}] } });
    const text = write('psq', record);
    expect(text).toBe('Piskvorky 15x15, 0:0, 0\n8,8,0\nhomo-Ann\nhomo-2\n-1\n0,Freestyle\n');
    expect(read('psq', text).meta).toEqual(record.meta);
  });

  test.each(['rec', 'txt'])('a rec file counts from 0 on 20×20, as .%s', (extension) => {
    expect(read(extension, 'a.exe\r\nhomo-2\r\n0,0,0\r\n19,19,5\r\n-1\r\n')).toMatchObject({
      rules: { size: 20 },
      moves: ['a20', 't1'],
      meta: { players: [{ name: 'a.exe' }, {}] },
    });
  });
});

describe('sites', () => {
  const playOk = (body) =>
    `[Event "?"]\n[Site "PlayOK"]\n[Date "2025.03.08"]\n[Black "ann"]\n[White "Борис"]\n[Result "1-0"]\n[GameType "61,15"]\n\n${body} 1-0\n\n`;

  test.each([
    ['1. h8 i9 2. j10 g7', [...THREE, 'g7'], 'black'],
    ['1. h8 i9 2. j10 white 3. -- g7', [...THREE, 'take-white', 'g7'], 'black'],
    ['1. h8 i9 2. j10 black 3. g7', [...THREE, 'take-black', 'g7'], 'white'],
    [
      '1. h8 i9 2. j10 g7 3. f6 -- 4. black a1',
      [...THREE, 'add-two', 'g7', 'f6', 'take-black', 'a1'],
      'black',
    ],
    [
      '1. h8 i9 2. j10 g7 3. f6 -- 4. white -- 5. a1',
      [...THREE, 'add-two', 'g7', 'f6', 'take-white', 'a1'],
      'white',
    ],
  ])('in PlayOK’s %s the player who began wins', (body, moves, winner) => {
    const record = readGameText(playOk(body));
    expect(record).toMatchObject({ rules: { name: 'standard' }, moves });
    expect(record.meta).toEqual({
      players: [{ name: 'ann' }, { name: 'Борис' }],
      event: 'PlayOK',
      date: '2025-03-08',
      result: { winner },
    });
  });

  test('a PlayOK file may hold several games, and a link a whole record', () => {
    const games = readGamesFile('a.txt', bytesOf(playOk('1. h8') + playOk('1. h8 oops') + playOk('1. a1')));
    expect(games).toHaveLength(3);
    expect(games[1]).toThrow('oops');
    expect(games[2]().moves).toEqual(['a1']);
    const data = Buffer.from(playOk('1. h8')).toString('base64url');
    expect(readGameText(`https://www.playok.com/p/?g=gm.${data}#1`)).toEqual(games[0]());
  });

  test.each([
    'https://www.gomocalc.com/#/h8i9j10',
    'See gomocalc.com/#/H8I9J10 please',
    'https://www.playok.com/p/?g=gm+h8i9j10#2',
    'https://www.playok.com/p/?g=gm%2Bh8i9j10',
  ])('the link %s reads', (text) => {
    expect(readGameText(text)).toMatchObject({ moves: THREE, meta: { rulesAssumed: true } });
  });

  test('a championship record has its info', () => {
    expect(
      readGameText('{[C5][甲][乙][后手胜][2024.5.1 12:00 北京][Cup];B(H,8)MARK[1];\nW(I, 9)}'),
    ).toMatchObject({
      rules: { name: 'renju' },
      moves: ['h8', 'i9'],
      meta: {
        players: [{ name: '甲' }, { name: '乙' }],
        event: 'Cup',
        date: '2024-05-01',
        result: { winner: 'white' },
      },
    });
  });
});

test.each([
  ['19x19 h8 i9 j10', { rules: { size: 19 } }],
  ['19 Х 19, рэндзю: h8 i9 j10', { rules: { size: 19, name: 'renju' } }],
  ['Soosyrv-8 (15*15) h8-i9-j10', { rules: { size: 15, name: 'renju' } }],
  ['Rules: caro\n1. h8 i9 2. j10 *', { rules: { name: 'caro' } }],
  ['1.h8 2.i9 3.j10 4.resign', { meta: { result: { winner: 'black', reason: 'resign' } } }],
  ['h8 i9 j10 Black resigns.', { meta: { result: { winner: 'white', reason: 'resign' } } }],
  ['h8 i9 j10 (0–1)', { meta: { result: { winner: 'white' } } }],
  ['h8 i9 j10 W+T', { meta: { result: { winner: 'white', reason: 'timeout' } } }],
  ['h8 i9 j10 黑胜', { meta: { result: { winner: 'black' } } }],
  ['1. h8 i9 2. j10 ½-½', { meta: { result: { winner: 'draw' } } }],
  ['h8 i9 j10 ничья', { meta: { result: { winner: 'draw' } } }],
])('the typed list %j reads', (text, expected) => {
  expect(readGameText(text)).toMatchObject({ moves: THREE, ...expected });
});

test('Cyrillic letters that can mean only one column are read', () => {
  expect(readGameText('А1 с2е3 К4 м5 о6').moves).toEqual(['a1', 'c2', 'e3', 'k4', 'm5', 'o6']);
});

test.each([
  ['txt', 'Н8 i9', '"н" is a Cyrillic letter'],
  ['txt', 'h8 i9 1-0 j10', 'Move 3 ("1-0")'],
  ['txt', 'h8 resign i9', 'Move 2 ("resign")'],
  ['txt', 'h8 i9 oops black wins', 'Move 3 ("oops")'],
  ['txt', 'h8 white i9', 'after the third or the fifth stone'],
  ['txt', '19x15 h8', 'The board is 19×15'],
  ['txt', 'https://www.playok.com/p/?g=gm148862421#38', 'The link holds no moves'],
  ['txt', 'https://www.gomocalc.com/#/settings', 'The link holds no moves'],
  ['txt', 'https://www.playok.com/p/?g=gm.%%%', 'The link is damaged'],
  ['txt', '[GameType "20"]\n1. e4 e5', 'not of Gomoku'],
  ['txt', '[a "b"]'.repeat(101), 'limit of 100 tags'],
  ['txt', '{[C5][A][B];B(H,8);B(I,9)}', 'It is white’s turn'],
  ['txt', '{[C5][A][B];B(H,8);W(I', 'Move 2 ("W(I")'],
  ['rec', '9,9,0\n9,8,0\n9,7,0', 'not a rec file'],
  ['rec', 'a\nb\n9,9,0\n20,0,0', 'off the 20×20 board'],
  ['sgf', '(;B[hh](;W[ig];W[ii])(;W[aa]))', 'Move 3 ("W[ii]")'],
])('a bad %s is refused with its cause: %j', (extension, text, message) => {
  expect(() => report(extension, text)).toThrow(message);
});

test('an opening rule that a file names as its rules is kept', () => {
  expect(write('sgf', read('sgf', '(;RU[Taraguchi-10];B[hh])'))).toMatch(/RU\[renju\].*ON\[Taraguchi-10\]/);
});
