// Crashes, folders that cannot be written, backups, and a page that asks for nonsense.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { FIRST_PROFILE } from '../shared/core/meta';
import { CHANNELS } from '../shared/ipc';
import { defaultSettings } from '../shared/settings';
import { variationsOf } from '../shared/testing/mutations';
import { recordOf } from '../shared/testing/records';
import type { App } from './support/app';
import { GOMOKU_WIN, startGomoku, TWO_PLAYERS } from './support/play';
import { expect, test } from './support/test';
import { keepToasts } from './support/time';

const logOf = (app: App) => readFileSync(join(app.dataDir, 'logs/linework.log'), 'utf8');

/** Playwright cannot follow a page through a crash, so the main process reads it. */
const textOf = (app: App) =>
  app.inMain(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    return webContents.isCrashed() || webContents.isLoading()
      ? ''
      : webContents.executeJavaScript('document.body.innerText');
  });

const crashPage = (app: App) =>
  app.inMain(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const gone = new Promise((heard) => webContents.once('render-process-gone', () => heard(null)));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await gone;
  });

test('after a crash of the page the game comes back, and the Help menu opens the log', async ({ app }) => {
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  await app.answerDialogs('Try again');
  await app.clickCells('h8', 'i9');
  await expect.poll(() => app.autosave('gomoku')?.moves).toHaveLength(2);
  for (let crash = 1; crash <= 2; crash++) {
    await crashPage(app);
    await expect.poll(() => textOf(app)).toMatch(/White played i9[^]*Your games are saved/);
  }
  await crashPage(app);
  await expect.poll(() => textOf(app)).toContain('Continue');
  expect(await app.dialogs()).toMatchObject([{ message: 'Linework keeps stopping' }]);

  await app.inMain(({ shell }) => {
    shell.openPath = async (path) => ((globalThis.opened = path), '');
  });
  await app.chooseMenuItem('log');
  expect(readFileSync(await app.inMain(() => globalThis.opened), 'utf8')).toContain('The page is gone');
});

test("after a crash of the engines' worker the computer moves all the same", async ({ app }) => {
  const page = await app.start('--game', 'gomoku');
  await app.clickCells('h8');
  await expect(app.status).toContainText('Move 3');
  await page.workers()[0].evaluate(() => {
    self.postMessage = () => {
      throw new Error('Planted fault');
    };
  });
  await app.clickCells('a1');
  await expect(app.status).toContainText('Move 5');
  expect(logOf(app)).toContain('Planted fault');
  app.errors.length = 0;
});

test('with a data folder that cannot be made, the game is played, and saved once it can be', async ({
  app,
}) => {
  const obstacle = app.write('obstacle', 'a file where a folder should be');
  const page = await app.start('--data-dir', join(obstacle, 'data'), '--game', 'gomoku');
  await app.clickCells('h8');
  await expect(page.getByRole('alert')).toContainText('could not be saved');
  await expect(app.status).toContainText('Move 3');
  rmSync(obstacle);
  await expect.poll(() => app.readAll('obstacle/data/autosave')[0]?.moves).toHaveLength(2);
});

test('a game that cannot be written gets no rank, and quitting offers another place for it', async ({
  app,
}) => {
  const obstacles = ['games', 'autosave'].map((folder) =>
    app.write(folder, 'a file where a folder should be'),
  );
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  await app.answerDialogs(null);
  await app.clickCells(...GOMOKU_WIN);
  await expect
    .poll(() => app.dialogs())
    .toMatchObject([{ detail: expect.stringContaining('could not be saved yet') }]);

  const closeWindow = () => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await app.answerDialogs('Cancel');
  await closeWindow();
  await expect.poll(async () => (await app.dialogs())[1]?.message).toBe('1 game is not saved');
  await app.chooseMenuItem('library');
  await expect(app.page.locator('.games')).toContainText('Not saved yet');
  await app.answerDialogs('Save elsewhere…');
  await app.answerFileDialogs('rescued.linework-backup');
  await Promise.all([app.electron.waitForEvent('close'), closeWindow()]);

  for (const obstacle of obstacles) rmSync(obstacle);
  await app.start();
  await app.answerFileDialogs('rescued.linework-backup');
  await keepToasts(app);
  await app.chooseMenuItem('restore');
  await expect(app.page.getByRole('alert')).toHaveText('Restored 1 game.');
  await app.button('High scores').click();
  await expect(app.page.locator('.tally')).toHaveText('Black1Draws0White0');
  expect(app.keptGames()).toMatchObject([{ moves: GOMOKU_WIN }]);
});

test('a backup is restored on another machine, and the scores are exported', async ({ app }) => {
  app.write('settings.json', {
    name: '=Ann',
    glyphs: true,
    resultsInWindow: true,
    rules: { gomoku: TWO_PLAYERS },
  });
  await app.start('--game', 'gomoku');
  await app.clickCells(...GOMOKU_WIN);
  await app.page.locator('.results').waitFor();
  await keepToasts(app);
  await app.answerFileDialogs('all.linework-backup');
  await app.chooseMenuItem('backUp');
  await expect(app.page.getByRole('alert')).toHaveText('Backed up 1 game to all.linework-backup.');

  const page = await app.restart('--data-dir', join(app.dataDir, 'other'));
  await keepToasts(app);
  await app.button('Settings').click();
  await app.answerFileDialogs('all.linework-backup');
  await app.button('Restore…').click();
  await expect(page.getByRole('alert')).toHaveText('Restored 1 game.');
  await expect(page.getByRole('switch', { name: 'Glyphs' })).toBeChecked();
  const sheet = await app.answerFileDialogs('scores');
  await app.button('Export scores…').click();
  await expect(page.getByRole('alert')).toHaveText('Saved as scores.csv.');
  expect(readFileSync(`${sheet}.csv`, 'utf8')).toContain('"Black",1,"games"');
});

test('whatever the page sends gets a value or a named error, and names no path outside the data folder', async ({
  app,
}) => {
  const page = await app.start('--data-dir', join(app.dataDir, 'one/two/three/data'));
  await app.answerDialogs(null);
  await app.inMain(({ dialog }) => {
    dialog.showSaveDialog = dialog.showOpenDialog = async () => ({ canceled: true, filePaths: [] });
  });
  const key = '20261225-101500-abc123';
  const game = { game: 'gomoku', key };
  const record = recordOf({
    game: 'gomoku',
    meta: { id: key, players: [{}, { level: 1 }] },
    moves: GOMOKU_WIN,
  });
  const review = { accuracy: 50, accuracies: [], standings: [[1, 0.5]], mistakes: [] };
  const requests = {
    describeWindow: { language: 'en', place: 'lines' },
    changeSettings: { profile: FIRST_PROFILE, change: defaultSettings() },
    addProfile: { name: 'lines', color: 'teal' },
    switchProfile: FIRST_PROFILE,
    autosave: { key, record, keep: 0 },
    discardAutosave: key,
    continueGame: { ...game, newKey: 'lines' },
    keepGame: record,
    keepStudy: { record, replaces: key },
    compareGame: game,
    showGameOver: { title: 'lines', message: 'lines', detail: 'lines' },
    renameScore: { ...game, name: 'Ann' },
    listGames: { filter: { game: 'gomoku' }, from: 0, count: 5 },
    statistics: { game: 'gomoku', subject: { name: 'renju' } },
    readGame: game,
    starGame: { ...game, starred: true },
    deleteGame: game,
    restoreGame: game,
    emptyBin: { game: 'gomoku' },
    importGame: record,
    readReview: game,
    saveReview: { ...game, review },
    logTraining: [{ type: 'puzzleSolved', at: '2026-12-25T10:15:00Z', profile: FIRST_PROFILE, id: key }],
    saveGameAs: record,
    previewDiagram: { record, options: { print: true, move: 4, from: 2, caption: 'game', title: 'lines' } },
  };
  const escapes = ['../../escape', '../../../../escape', '..\\..\\escape', join(app.dataDir, 'escape')];
  const sent = Object.keys(CHANNELS)
    .filter((name) => name !== 'quit')
    .flatMap((name) => {
      const good = JSON.stringify(requests[name] ?? null);
      const aimed = escapes.flatMap((path) =>
        [key, 'gomoku', 'lines', FIRST_PROFILE].map((part) =>
          JSON.parse(good.replaceAll(`"${part}"`, JSON.stringify(path))),
        ),
      );
      const mangled = fc.sample(variationsOf([requests[name]]), {
        seed: 8,
        numRuns: name in requests ? 80 : 10,
      });
      return [requests[name], ...aimed, ...mangled].map((payload) => JSON.stringify([name, payload]));
    });
  const outcomes = await page.evaluate(async (all) => {
    const found = [];
    for (const text of all) {
      const [name, payload] = JSON.parse(text);
      found.push({ text, key: (await window.linework.request(name, payload ?? undefined)).problem?.key });
    }
    return found;
  }, sent);
  expect(outcomes.filter(({ key }) => key === 'error.unexpected')).toEqual([]);
  expect(outcomes.filter(({ key }) => !key).length).toBeGreaterThan(100);
  expect(outcomes.filter(({ key }) => key).length).toBeGreaterThan(500);
  await app.stop();
  const outside = readdirSync(app.dataDir, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => !path.startsWith('one/two/three/data/') || path.includes('escape'));
  expect(outside).toEqual(['one', 'one/two', 'one/two/three', 'one/two/three/data']);
});
