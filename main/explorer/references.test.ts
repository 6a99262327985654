import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { OWN_GAMES } from '#shared/core/explorer';
import { positionAfter, queryAfter } from '#shared/gomoku/testing/explorer';
import { rifText } from '#shared/gomoku/testing/renju-files';
import { recordOf } from '#shared/testing/records';
import { inEnglish } from '#shared/text/translator';
import { openStore, scratchFolder } from '../store/testing/folders';
import { backUp } from '../store/transfers';
import { opensAsReference } from './large-files';
import { OwnGames } from './own-games';
import { References } from './references';

const gamesText = (count: number) =>
  rifText(Array.from({ length: count }, (_, index) => ({ moves: `h8 i9 a${1 + (index % 13)}` })));

async function setUp() {
  const [root, outside] = [scratchFolder(), scratchFolder()];
  const path = join(outside, 'games.rif');
  writeFileSync(path, gamesText(250));
  const jobs = { count: 0, isCancelled: false };
  const store = await openStore(root, {
    onJob(job) {
      if (job?.kind !== 'reference') return;
      if (job.share === 0) jobs.count++;
      if (jobs.isCancelled) store.jobs.cancel();
    },
  });
  const references = new References(store, 'here');
  const { id } = references.add(path);
  const restart = async () => (await store.flush(), new References(store, 'here'));
  const caches = () => readdirSync(join(root, 'index')).map((file) => join(root, 'index', file));
  return { store, references, id, path, jobs, restart, caches };
}

const countIn = async (references: References, id: string) =>
  (await references.search(id, queryAfter('h8'))).total.games;

test('a reference is read once, is remembered, and opens each of its games', async () => {
  const { references, id, jobs, restart } = await setUp();
  references.list.choose(id);
  expect(await references.open(id)).toMatchObject({ count: 250, warning: undefined });
  const read = jobs.count;
  const later = await restart();
  expect(later.list).toMatchObject({ chosen: id, all: [{ name: 'games.rif' }] });
  expect(await countIn(later, id)).toBe(250);
  expect((await later.openGame(id, 249, positionAfter('h8'))).record.moves).toEqual(['h8', 'i9', 'a3']);
  await expect(later.openGame(id, 250, positionAfter('h8'))).rejects.toThrow('no longer');
  expect(jobs.count).toBe(read);
});

test('a changed file is read again, and its earlier state serves if that is cancelled or fails', async () => {
  const { references, id, path, jobs } = await setUp();
  await references.open(id);
  writeFileSync(path, gamesText(3));
  jobs.isCancelled = true;
  const stale = await references.open(id);
  expect([stale.count, inEnglish(stale.warning)]).toEqual([250, expect.stringContaining('has changed')]);
  jobs.isCancelled = false;
  expect(await references.open(references.add(path).id)).toMatchObject({ count: 3, warning: undefined });
  writeFileSync(path, 'Not XML');
  expect(inEnglish((await references.open(id)).warning)).toContain('no RenjuNet game');
  expect(await countIn(references, id)).toBe(3);
});

test('a moved file is served from the cache, which it keeps when it is added from its new place', async () => {
  const { references, id, path, jobs, restart } = await setUp();
  await references.open(id);
  const [read, moved] = [jobs.count, join(scratchFolder(), 'games.rif')];
  renameSync(path, moved);
  const later = await restart();
  expect(inEnglish((await later.open(id)).warning)).toContain('no longer there');
  expect((await later.openGame(id, 0, positionAfter('h8'))).position).toBe(1);
  expect(later.add(moved).id).toBe(id);
  expect(await later.open(id)).toMatchObject({ count: 250, warning: undefined });
  expect(jobs.count).toBe(read);
});

test('a damaged cache is made again, and without the file that is an error that names it', async () => {
  const { references, id, path, restart, caches } = await setUp();
  await references.open(id);
  const [cache] = caches();
  const whole = readFileSync(cache);
  for (const damaged of [whole.subarray(0, 2), whole.subarray(0, -9), whole.with(2000, whole[2000] ^ 1)]) {
    writeFileSync(cache, damaged);
    expect(await countIn(await restart(), id)).toBe(250);
    expect(readFileSync(cache)).toEqual(whole);
  }
  for (const file of [cache, path]) rmSync(file);
  await expect((await restart()).open(id)).rejects.toThrow(/Cannot open .*games\.rif/);
});

test('on a full disk a reference works until the app closes, and says so', async () => {
  const { store, references, id } = await setUp();
  store.disk.room = 0;
  expect(inEnglish((await references.open(id)).warning)).toMatch(/could not be saved.*full/);
  expect(await countIn(references, id)).toBe(250);
});

test('a cancelled reading gives nothing, and can be tried again', async () => {
  const { references, id, jobs } = await setUp();
  jobs.isCancelled = true;
  expect(await references.open(id)).toBeNull();
  jobs.isCancelled = false;
  expect(await countIn(references, id)).toBe(250);
});

test('backups leave references out, and removing one takes its cache and leaves its file', async () => {
  const { store, references, id, path, caches } = await setUp();
  references.list.choose(id);
  await references.open(id);
  await backUp(store, `${path}.backup`);
  expect(gunzipSync(readFileSync(`${path}.backup`)).toString()).not.toContain('reference');
  await references.remove(id);
  expect([caches(), references.list.all, references.list.chosen]).toEqual([[], [], OWN_GAMES]);
  expect(readFileSync(path, 'utf8')).toBe(gamesText(250));
});

test('the player’s own games are searched as they are now, without studies and other profiles', async () => {
  const store = await openStore(scratchFolder());
  const own = new OwnGames(store);
  const add = (number: number, meta: object) =>
    store.library.add(
      recordOf({
        game: 'gomoku',
        rules: { opening: 'swap2' },
        moves: ['h8', 'h9', 'h10', 'take-black', `a${number}`, 'resign'],
        meta: { id: `20261201-000000-00000${number}`, date: `2026-12-0${number}`, ...meta },
      }),
    );
  const { key } = await add(1, { players: [{ name: 'Player A' }, { level: 2 }], event: 'Club' });
  await add(2, { study: true });
  await add(3, { profile: 'other' });
  const query = queryAfter('h8 i8 j8 a1', { player: 'player a', color: 'white', event: 'club' });
  expect((await own.search('gomoku', queryAfter('h8'))).games).toMatchObject([
    { black: 'Linework level 2', white: 'Player A', winner: 'white' },
  ]);
  expect((await own.search('gomoku', query)).total.games).toBe(1);
  expect(await own.openGame(0, query.position)).toMatchObject({ position: 5, gameKey: key });
  await add(4, {});
  await store.bin.add({ game: 'gomoku', key });
  expect((await own.search('gomoku', queryAfter(''))).games).toMatchObject([{ date: '2026-12-04' }]);
});

test.each([
  ['small.rif', gamesText(10), false],
  ['large.RIF', gamesText(5000), true],
  ['large.lib', 'x'.repeat(100_001), true],
  ['many.sgf', '(;B[hh];W[ig])\n'.repeat(40_000), true],
  ['one.sgf', `(;B[hh]${'(;W[ig])'.repeat(80_000)})`, false],
  ['large.txt', 'h8 '.repeat(400_000), false],
])('whether %s opens as a reference', async (name, text, isReference) => {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  expect(await opensAsReference(path)).toBe(isReference);
});
