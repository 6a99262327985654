import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ELECTRON_FLAGS } from '../main/launcher/launch';
import { electronExecutable } from '../scripts/driven-app';
import { ROOT } from '../scripts/tools';
import { countFrames, expectStillScreen } from './support/play';
import { expect, test } from './support/test';

const GAME = { format: 'linework', version: 1, game: 'gomoku', moves: ['h8', 'i9', 'j10'] };

test('the page is sandboxed, isolated and shut in', async ({ app }) => {
  const page = await app.start();
  expect(page.url()).toBe('app://linework/');
  expect(
    await app.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    ),
  ).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  const attempts = await page.evaluate(async () => {
    const script = document.createElement('script');
    script.textContent = 'window.ran = true';
    document.head.append(script);
    return {
      node: typeof require + typeof process,
      inlineScript: window.ran ?? false,
      fetch: await fetch('app://linework/index.html').then(
        () => 'allowed',
        () => 'refused',
      ),
      window: window.open('app://linework/'),
      permission: await Notification.requestPermission(),
    };
  });
  expect(attempts).toEqual({
    node: 'undefinedundefined',
    inlineScript: false,
    fetch: 'refused',
    window: null,
    permission: 'denied',
  });
  expect(app.errors.splice(0).join()).toContain('Content Security Policy');

  const wasPrevented = await app.inMain(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const navigation = new Promise((resolve) =>
      webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
    );
    void webContents.executeJavaScript('location.href = "app://linework/elsewhere.html"');
    return navigation;
  });
  expect(wasPrevented).toBe(true);
});

test('a still screen draws no frames', async ({ app }) => {
  await app.start();
  await countFrames(app);
  await expectStillScreen(app);
  await app.button('Play Gomoku').click();
  await app.clickCells('h8');
  await expectStillScreen(app);
  await app.chooseMenuItem('lines');
  await app.page.getByRole('grid', { name: 'Lines board' }).waitFor();
  await expectStillScreen(app);
  await app.chooseMenuItem('blocks');
  await expect(app.status).toHaveText('Playing');
  await app.press('p');
  await expectStillScreen(app);
  expect(await app.page.evaluate(() => window.frameTimes.length)).toBeGreaterThan(10);
});

test('the window remembers its place, and the settings last', async ({ app }) => {
  const bounds = { x: 60, y: 70, width: 900, height: 640 };
  await app.start();
  await app.button('Settings').click();
  await app.page.getByRole('radio', { name: 'Dark' }).check();
  await app.inMain(({ BrowserWindow }, place) => BrowserWindow.getAllWindows()[0].setBounds(place), bounds);
  // Wayland neither tells a window where it is nor lets it move itself.
  const expected = process.env.WAYLAND_DISPLAY ? { width: bounds.width, height: bounds.height } : bounds;
  await expect.poll(() => app.read('window.json')?.bounds).toMatchObject(expected);
  await app.restart();
  expect(await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())).toMatchObject(
    expected,
  );
  await expect(app.page.locator('html')).toHaveCSS('background-color', 'rgb(18, 21, 28)');
});

test('a second launch on the same data folder hands its file over and ends', async ({ app }) => {
  await app.start();
  const second = spawn(
    electronExecutable(),
    [...ELECTRON_FLAGS, ROOT, '--data-dir', app.dataDir, app.write('my game.linework', GAME)],
    { stdio: 'ignore' },
  );
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Gomoku replay');
  expect(app.electron.windows()).toHaveLength(1);
});

test('a file opens as a replay, from which a new game branches', async ({ app }) => {
  await app.start(app.write('game.linework', GAME));
  await expect(app.page.locator('output')).toHaveText('3 / 3');
  await app.press('ArrowLeft');
  await app.button('Play from here').click();
  await expect(app.status).toHaveText('White played i9. Move 3: Black to move');
  expect(app.read('game.linework')).toEqual(GAME);
});

test('a broken file or setting is explained, and the app carries on', async ({ app }) => {
  app.write('settings.json', '{"theme": "ink"');
  await app.start(app.write('bad.linework', { ...GAME, moves: ['h8', 'h8'] }));
  await expect(app.page.getByRole('alert')).toContainText(
    'settings.json could not be read. The text is not valid JSON',
  );
  await expect(app.page.getByRole('alert')).toContainText('Move 2 ("h8"): h8 is already occupied.');
  await app.chooseMenuItem('gomoku');
  await expect(app.status).toHaveText('Move 1: Black to move');
});

test('the stage has a pixel for each of the screen’s, also after a move to a screen of another scale', async ({
  app,
}) => {
  const page = await app.start('--game', 'lines', '--force-device-scale-factor=1.5');
  const scaleOf = () =>
    page.locator('.stage canvas').evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
  await expect.poll(scaleOf).toBeCloseTo(1.5);
  // To the page, a zoom is the same as another screen: its device pixel ratio changes.
  await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(4 / 3));
  await expect.poll(scaleOf).toBeCloseTo(2);
});
