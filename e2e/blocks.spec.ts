import { execFileSync } from 'node:child_process';
import {
  saved,
  savedKeys,
  startBlocks,
  startRankedBlocks,
  startWithoutGravity,
  topOut,
} from './support/play';
import { expect, test } from './support/test';
import { recordStatus } from './support/time';

for (const rules of ['modern', 'classic', 'rush', 'wide']) {
  test(`${rules} is played to its end and kept`, async ({ app }) => {
    await startRankedBlocks(app, '--rules', rules);
    await app.answerDialogs('Home');
    await topOut(app);
    await expect(app.button('Play Blocks')).toBeVisible();
    const [dialog] = await app.dialogs();
    expect(dialog).toMatchObject({
      title: 'Game over',
      buttons: ['Play again', 'Home', 'Review', 'See the board'],
    });
    expect(dialog.detail).not.toMatch(/finesse|attack|back-to-back|spins/i);
    expect(app.keptGames()).toMatchObject([{ rules: { name: rules } }]);
    expect(app.autosave('blocks')).toBeNull();

    // Drops score in modern alone, and a game with no points has no entry.
    expect(dialog.detail).toContain(rules === 'modern' ? 'Rank 1' : 'Not ranked');
    await app.restart();
    await app.button('High scores').click();
    await expect(app.page.locator('.page')).toContainText(
      rules === 'modern' ? /^\d+ points/.exec(dialog.message)![0] : 'No results yet',
    );
  });
}

test('the default keys reach the game', async ({ app }) => {
  await startBlocks(app);
  await app.press('ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'x', 'z', 'a', 'c', 'Space', 'Shift');
  const pressed = () =>
    savedKeys(app)
      .filter((action) => action.startsWith('+'))
      .join(' ');
  await expect.poll(pressed).toBe('+left +right +soft +cw +cw +ccw +half +hold +hard +hold');
});

test('a held key repeats to the wall', async ({ app }) => {
  await startWithoutGravity(app);
  await app.page.keyboard.down('ArrowLeft');
  await expect.poll(() => saved(app, 'blocks')?.active.cells[0][0]).toBe(0);
  expect(savedKeys(app)).toEqual(['+left']);
});

test('keys follow their place on a Russian layout and under an input method, and show their labels', async ({
  app,
}) => {
  await startBlocks(app);
  const input = await app.page.context().newCDPSession(app.page);
  for (const [code, key, windowsVirtualKeyCode] of [
    ['KeyZ', 'я', 90],
    ['KeyX', 'Process', 229],
  ] as const) {
    for (const type of ['rawKeyDown', 'keyUp'] as const)
      await input.send('Input.dispatchKeyEvent', { type, code, key, windowsVirtualKeyCode });
  }
  // Both events go at once, since a slow tap of R would restart the game.
  await app.page.evaluate(() => {
    for (const type of ['keydown', 'keyup'])
      dispatchEvent(new KeyboardEvent(type, { code: 'KeyR', key: 'к' }));
  });
  await expect.poll(() => savedKeys(app)).toEqual(['+ccw', '-ccw', '+cw', '-cw']);
  await expect(app.page.locator('.hints')).toContainText('КHold to restart');
  // On a German layout the letter Z is on the key that is Y elsewhere.
  await input.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    code: 'KeyY',
    key: 't',
    modifiers: process.platform === 'darwin' ? 4 : 2,
  });
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('High scores');
});

test('P, Esc and a click pause; they and C continue, and do nothing else', async ({ app }) => {
  await startBlocks(app);
  const click = () => app.page.getByRole('img', { name: 'The well' }).click();
  for (const [pause, resume] of [
    ['p', 'c'],
    ['Escape', 'p'],
    [click, 'Escape'],
    ['p', click],
  ]) {
    await (typeof pause === 'string' ? app.press(pause) : pause());
    await expect(app.status).toHaveText('Paused');
    await app.press('Space');
    await (typeof resume === 'string' ? app.press(resume) : resume());
    await expect(app.status).toHaveText('Playing');
  }
  await app.press('x');
  await expect.poll(() => savedKeys(app)).toEqual(['+cw', '-cw']);
});

test('a stall in the countdown or in play does not pause the game', async ({ app }) => {
  await app.start();
  const statuses = await recordStatus(app);
  const stall = () =>
    app.page.evaluate(async () => {
      // The first stall begins in the same task as the countdown.
      document.querySelector('[aria-label="Play Blocks"]')?.click();
      await Promise.resolve();
      for (const end = performance.now() + 1000; performance.now() < end;);
    });
  await stall();
  await expect(app.status).toHaveText('Playing');
  await stall();
  await app.press('x');
  await expect.poll(() => savedKeys(app)).toEqual(['+cw', '-cw']);
  expect(await statuses()).toEqual(['Get ready', 'Playing']);
});

test('losing the focus pauses and releases every key', async ({ app }) => {
  await startBlocks(app);
  await app.page.keyboard.down('ArrowRight');
  // Playwright pins a page's focus, so the event that the system would send is sent here.
  await app.page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(app.status).toHaveText('Paused');
  await expect.poll(() => savedKeys(app)).toEqual(['+right', '-right']);
});

test('in wide, Shift turns and Esc while paused ends the round, which a chosen seed leaves unranked', async ({
  app,
}) => {
  await startBlocks(app, '--rules', 'wide');
  await app.answerDialogs(null);
  await app.press('ShiftRight', 'Escape', 'Escape');
  await expect
    .poll(() => app.keptGames()[0]?.moves.map(([, action]) => action))
    .toEqual(['+cw', '-cw', 'resign']);
  expect(app.keptGames()).toMatchObject([{ seed: 7 }]);
  await expect
    .poll(() => app.dialogs())
    .toMatchObject([
      { detail: expect.stringContaining('Not ranked: the game was started with a chosen seed') },
    ]);
});

test('the dialog waits while Space is hammered; then S starts again', async ({ app }) => {
  await startBlocks(app);
  await app.answerDialogs(null);
  // Held down throughout, so that a slow machine between two presses cannot look like a rest.
  await app.page.keyboard.down('j');
  await topOut(app);
  for (let press = 0; press < 15; press++) await app.page.keyboard.press('Space', { delay: 100 });
  expect(await app.dialogs()).toEqual([]);
  await app.page.keyboard.up('j');
  await expect.poll(() => app.dialogs()).toHaveLength(1);
  await expect(app.status).toContainText('Game over');
  await expect(app.page.locator('.hints')).toHaveText('SPlay againQQuit the app');
  await app.press('s');
  await expect(app.status).toHaveText('Playing');
});

test('holding R restarts with a held direction, and the game that was left is kept', async ({ app }) => {
  await startBlocks(app);
  await app.press('Space');
  await app.page.keyboard.down('ArrowLeft');
  await app.page.keyboard.down('r');
  await expect.poll(() => app.keptGames()[0]?.moves.at(-1)[1]).toBe('resign');
  await expect.poll(() => app.autosave('blocks')?.moves[0]).toEqual([0, '+left']);
});

test('Q quits while paused, and the game continues paused at the next start', async ({ app }) => {
  await startWithoutGravity(app);
  await app.press('q', 'Space', 'Space', 'p');
  const closed = app.electron.waitForEvent('close');
  await app.page.keyboard.down('q').catch(() => undefined);
  await closed;
  await app.start();
  await app.button('Continue Blocks').click();
  await expect(app.status).toHaveText('Paused');
  await app.press('p', 'Space');
  await expect.poll(() => saved(app, 'blocks').pieces).toBe(3);
});

test('a game continues after a crash, with its keys released', async ({ app }) => {
  await startBlocks(app);
  await app.press('Space');
  await app.page.keyboard.down('ArrowLeft');
  await expect.poll(() => savedKeys(app)).toEqual(['+hard', '-hard', '+left']);
  await app.crash();
  await app.start('--game', 'blocks', '--seed', '7');
  await expect(app.status).toHaveText('Paused');
  await app.press('p');
  await expect.poll(() => savedKeys(app)).toEqual(['+hard', '-hard', '+left', '-left']);
});

test('opening the real menu bar pauses the game', async ({ app }) => {
  test.skip(process.platform !== 'linux', 'xdotool drives X11 alone');
  await startBlocks(app);
  const { x, y } = await app.inMain(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].getContentBounds(),
  );
  execFileSync('xdotool', ['mousemove', String(x + 25), String(y - 12), 'click', '1']);
  await expect(app.status).toHaveText('Paused');
  execFileSync('xdotool', ['key', 'Escape', 'mousemove', '0', '0']);
});
