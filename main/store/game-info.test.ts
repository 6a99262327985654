import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { readGameText, writeGameFile } from '#shared/files';
import { listEntries } from '#shared/library/filter';
import { statisticsOf } from '#shared/library/statistics';
import { recordOf } from '#shared/testing/records';
import { inEnglish } from '#shared/text/translator';
import { filesIn, openStore, put, scratchFolder } from './testing/folders';
import { backUp, importFiles, restore } from './transfers';

const SGF = '(;PB[Пётр]PW[Sööster]EV[Club cup]DT[1936-03-08]RE[W+R];B[hh];W[hg];B[ii])';
const EDIT = { black: 'Ann', event: 'Final', date: '1937', result: { winner: 'draw' }, rules: 'renju' };
const REVIEW = { accuracy: 71, accuracies: [], standings: [], mistakes: [] };
const PLAYED = {
  id: '20261211-100000-aaaaaa',
  date: '2026-12-11T10:00:00.000Z',
  players: [{}, { level: 2 }],
};

let root, store;
const rows = (filter = {}) => listEntries(store.library.entries, { filter, from: 0, count: 9 }, 'first').rows;
function importText(text, name = 'game.sgf') {
  put(root, name, text);
  return importFiles(store, [join(root, name)]);
}

beforeEach(async () => {
  root = scratchFolder();
  store = await openStore(root);
});

test('an imported game is listed with its players, event, day and result, and says what was assumed', async () => {
  const { warnings } = await importText(SGF);
  expect(warnings.map((warning) => inEnglish(warning))).toEqual([expect.stringContaining('1 game names no')]);
  expect(rows()).toMatchObject([
    {
      names: ['Пётр', 'Sööster'],
      event: 'Club cup',
      day: '1936-03-08',
      outcome: 'finished',
      rulesAssumed: true,
    },
  ]);
  expect(inEnglish(rows()[0].text)).toBe('White wins by resignation after 3 moves');
});

test.each([
  ['петр', 1],
  [' SOOSTER, cup ', 1],
  ['Пётр – Sööster', 1],
  ['cup', 2],
  ['sooster final', 0],
  ['.*', 0],
])('a search for %j finds %i games', async (text, count) => {
  await importText(`${SGF}(;EV[World Cup];B[aa])(;B[bb])`);
  expect(rows({ text })).toHaveLength(count);
});

test.each([SGF, '(;B[hh])'])('%s stays one game after an edit, however it comes in again', async (text) => {
  await importText(text);
  const [game] = rows();
  await store.library.reviewOf(game).write(REVIEW);
  await backUp(store, join(root, 'old.linework-backup'));
  const edited = await store.library.editInfo(game, EDIT);
  for (const [again, name] of [
    [text, 'game.sgf'],
    [writeGameFile('a.sgf', edited), 'edited.sgf'],
    [writeGameFile('a.linework', edited), 'edited.linework'],
  ]) {
    expect(await importText(again, name), name).toMatchObject({ added: 0, known: 1 });
    expect(await store.library.import(readGameText(again))).toBe(game.key);
  }
  expect(await restore(store, join(root, 'old.linework-backup'))).toMatchObject({ added: 0, known: 1 });
  await store.flush();
  store = await openStore(root);
  expect(rows()).toMatchObject([
    { key: game.key, event: 'Final', day: '1937', outcome: 'draw', subject: { name: 'renju' } },
  ]);
  expect([rows()[0].names[0], rows()[0].rulesAssumed]).toEqual(['Ann', undefined]);
  expect(store.library.reviewOf(game).read()).toBeNull();
});

test('two games that are edited to look alike both stay, and keep their reviews', async () => {
  await importText('(;PB[Ann];B[hh])(;PB[Bo];B[hh])');
  await store.library.reviewOf(rows()[0]).write(REVIEW);
  for (const game of rows()) await store.library.editInfo(game, { black: 'Ann' });
  expect(rows().map(({ names }) => names)).toEqual([['Ann'], ['Ann']]);
  expect(store.library.reviewOf(rows()[0]).read()).toMatchObject(REVIEW);
});

test('a rule set under which a move is illegal is refused, and nothing changes', async () => {
  await importText('(;RU[renju];B[hh];W[];B[aa])');
  const before = filesIn(join(root, 'games'));
  await expect(store.library.editInfo(rows()[0], { ...EDIT, rules: 'caro' })).rejects.toThrow(
    'cannot be played under Caro rules, so nothing was changed. Move 2 ("pass")',
  );
  expect(filesIn(join(root, 'games'))).toEqual(before);
});

test('of a game that was played here, only the event can be changed', async () => {
  await store.keepGame(recordOf({ game: 'gomoku', meta: PLAYED, moves: ['h8', 'a1', 'resign'] }));
  const tables = structuredClone(store.scores.tables);
  for (const field of ['black', 'date', 'result', 'rules'])
    await expect(store.library.editInfo(rows()[0], { [field]: EDIT[field] })).rejects.toThrow('played here');
  await store.library.editInfo(rows()[0], { event: 'Lesson' });
  await store.flush();
  expect(rows({ text: 'lesson' })).toMatchObject([{ outcome: 'lost' }]);
  expect(store.scores.tables).toEqual(tables);
});

test('a stated result counts in the statistics, and earns no place in a score table', async () => {
  await store.keepGame(
    recordOf({ game: 'gomoku', meta: { ...PLAYED, result: { winner: 'black' } }, moves: ['h8'] }),
  );
  expect(statisticsOf(store.library.entries, 'gomoku', undefined, 'first').results[0][1]).toBe(1);
  expect(store.scores.tables.gomoku).toEqual([]);
});

test('a study is saved when only its info has changed', async () => {
  for (const event of ['First', 'Second'])
    await store.library.keepStudy(
      recordOf({ game: 'gomoku', meta: { ...PLAYED, event }, moves: ['h8'] }),
      undefined,
    );
  expect(rows()).toMatchObject([{ event: 'Second' }]);
});
