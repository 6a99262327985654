// What a player stored with a release opens in every later one. The sample data and its results are never edited.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inspect } from '#shared/index';
import { milestonesOf } from '#shared/library/milestones';
import { inEnglish } from '#shared/text/translator';
import { courseProgress } from '#shared/training/course-progress';
import { dailyRulesOf } from '#shared/training/daily';
import { medalOf } from '#shared/training/medals';
import { filesIn, openStore, SAMPLES, scratchFolder } from './testing/folders';
import { syncer } from './testing/sync';
import { backUp, restore } from './transfers';

const sampleFiles = (version) => filesIn(join(SAMPLES, version));

/** All that a player can see of a data folder, apart from the bin. An unfinished game's key may differ. */
function contentsOf({ library, profiles, training, scores }) {
  return {
    games: library.entries.map((entry) => [
      entry.canContinue ?? entry.key,
      library.read(entry),
      library.reviewOf(entry).read(),
    ]),
    profiles: profiles.list.map(({ id }) => [id, profiles.settingsOf(id), training.log.progressOf(id)]),
    tables: scores.tables,
  };
}

describe.each(['v1', 'v2', 'v3'])('the sample data %s', (version) => {
  const files = sampleFiles(version);
  const results = JSON.parse(readFileSync(join(SAMPLES, `${version}-results.json`), 'utf8'));
  const records = Object.keys(files).filter((file) => file.endsWith('.linework'));
  const gameCount = records.filter((file) => !file.startsWith('bin/')).length;

  test.each(records)('%s replays to the same result', (file) => {
    expect(inspect(file, Buffer.from(files[file]))).toMatchObject(results[file]);
  });

  test('opens whole, with no notice', async () => {
    const { library, profiles, training, notices } = await openStore(scratchFolder(version));
    expect(profiles.settingsOf('first')).toMatchObject(JSON.parse(files['settings.json']));
    expect(library.entries).toHaveLength(gameCount);
    const reviews = library.entries.flatMap((entry) => library.reviewOf(entry).read() ?? []);
    expect(reviews).toHaveLength(Object.keys(files).filter((file) => file.startsWith('reviews/')).length);
    for (const { before, why } of [
      ...reviews.flatMap(({ mistakes }) => mistakes),
      ...training.log.progressOf('first').drills,
    ]) {
      expect(inspect('position.linework', Buffer.from(JSON.stringify(before))).over).toBe(false);
      expect(inEnglish(why)).toMatch(/\.$/);
    }
    expect(notices).toEqual([]);
  });

  test('has the score tables that its records give', async () => {
    const root = scratchFolder(version);
    rmSync(join(root, 'scores'), { recursive: true });
    for (const [game, tables] of Object.entries((await openStore(root)).scores.tables))
      expect(tables).toMatchObject(JSON.parse(files[`scores/${game}.json`] ?? '{}').tables ?? []);
  });

  test('comes back whole from the backup that its release wrote, and from a new one, and only once', async () => {
    const source = await openStore(scratchFolder(version));
    const newBackup = join(scratchFolder(), 'копия.linework-backup');
    await backUp(source, newBackup);
    for (const backup of [join(SAMPLES, `${version}.linework-backup`), newBackup]) {
      const target = await openStore(scratchFolder());
      expect(await restore(target, backup)).toMatchObject({ added: gameCount, known: 0, problems: [] });
      for (const store of [target, source])
        expect(await restore(store, backup)).toMatchObject({ added: 0, known: gameCount, problems: [] });
      expect(contentsOf(target)).toEqual(contentsOf(source));
    }
  });

  test('arrives whole on a second computer that syncs it', async () => {
    const roots = [scratchFolder(version), scratchFolder()];
    const [first, second] = await Promise.all(roots.map((root) => openStore(root)));
    await second.noticeChanges(syncer(roots)()[1]);
    expect(contentsOf(second)).toEqual(contentsOf(first));
    expect(second.notices).toEqual([]);
  });
});

test('v1 holds a record of every rule set and mode of its release', () => {
  const rules = Object.entries(sampleFiles('v1'))
    .filter(([file]) => file.endsWith('.linework'))
    .map(([, text]) => JSON.parse(text))
    .flatMap(({ game, rules }) => [`${game} ${rules.name}`, `${game} ${rules.mode}`]);
  expect(rules).toEqual(
    expect.arrayContaining([
      ...'modern classic rush wide retro marathon sprint ultra dig zen practice versus'
        .split(' ')
        .map((name) => `blocks ${name}`),
      ...'freestyle standard renju caro'.split(' ').map((name) => `gomoku ${name}`),
      'lines classic',
    ]),
  );
});

test("v1's training and unfinished games become those of the first profile", async () => {
  const store = await openStore(scratchFolder('v1'));
  expect({ version: 1, ...store.training.log.progressOf('first') }).toMatchObject(
    JSON.parse(sampleFiles('v1')['training.json']),
  );
  expect(store.unfinished.map(({ game }) => game).sort()).toEqual(['blocks', 'gomoku', 'lines']);
});

test('v2 has its profiles, its training log and its bin', async () => {
  const { profiles, training, bin, unfinished } = await openStore(scratchFolder('v2'));
  expect(profiles.list.map(({ name }) => name)).toEqual(['Player', 'Гость']);
  expect([profiles.settings.name, unfinished.length, bin.entries.length]).toEqual(['Гость', 2, 1]);
  expect(training.log.progressOf('first')).toMatchObject({
    drills: [{ game: 'gomoku', due: expect.any(String) }],
    solvedPuzzles: ['gomoku-1'],
    dailies: { '2026-12-24': { gomoku: { assisted: false } } },
    begunDailies: ['2026-12-24 gomoku'],
  });
});

test("v1's games earn milestones, its daily result a medal, and its figures stay switched on", async () => {
  const { library, training, profiles } = await openStore(scratchFolder('v1'));
  const earned = milestonesOf(library.gamesIn('games'), 'first').filter((milestone) => milestone.earned);
  expect(earned.map(({ game, id }) => `${game} ${id}`)).toMatchInlineSnapshot(`
    [
      "blocks quad",
      "blocks tSpin",
      "gomoku level1",
      "gomoku renju",
      "lines score100",
      "null everyGame",
    ]
  `);
  const { text } = training.log.progressOf('first').dailies['2026-11-30'].blocks;
  expect(medalOf(dailyRulesOf('blocks').goals(70_000), text)).toBe('bronze');
  expect(profiles.settings.blocks.showsRates).toBe(true);
});

test('v3 has its medals, a late daily, a finished lesson and the winners of its rounds', async () => {
  const { library, training } = await openStore(scratchFolder('v3'));
  const progress = training.log.progressOf('first');
  expect(progress.dailies).toMatchObject({
    '2026-12-21': { lines: { late: true, grade: { target: 1092, medal: null } } },
    '2026-12-22': { lines: { grade: { target: 1096, medal: 'bronze' } } },
  });
  expect(courseProgress('lines', progress).done).toBe(1);
  const versus = library.entries.find(({ game }) => game === 'blocks');
  expect(library.read(versus).meta.roundWinners).toEqual([1, 0]);
});
