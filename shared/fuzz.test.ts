// Every parser of ours gives a value or a named error, whatever it is fed.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchReplay, soloReplay } from './blocks/testing/tetrio';
import { MAX_MOVES, MAX_VARIATION_DEPTH } from './core/limits';
import { Problem } from './core/problem';
import { replay } from './core/record';
import { summarise } from './core/summary';
import { extensionsFor, readGameText, writeGameFile } from './files';
import { readGameFile } from './read-file';
import { GAMES, loadEngine } from './games';
import { steppingControl } from './testing/control';
import { mutationsOf, variationsOf } from './testing/mutations';
import { recordOf } from './testing/records';
import { loadTranslator } from './text/translator';

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 1500) };
const inRussian = await loadTranslator('ru');
const bytesOf = (text: string) => new TextEncoder().encode(text);

const SGF =
  '(;GM[4]SZ[15]RU[renju]PB[Ann]AB[aa][bb:cc]C[a \\] b];B[hh]BL[30.5](;W[hg];B[];W[ii])(;W[ig]LB[hh:A];XM[resign]))';
const FAULTY_SGF = '(;EV[Club]DT[2025-03-08]RE[B+R]XG[1];B[hh](;W[ig];B[ii])(;AW[hg])(;W[hg];W[gg] ?[a]))';
const PLAYOK =
  '[Black "a"]\n[Date "2025.03.08"]\n[GameType "61,15"]\n1. h8 i9 2. j10 white 3. -- g7 4. f6 1-0';
const SITE_TEXTS = [
  PLAYOK,
  `https://www.playok.com/p/?g=gm.${btoa(PLAYOK)}`,
  'https://www.playok.com/p/?g=gm+h8i9j10#3',
  'https://www.gomocalc.com/#/h8i9j10',
  '{[C5][A][B][先手胜][2024.05.01][Club];B(H,8);W(I,9)}',
  '19x19 Soosyrv-8 h8 е7 с5 white resigns',
];
const MATCH = matchReplay({ pieces: 2, options: { hasgarbage: true, g: 0.5, b2bcharging: true } });
MATCH.replay.rounds[0][0].replay.events.unshift(
  ...['interaction', 'interaction_confirm'].map((type) => ({
    frame: 0,
    type: 'ige',
    data: { type, data: { type: 'garbage', amt: 2, iid: 1, ackiid: 0 } },
  })),
);
// Without a final board, more damage gets as far as a record.
for (const { replay: game } of MATCH.replay.rounds[0]) game.events.at(-1).data = {};
const REPLAYS = [soloReplay({ pieces: 2, taps: { 0: ['hold', 'soft', 'half', 'hard'] } }), MATCH];
const RECORDS = [
  recordOf({
    game: 'blocks',
    rules: { mode: 'practice' },
    start: {
      board: ['XXX....XXX'],
      queue: 'ITO',
      hold: 'L',
      combo: 1,
      incoming: 2,
      active: {
        piece: 'O',
        cells: [
          [0, 5],
          [1, 5],
          [0, 6],
          [1, 6],
        ],
      },
    },
    moves: [
      [0, '+hard'],
      [5, '+cw'],
      [9, '+hold'],
      [20, '+hard'],
      [900, 'tick'],
    ],
  }),
  recordOf({
    game: 'blocks',
    rules: { mode: 'versus' },
    meta: { wins: [1, 0] },
    moves: [
      [0, '+hard', 1],
      [9, 'resign'],
    ],
  }),
  recordOf({
    game: 'blocks',
    rules: { mode: 'dig' },
    start: { board: ['XXX.XXXXXX'], dig: 1 },
    moves: [[0, '+hard']],
  }),
  recordOf({
    game: 'gomoku',
    rules: { opening: 'swap2', clock: { seconds: 60, increment: 1 } },
    meta: { players: [{ name: 'Ann' }, { level: 2 }], date: '2026-12-01' },
    moves: ['h8', 'h9', 'h10', 'take-black', 'a1'],
  }),
  recordOf({
    game: 'gomoku',
    rules: { name: 'renju', opening: 'soosyrv8', unmarkedFouls: true },
    moves: 'h8 h9 i9 swap g7 declare:2 keep offer:i8 offer:j8 pick:j8 a1 draw'.split(' '),
  }),
  readGameText(SGF),
  recordOf({
    game: 'lines',
    start: {
      board: ['1111.....', '....1....', ...Array(7).fill('.........')],
      next: [{ color: 2, at: 'a1' }],
    },
    moves: ['e8-e9'],
  }),
  readGameText(JSON.stringify(MATCH)),
];

/** Reads a file, and does with its game all that the app may do. */
function outcomeOf(name: string, bytes: Uint8Array) {
  try {
    const record = readGameFile(name, bytes);
    const game = GAMES[record.game];
    inRussian(summarise(game, record, replay(game, record)).text);
    const saved = writeGameFile('again.linework', record);
    expect(readGameFile('again.linework', bytesOf(saved)).moves).toEqual(record.moves);
    for (const extension of extensionsFor(record.game))
      if (extension !== 'lib' || record.rules.size === 15) writeGameFile(`out.${extension}`, record);
    return 'value';
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return inRussian(error.phrase) && 'problem';
  }
}

const fumen = writeGameFile('a.fumen', RECORDS[0]);
test.each([
  ['linework', mutationsOf(RECORDS.map((record) => writeGameFile('a.linework', record)))],
  ['linework', variationsOf(RECORDS).map((record) => JSON.stringify(record) ?? '')],
  ['sgf', mutationsOf([SGF, FAULTY_SGF, writeGameFile('a.sgf', RECORDS[3])])],
  ['psq', mutationsOf([writeGameFile('a.psq', RECORDS[3])])],
  ['rec', mutationsOf(['a.exe\nhomo-2\n9,9,0\n10,10,5\n9,10,7\n-1\n'])],
  ['txt', mutationsOf(SITE_TEXTS)],
  ['fumen', mutationsOf([fumen, `https://example.org/?${fumen}`])],
  ['ttr', mutationsOf(REPLAYS.map((file) => JSON.stringify(file)))],
  ['ttrm', variationsOf(REPLAYS).map((file) => JSON.stringify(file) ?? '')],
  ['txt', mutationsOf(['renju 19×19 1. h8 2. i9, j10 pass k11', 'h8i9j10', SGF, fumen])],
])('a damaged .%s file', (extension, texts) => {
  const outcomes = new Set();
  fc.assert(
    fc.property(texts, (text) => void outcomes.add(outcomeOf(`a.${extension}`, bytesOf(text)))),
    RUNS,
  );
  expect(outcomes).toEqual(new Set(['value', 'problem']));
});

test('bytes that are no text', () => {
  const noise = fc.uint8Array({ minLength: 1, maxLength: 60 });
  fc.assert(
    fc.property(
      fc.constantFrom('linework', 'sgf', 'psq', 'rec', 'fumen', 'ttr'),
      noise,
      (extension, bytes) => outcomeOf(`a.${extension}`, bytes) === 'problem',
    ),
    RUNS,
  );
});

const TBP = [
  { type: 'rules' },
  {
    type: 'start',
    hold: null,
    queue: ['T', 'I', 'O'],
    combo: 0,
    back_to_back: false,
    board: Array(40).fill(Array(10).fill(null)),
  },
  { type: 'suggest' },
  { type: 'play', move: { location: { type: 'T', orientation: 'north', x: 4, y: 0 }, spin: 'none' } },
  { type: 'new_piece', piece: 'S' },
  { type: 'suggest' },
];
const LINES = {
  board: ['1111.....', '....1....', ...Array(7).fill('.........')],
  colors: 7,
  next: [{ color: 2, at: 'a1' }],
};
const GOMOCUP =
  'START 15\nINFO timeout_turn 3\nINFO rule 4\nTURN 7,7\nTAKEBACK 7,7\nBOARD\n1,1,1\n2,2,2\nDONE\nRESTART\nBEGIN\nSWAP2BOARD\nDONE';
const asLines = (messages) =>
  [messages]
    .flat()
    .map((message) => JSON.stringify(message))
    .join('\n');

test.each([
  ['blocks', fc.oneof(mutationsOf([asLines(TBP)]), variationsOf([TBP]).map(asLines))],
  ['lines', fc.oneof(mutationsOf([asLines(LINES)]), variationsOf([LINES]).map(asLines))],
  ['gomoku', mutationsOf([GOMOCUP])],
])('the %s engine answers damaged lines, and goes on', async (game, scripts) => {
  // A damaged time limit may be long, so the engine is stopped soon in any case.
  let looks = 0;
  const control = steppingControl({ isStopped: () => ++looks > 3 });
  const protocol = (await loadEngine(game)).createProtocol(control, { ms: 2, version: '1' });
  fc.assert(
    fc.property(scripts, (script) => {
      for (const line of script.split('\n')) {
        looks = 0;
        expect((protocol.handleLine(line, control.now()) ?? []).join()).not.toContain('Something went wrong');
      }
    }),
    { numRuns: RUNS.numRuns / 10 },
  );
});

/** Each move has a second choice, in which the game goes on. */
function nestedSgf(depth: number) {
  const moves = Array.from(
    { length: depth },
    (_, index) =>
      `;${'BW'[index % 2]}[${'abcdefghijklmnopqrstuv'[index % 22]}${'abcdefghijklmnopqrstuv'[Math.floor(index / 22)]}]`,
  );
  return `(;SZ[22]${moves.map((move) => `(;${move[1]}[vv])(${move}`).join('')}LB[aa:1]${')'.repeat(depth)})`;
}

test('variations nested to the limit survive being saved', () => {
  expect(outcomeOf('a.sgf', bytesOf(nestedSgf(MAX_VARIATION_DEPTH)))).toBe('value');
});

test.each([
  ['sgf', nestedSgf(MAX_VARIATION_DEPTH + 1), 'nested deeper than the limit of 200'],
  ['linework', '['.repeat(100_000), 'nested deeper than the limit of 806'],
  ['linework', `[${'0,'.repeat(MAX_MOVES)}0]`, 'longer than the limit of 1,000,000'],
  ['linework', `[${`[${'0,'.repeat(999)}0],`.repeat(5000)}0]`, 'more than the limit of 5,000,000 values'],
])('a .%s file past a limit is refused by name, case %#', (extension, text, message) => {
  expect(() => readGameFile(`a.${extension}`, bytesOf(text))).toThrow(message);
});

test('brackets and commas within text count toward no limit', () => {
  const comment = `\\"${'[,'.repeat(2000)}`;
  expect(readGameText(JSON.stringify({ ...RECORDS[3], notes: { 1: { comment } } })).notes[1].comment).toBe(
    comment,
  );
});
