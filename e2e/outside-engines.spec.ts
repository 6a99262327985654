import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fakeEngine } from '../main/engines/testing/fake-engine';
import type { App } from './support/app';
import { expect, test as base } from './support/test';

base.skip(process.platform === 'win32', 'The fake engine is a script.');

/** `local` stands in for the computer's own folder, which holds the list of engines. */
const test = base.extend<{ local: string }>({
  async local({ app }, use) {
    const local = (app.env.XDG_STATE_HOME = mkdtempSync(join(tmpdir(), 'linework-local-')));
    await use(local);
    await app.stop();
    rmSync(local, { recursive: true, force: true });
  },
});

async function openEngines(app: App) {
  await app.chooseMenuItem('settings');
  await app.page.getByRole('radio', { name: 'Gomoku engines' }).check();
}

async function addEngine(app: App) {
  const engine = fakeEngine(join(app.dataDir, 'engine'));
  await app.answerFileDialogs(engine.path);
  await openEngines(app);
  await app.button('Add an engine…').click();
  // An engine that hangs must not be ended by its time limit.
  await app.page.getByRole('combobox', { name: 'Thinking time of Fake' }).selectOption('60 s a move');
  return engine;
}

test('an engine is added, plays, crashes, goes on after a restart, and analyses', async ({ app, local }) => {
  await app.start();
  const engine = await addEngine(app);
  await expect.poll(() => readdirSync(join(local, 'Linework'))).toHaveLength(1);
  await app.press('Escape');
  await app.button('Gomoku modes').click();
  await app.page.getByRole('combobox', { name: 'Opponent' }).selectOption('Fake');
  await app.answer('New game');
  await app.clickCells('h8');
  await expect(app.status).toContainText('White played a15');
  engine.willAnswer('crash');
  await app.clickCells('i8');
  await expect(app.page.getByRole('dialog')).toContainText('Fake: The program ended unexpectedly (code 3).');
  await app.answer('Leave for now');
  await expect
    .poll(() => app.autosave('gomoku'))
    .toMatchObject({ moves: ['h8', 'a15', 'i8'], meta: { players: [{}, { name: 'Fake' }] } });

  await app.restart('--game', 'gomoku');
  await expect(app.status).toContainText('White played b15');
  await app.button('Analyse').click();
  await app.answer('Yes, this time');
  engine.willAnswer(
    'INFO PV 0;INFO DEPTH 9;INFO WINRATE 0.75;INFO BESTLINE 9,7 6,7;INFO PV DONE;9,7',
    'hang',
  );
  await app.page.getByRole('combobox', { name: 'The engine that analyses' }).selectOption('Fake');
  await expect(app.page.locator('.analysis')).toContainText(/Black 75%.*Depth 9.*j8 g8/);
  await app.clickCells('j8');
  await expect.poll(engine.running).toBe(2);
  await app.stop();
  await expect.poll(engine.running).toBe(0);
});

test('another computer’s data, backup and game start no program, and a crash of the page ends one', async ({
  app,
  local,
}) => {
  await app.start();
  const engine = await addEngine(app);
  const [file] = readdirSync(join(local, 'Linework'));
  const { engines } = JSON.parse(readFileSync(join(local, 'Linework', file), 'utf8'));
  const players = [{ ...engines[0], level: 8, outside: true }, {}];
  const change = { engines, rules: { gomoku: { players } } };
  engine.willAnswer('hang');
  await app.page.evaluate((sent) => window.linework.request('changeSettings', sent), {
    profile: 'first',
    change,
  });
  await app.press('Escape');
  await app.button('Play Gomoku').click();
  await expect.poll(engine.running).toBe(2);
  await app.inMain(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    // The page would come back, and start the engine again.
    BrowserWindow.getAllWindows()[0].reload = () => undefined;
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
  });
  await expect.poll(engine.running).toBe(0);
  await app.stop();

  // The same data folder on a computer where nobody chose the program.
  cpSync(join(local, 'Linework', file), join(app.dataDir, file));
  rmSync(join(local, 'Linework'), { recursive: true });
  app.writeUnfinished({ game: 'gomoku', moves: ['h8', 'a1'], meta: { players, date: '2100-01-01' } });
  const started = engine.started();
  await app.start('--game', 'gomoku');
  await expect(app.page.getByRole('dialog')).toContainText('not among those added on this computer');
  await app.answerFileDialogs('all.linework-backup');
  const restored = await app.page.evaluate(
    async (sent) => {
      await window.linework.request('changeSettings', sent);
      await window.linework.request('backUp', undefined);
      return window.linework.request('restore', undefined);
    },
    { profile: 'first', change },
  );
  expect(restored).toMatchObject({ value: { problems: [] } });
  await app.answer('Play on with Linework');
  await expect(app.status).toContainText('Move 4: White to move');
  await openEngines(app);
  await expect(app.page.getByRole('heading', { name: 'No outside engines' })).toBeVisible();
  expect([engine.started(), readdirSync(local)]).toEqual([started, []]);
});
