import { readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { recordOf } from '#shared/testing/records';
import { deviceOf } from './device';
import { filesIn, openStore, put, scratchFolder } from './testing/folders';
import { unsavedFiles } from './transfers';

const ID = '20261225-101500-abc123';
const RECORD_FILE = `games/blocks/2026-12/${ID}.linework`;
const meta = { id: ID, date: '2026-12-25T10:15:00.000Z', players: [{ name: 'Ada' }] };
const finished = () =>
  recordOf({
    game: 'blocks',
    meta,
    moves: [
      [0, '+soft'],
      [500, 'resign'],
    ],
  });
const begun = () => ({ ...finished(), moves: [[0, '+soft']] });

let root;
const open = () => openStore(root);
const read = (file) => readFileSync(join(root, file), 'utf8');
const filesOf = (folder) => Object.keys(filesIn(root)).filter((file) => file.startsWith(folder));
const ranked = (store) => store.scores.tables.blocks.flatMap(({ entries }) => entries);

beforeEach(() => {
  root = scratchFolder();
});

test('saves a game with its computed score, and removes its autosave', async () => {
  const store = await open();
  await store.autosave('blocks-1', begun(), 0);
  const { key, placing } = await store.keepGame(finished());
  await store.flush();
  expect(placing).toBe(1);
  expect(filesOf('games')).toEqual([`games/blocks/2026-12/${key}.linework`]);
  expect(ranked(await open())).toEqual([
    { record: key, name: 'Ada', date: meta.date, value: 10, unit: 'points' },
  ]);
  expect(filesOf('autosave')).toEqual([]);
});

test('an autosave grows by the moves that are sent, and refuses a gap', async () => {
  const store = await open();
  const send = (moves, keep) => store.autosave('gomoku-1', recordOf({ game: 'gomoku', meta, moves }), keep);
  await Promise.all([send(['h8', 'h9'], 0), send(['a1', 'a2'], 1)]);
  expect(JSON.parse(read('autosave/gomoku-1.linework')).moves).toEqual(['h8', 'a1', 'a2']);
  await expect(send(['a3'], 9)).rejects.toThrow('out of step');
});

test('any number of games stay unfinished, and a continued one has one file', async () => {
  const before = await open();
  for (const seed of [1, 2, 3])
    await before.autosave(
      `gomoku-${seed}`,
      recordOf({ game: 'gomoku', seed, meta: { id: `${ID}${seed}` }, moves: ['h8'] }),
      0,
    );
  const store = await open();
  const record = store.autosaves.continue(store.library.get({ game: 'gomoku', key: 'gomoku-2' }), 'gomoku-4');
  await store.autosave('gomoku-4', { ...record, moves: ['h8', 'a1'] }, 0);
  await store.flush();
  expect(filesOf('autosave')).toEqual([1, 3, 4].map((key) => `autosave/gomoku-${key}.linework`));
});

test('of many games with one seed only the earlier states go, and each file is read once to find them', async () => {
  const lines = ['h8 a1', 'h8 a10', 'h8 a11', 'h8 b2', 'h8 b2 c3', 'h9 a1', 'h8'];
  for (const [index, line] of lines.entries()) {
    const record = recordOf({ game: 'gomoku', seed: 7, meta: { id: ID + index }, moves: line.split(' ') });
    put(root, `autosave/gomoku-${index}.linework`, record);
  }
  const store = await open();
  const kept = filesOf('autosave');
  expect(kept.map((file) => JSON.parse(read(file)).moves.join(' '))).toEqual([
    'h8 a1',
    'h8 a10',
    'h8 a11',
    'h8 b2 c3',
    'h9 a1',
  ]);
  const readText = vi.spyOn(store.folder, 'readText');
  await store.refresh();
  expect(readText.mock.calls.flat().sort()).toEqual(kept);
});

test('a game that was left before its first piece gives way to a real one, unless it is a daily or a later round', async () => {
  const games = [{}, { daily: '2026-12-25' }, { wins: [1, 0] }].map((meta) => ({
    meta,
    moves: [[5, 'tick']],
  }));
  for (const [seed, fields] of [...games, { moves: [[5, '+hard']] }].entries())
    put(root, `autosave/blocks-${seed}.linework`, recordOf({ game: 'blocks', seed, ...fields }));
  expect((await open()).unfinished.map(({ seed }) => seed).sort()).toEqual([1, 2, 3]);
});

test('a different game with the same id is stored beside the first', async () => {
  const store = await open();
  for (const move of ['h8', 'a1', 'a1'])
    await store.keepGame(recordOf({ game: 'gomoku', meta, moves: [move, 'resign'] }));
  expect(store.library.entries.map((entry) => store.library.read(entry).moves[0]).sort()).toEqual([
    'a1',
    'h8',
  ]);
});

test('an autosave that is put back after its game has ended is not scored again', async () => {
  put(root, 'scores/blocks.json', '{"version":1,"tables":[]}');
  put(root, RECORD_FILE, finished());
  for (const record of [begun(), finished()]) {
    put(root, 'autosave/blocks.linework', record);
    const store = await open();
    expect([store.unfinished, ranked(store).length, filesOf('autosave')]).toEqual([[], 1, []]);
  }
});

test('a finished game that is only in the autosave is saved at the next start', async () => {
  put(root, 'settings.json', '{"name":"Grace"}');
  put(root, 'autosave/blocks.linework', { ...finished(), meta: { id: ID, date: meta.date } });
  const store = await open();
  expect([store.unfinished, filesOf('autosave')]).toEqual([[], []]);
  expect(ranked(store)).toMatchObject([{ name: 'Grace', value: 10 }]);
});

test('the tables follow a file that is moved away and back, whatever the score file says', async () => {
  put(root, RECORD_FILE, finished());
  const store = await open();
  const oldScores = read('scores/blocks.json');
  renameSync(join(root, RECORD_FILE), join(root, 'away'));
  await store.noticeChanges([RECORD_FILE]);
  await store.flush();
  expect(ranked(store)).toEqual([]);
  put(root, 'scores/blocks.json', oldScores);
  expect(ranked(await open())).toEqual([]);
  renameSync(join(root, 'away'), join(root, RECORD_FILE));
  await store.noticeChanges([RECORD_FILE]);
  expect(ranked(store)).toHaveLength(1);
});

test('unreadable scores are set aside and rebuilt from the records, with a changed name', async () => {
  const before = await open();
  const { key } = await before.keepGame(finished());
  await before.library.rename({ game: 'blocks', key }, '<b>Grace</b>');
  await before.flush();
  put(root, 'scores/blocks.json', '\0\0\0');
  const store = await open();
  expect(ranked(store)).toMatchObject([{ name: '<b>Grace</b>', value: 10 }]);
  expect(filesOf('scores')).toEqual([
    'scores/blocks.json',
    expect.stringMatching(/blocks\.json\.unreadable-/),
  ]);
  expect(store.notices).toEqual([expect.stringContaining('scores/blocks.json could not be read')]);
});

test('an autosave with an illegal move is set aside, and the notice names the move', async () => {
  put(root, 'autosave/gomoku.linework', {
    format: 'linework',
    version: 1,
    game: 'gomoku',
    moves: ['h8', 'h8'],
  });
  const { unfinished, notices } = await open();
  expect([unfinished, notices]).toEqual([
    [],
    [expect.stringContaining('Move 2 ("h8"): h8 is already occupied.')],
  ]);
});

test('a file from a newer version is left untouched', async () => {
  put(root, 'settings.json', '{"version":2}');
  const store = await open();
  await store.profiles.change('first', { name: 'Ada' });
  expect([read('settings.json'), store.profiles.settings.name]).toEqual(['{"version":2}', 'Ada']);
  expect(store.notices).toEqual([expect.stringContaining('newer Linework')]);
});

const gomokuWith = (rules) => ({ format: 'linework', version: 1, game: 'gomoku', rules });
const daily = { record: ID, text: { key: 'future.result' }, assisted: false };

test.each([
  ['autosave/gomoku.linework', gomokuWith({ opening: 'future' })],
  [`games/gomoku/2026-12/${ID}.linework`, gomokuWith({ future: true })],
  ['training.json', { version: 1, dailies: { '2026-12-25': { lines: daily } } }],
  ['training/DEVICE.json', { version: 2, events: [{ type: 'future', at: '' }] }],
])('%s with a name from a later release is neither renamed nor overwritten', async (pattern, data) => {
  const file = pattern.replace('DEVICE', deviceOf(root));
  put(root, file, data);
  const store = await open();
  await store.training.add([{ type: 'puzzleSolved', at: meta.date, profile: 'first', id: 'a' }]);
  await store.keepGame(recordOf({ game: 'gomoku', meta, moves: ['resign'] }));
  await store.flush();
  expect(JSON.parse(read(file))).toEqual(data);
  expect(store.notices).toEqual([expect.stringContaining('newer Linework. The file is left as it is')]);
});

test.each(['utf8', 'utf16le'])(
  'settings that an editor saved as %s with a BOM are read',
  async (encoding) => {
    put(root, 'settings.json', Buffer.from('\uFEFF{"name":"Ян"}', encoding));
    expect((await open()).profiles.settings.name).toBe('Ян');
  },
);

test('on a full disk a game has no rank, keeps its autosave, and is ranked once it could be written', async () => {
  const store = await open();
  await store.autosave('blocks-1', finished(), 0);
  store.disk.room = 0;
  expect((await store.keepGame(finished())).placing).toBe('unsaved');
  await store.flush();
  expect(store.notices).toEqual([expect.stringContaining('could not be saved')]);
  expect([ranked(store), filesOf('autosave').length, unsavedFiles(store).length]).toEqual([[], 1, 1]);
  expect(store.library.entries).toMatchObject([{ isUnsaved: true }]);
  store.disk.room = Infinity;
  await store.flush();
  expect([ranked(store).length, filesOf('autosave'), unsavedFiles(store)]).toEqual([1, [], []]);
});

test('a daily challenge is used from its first save, even if its game is then lost', async () => {
  await (
    await open()
  ).autosave('blocks-1', { ...begun(), moves: [], meta: { ...meta, daily: '2026-12-25' } }, 0);
  rmSync(join(root, 'autosave'), { recursive: true });
  expect((await open()).training.log.progressOf('first').begunDailies).toEqual(['2026-12-25 blocks']);
});

test('an id cannot name a path', async () => {
  await expect((await open()).keepGame({ ...finished(), meta: { id: '../../escape' } })).rejects.toThrow(
    'meta.id cannot be',
  );
  expect(readdirSync(root)).toEqual([]);
});

const DAMAGE = {
  'cut short': (text) => text.slice(0, text.length / 2),
  'zero-filled': (text) => '\0'.repeat(text.length),
  'edited by hand': (text) => text.replace('"version": 1', '"version": 1,'),
  'from a newer version': (text) => text.replace('"version": 1', '"version": 99'),
};

test.each(Object.keys(DAMAGE))(
  'a file of any kind that is %s is reported and preserved, and play goes on',
  async (damage) => {
    root = scratchFolder('v1');
    const files = filesIn(root);
    const { tables } = (await open()).scores;
    const damaged = [
      'settings',
      'training',
      'scores/lines',
      'autosave/blocks',
      'reviews/',
      'games/gomoku',
    ].map((start) => Object.keys(files).find((file) => file.startsWith(start)));
    for (const file of damaged) put(root, file, DAMAGE[damage](files[file]));
    const store = await open();
    expect([store.unfinished.length, store.library.gamesIn('games').length]).toEqual([2, 24]);
    expect(store.scores.tables).toEqual(tables);
    expect((await store.keepGame(finished())).placing).toBe(2);
    await store.flush();
    for (const file of damaged) {
      expect(store.notices).toContainEqual(expect.stringContaining(`${file} could not be read.`));
      expect(Object.values(filesIn(root))).toContain(DAMAGE[damage](files[file]));
    }
  },
);
