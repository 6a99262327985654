// Each system's behaviour in the main process, tried on whichever system runs the tests.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ELECTRON_FLAGS } from '../main/launcher/launch';
import { electronExecutable } from '../scripts/driven-app';
import { checkEngine } from '../scripts/installed/checks';
import { ROOT } from '../scripts/tools';
import type { App } from './support/app';
import { GOMOKU_WIN, startGomoku, TWO_PLAYERS } from './support/play';
import { expect, test } from './support/test';

const GAME = { format: 'linework', version: 1, game: 'gomoku', moves: ['h8', 'i9', 'j10'] };

/** Each menu's label, with the ids or roles of its items. */
const menus = (app: App) =>
  app.inMain(({ Menu }) =>
    Object.fromEntries(
      Menu.getApplicationMenu().items.map(({ label, submenu }) => [
        label,
        submenu.items.map(({ id, role }) => id ?? role),
      ]),
    ),
  );

const closeWindow = (app: App) =>
  app.inMain(({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0].close()));

for (const platform of ['linux', 'win32']) {
  test(`as on ${platform}, Quit is in the Game menu, and the app ends with its window`, async ({ app }) => {
    app.env.LINEWORK_PLATFORM = platform;
    await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
    const bar = await menus(app);
    expect(Object.keys(bar)).toEqual(['Game', 'Edit', 'View', 'Help']);
    expect([bar.Game.slice(-2), bar.Help.at(-1)]).toEqual([['settings', 'quit'], 'about']);
    await app.clickCells(...GOMOKU_WIN);
    await expect(app.status).toContainText('Black wins');
    await Promise.all([app.electron.waitForEvent('close'), closeWindow(app)]);
    expect(app.keptGames()).toHaveLength(1);
  });
}

test('as on macOS, the app has its own menu', async ({ app }) => {
  app.env.LINEWORK_PLATFORM = 'darwin';
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  const bar = await menus(app);
  expect(Object.keys(bar)).toEqual(['Linework', 'Game', 'Edit', 'View', 'Window', 'Help']);
  expect(bar.Linework).toEqual(expect.arrayContaining(['about', 'settings', 'hide', 'quit']));
  expect(bar.Game.at(-1)).toBe('close');
});

test('as on macOS, the app stays in the dock, and a click, a menu or a file opens a window again', async ({
  app,
}) => {
  app.env.LINEWORK_PLATFORM = 'darwin';
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  await app.clickCells('h8');
  await expect(app.status).toContainText('Move 2');
  const reopen = async (cause: () => Promise<unknown>) => {
    await Promise.all([app.page.waitForEvent('close'), closeWindow(app)]);
    await expect.poll(() => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(0);
    [app.page] = await Promise.all([app.electron.waitForEvent('window'), cause()]);
  };

  await reopen(() => app.inMain((electron) => electron.app.emit('activate')));
  await app.button('Continue Gomoku').click();
  await expect(app.status).toContainText('Move 2');
  await reopen(() => app.chooseMenuItem('scores'));
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('High scores');
  await reopen(() =>
    app.inMain(
      (electron, file) => electron.app.emit('open-file', new Event('open-file'), file),
      app.write('game.linework', GAME),
    ),
  );
  await expect(app.page.locator('output')).toHaveText('3 / 3');
});

test('as on Windows, the engine inside Electron reads descriptor 0', () => {
  checkEngine([electronExecutable(), ...ELECTRON_FLAGS, ROOT, 'engine', 'gomoku'], {
    ...process.env,
    LINEWORK_PLATFORM: 'win32',
  });
});

test('a file URL opens, as a Linux desktop passes it, and further files are not dropped silently', async ({
  app,
}) => {
  await app.start(
    ...['my game #1.linework', 'other.linework'].map((file) => pathToFileURL(app.write(file, GAME)).href),
  );
  await expect(app.page.locator('output')).toHaveText('3 / 3');
  await expect(app.page.getByRole('alert')).toContainText('Only the first of the 2 files');
});

test('inside Electron with no display, help works, and a window or a full disk is a clear error', ({
  app,
}) => {
  test.skip(process.platform !== 'linux', 'other systems always have a display');
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
  const run = (script: string, ...args: string[]) =>
    spawnSync('sh', ['-c', script, 'sh', electronExecutable(), ...ELECTRON_FLAGS, ROOT, ...args], {
      env,
      encoding: 'utf8',
    });
  const file = app.write('game.linework', GAME);
  expect(run('"$@"', 'help', 'inspect')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('inspect'),
  });
  expect(run('"$@"', 'review', file)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Accuracy'),
  });
  expect(run('"$@"')).toMatchObject({ status: 1, stderr: expect.stringContaining('There is no display') });
  expect(run('"$@" > /dev/full', 'inspect', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('could not be written'),
  });
});

test('file dialogs start in the folder used last, also after a restart', async ({ app }) => {
  const file = app.write('club/game.linework', GAME);
  await app.start();
  await app.answerFileDialogs('club/game.linework');
  await app.chooseMenuItem('open');
  await expect(app.page.locator('output')).toHaveText('3 / 3');
  await app.restart();
  await app.inMain(({ dialog }) => {
    globalThis.startPaths = [];
    dialog.showSaveDialog = dialog.showOpenDialog = async (_window, { defaultPath }) => {
      globalThis.startPaths.push(defaultPath);
      return { canceled: true, filePaths: [] };
    };
  });
  await app.chooseMenuItem('open');
  await app.chooseMenuItem('backUp');
  await expect
    .poll(() => app.inMain(() => globalThis.startPaths))
    .toEqual([dirname(file), expect.stringMatching(/club.[\d-]+\.linework-backup$/)]);
});

test('automatic proxy detection causes no lookup', async ({ app }) => {
  const isolation = ['--map-root-user', '--net'];
  test.skip(spawnSync('unshare', [...isolation, 'true']).status !== 0, 'it needs a network namespace');
  const netLog = join(app.dataDir, 'net-log.json');
  // Detection asks for this address. The namespace has no route out, should the app ever try it.
  const flags = ['--no-sandbox', '--proxy-pac-url=http://wpad/wpad.dat', `--log-net-log=${netLog}`];
  const electron = spawn(
    'unshare',
    [...isolation, electronExecutable(), ROOT, ...flags, '--data-dir', app.dataDir, '--game', 'blocks'],
    { stdio: 'ignore' },
  );
  const ended = once(electron, 'exit');
  try {
    await expect.poll(() => app.autosave('blocks')).not.toBeNull();
  } finally {
    electron.kill();
    await ended;
  }
  const { events, polledData } = JSON.parse(readFileSync(netLog, 'utf8'));
  expect(events.length).toBeGreaterThan(0);
  expect(JSON.stringify([events, polledData])).not.toContain('wpad');
});
