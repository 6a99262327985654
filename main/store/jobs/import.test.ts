import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CASES_FOLDER, lacksCases } from '#shared/testing/cases';
import { inEnglish } from '#shared/text/translator';
import { filesIn, openStore, put, scratchFolder } from '../testing/folders';
import { importFiles } from '../transfers';
import { performJob } from './perform';

const sgfOf = (count) => Array.from({ length: count }, (_, game) => `(;PB[Black ${game}];B[hh])`).join('\n');
const gameFiles = (store) =>
  Object.keys(filesIn(store.folder.root)).filter((file) => file.startsWith('games/'));

async function importPath(store, path) {
  const { problems, ...counts } = await importFiles(store, [path]);
  return { ...counts, problems: problems.map((problem) => inEnglish(problem)) };
}

function importText(store, text) {
  const folder = scratchFolder();
  put(folder, 'games.sgf', text);
  return importPath(store, join(folder, 'games.sgf'));
}

test('different games all come in, and a second import adds none, even after a restart', async () => {
  const root = scratchFolder();
  expect(await importText(await openStore(root), sgfOf(80))).toMatchObject({
    added: 80,
    known: 0,
    problems: [],
  });
  const store = await openStore(root);
  expect(await importText(store, sgfOf(81))).toMatchObject({ added: 1, known: 80 });
  expect(store.library.entries).toHaveLength(81);
});

test('each bad game is named, and the rest come in', async () => {
  const text = '(;GM[4];B[aa])(;GM[4]PB[Ann]PW[Bob];B[hh];W[hh])(;GM[4];B[bb](;GM[4];B[cc])';
  expect(await importText(await openStore(scratchFolder()), text)).toMatchObject({
    added: 2,
    problems: [
      expect.stringMatching(/^Game 2 \(Ann – Bob\) of .*games\.sgf.*occupied/),
      expect.stringMatching(/3.*cut short/),
    ],
  });
});

test.skipIf(lacksCases).each([
  ['two-games-one-id.sgf', 2, 0],
  ['one-bad-of-ten.sgf', 9, 1],
  ['three-games-unclaimed-foul.sgf', 2, 1],
])('%s gives %i games and %i problems', async (file, games, refused) => {
  const { added, problems } = await importPath(
    await openStore(scratchFolder()),
    join(CASES_FOLDER, 'faults', file),
  );
  expect([added, problems.length]).toEqual([games, refused]);
});

test('on a full disk, only the games that were written count as added', async () => {
  const store = await openStore(scratchFolder());
  store.disk.room = 3;
  expect(await importText(store, sgfOf(10))).toMatchObject({
    added: 3,
    problems: [expect.stringContaining('disk is full')],
  });
  expect([gameFiles(store).length, store.library.entries.length]).toEqual([3, 3]);
});

test('a cancelled import keeps what it has added, and says how much that is', async () => {
  const store = await openStore(scratchFolder(), {
    runJob: (job, signal, send) =>
      performJob(job, signal, send, {
        ...store.disk,
        write(path, content) {
          store.jobs.cancel();
          return store.disk.write(path, content);
        },
      }),
  });
  expect(await importText(store, sgfOf(10))).toMatchObject({ added: 1, wasCancelled: true });
  expect([gameFiles(store).length, store.library.entries.length]).toEqual([1, 1]);
});

test('the same moves at another event are another game', async () => {
  const text = '(;EV[Spring Cup];B[hh])(;EV[Autumn Cup];B[hh])(;EV[Spring Cup];B[hh])';
  expect(await importText(await openStore(scratchFolder()), text)).toMatchObject({ added: 2, known: 1 });
});

test('a file that release 1.0.0 imported, with its info among the notes, is known', async () => {
  const root = scratchFolder();
  const meta = { id: '19700101-000000-abcdefabcdef', date: '2026-01-02T03:04:05.000Z', imported: true };
  const stored = {
    format: 'linework',
    version: 1,
    game: 'gomoku',
    meta: { ...meta, players: [{ name: 'Player A' }, { name: 'Player B' }] },
    moves: ['h8', 'h9'],
    notes: { 0: { sgf: { EV: ['Cup'], DT: ['2024-05-01'], RE: ['W+R'], PC: ['Club'] } } },
  };
  put(root, `games/gomoku/${meta.id}.linework`, JSON.stringify(stored));
  const text = '(;GM[4]PB[Player A]PW[Player B]EV[Cup]DT[2024-05-01]RE[W+R]PC[Club];B[hh];W[hg])';
  expect(await importText(await openStore(root), text)).toMatchObject({ added: 0, known: 1 });
});
