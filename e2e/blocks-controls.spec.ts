import { PAD, plugIn } from './support/gamepad';
import {
  NO_GRAVITY,
  saved,
  savedKeys,
  startRankedBlocks,
  startWithoutGravity,
  topOut,
  TWO_PLAYERS,
} from './support/play';
import { expect, test } from './support/test';

test('handling is tried in the small well, and goes into the next record', async ({ app }) => {
  const page = await app.start();
  await app.button('Settings').click();
  await page.getByRole('radio', { name: 'Blocks handling' }).check();
  await page.getByRole('radio', { name: 'Instant' }).check();
  await page.getByRole('spinbutton', { name: 'Repeat delay (DAS)' }).fill('77');
  await page.getByRole('switch', { name: 'Early rotation' }).check();
  const well = page.getByRole('application');
  await well.click();
  const picture = () => well.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await app.press('ArrowLeft', 'Space');
  await expect.poll(picture).not.toBe(before);
  await app.chooseMenuItem('blocks');
  await expect
    .poll(() => saved(app, 'blocks') && app.autosave('blocks').rules.handling)
    .toMatchObject({ das: 77, arr: 0, sdf: 0, irs: true });
});

test('a control takes several keys, a conflict is shown, and the game follows', async ({ app }) => {
  app.write('settings.json', NO_GRAVITY);
  const page = await app.start();
  await app.button('Settings').click();
  await page.getByRole('radio', { name: 'Blocks controls' }).check();
  const hardDrop = page.getByRole('group', { name: 'Hard drop' });
  for (const key of ['x', 'ControlLeft']) {
    await hardDrop.getByRole('button', { name: 'Add' }).click();
    await app.press(key);
  }
  await expect(hardDrop).toContainText('X is also bound to “Rotate clockwise”.');
  await page
    .getByRole('group', { name: 'Rotate clockwise' })
    .getByRole('button', { name: 'Remove X' })
    .click();
  await expect(page.locator('.conflict')).toHaveCount(0);
  await app.restart('--game', 'blocks');
  await expect(app.status).toHaveText('Playing');
  await app.press('x', 'Space', 'ControlLeft');
  await expect.poll(() => saved(app, 'blocks')?.pieces).toBe(3);
});

test('a gamepad plugged in later works the menus and the game, and unplugging pauses', async ({ app }) => {
  await app.start();
  const pad = await plugIn(app);
  await pad.tap(PAD.down, PAD.right, PAD.right);
  await expect(app.button('Play Gomoku')).toBeFocused();
  await pad.tap(PAD.a);
  await app.cell('h8').waitFor();
  await pad.tap(PAD.up, PAD.a);
  await expect(app.cell('h9')).toHaveAccessibleName(/^h9, Black/);
  await pad.tap(PAD.b, PAD.b, PAD.a, PAD.a);
  await expect(app.status).toHaveText('Playing');
  await pad.tap(PAD.left, PAD.b, PAD.up);
  await expect.poll(() => savedKeys(app)).toEqual(['+left', '-left', '+cw', '-cw', '+hard', '-hard']);
  await pad.unplug();
  await expect(app.status).toHaveText('Paused');
});

test('a D-pad that is a hat on an axis works the menus and the game', async ({ app }) => {
  const hat = { axis: 9, rest: 9 / 7, up: -1, right: -3 / 7, down: 1 / 7, left: 5 / 7 };
  await app.start();
  const pad = await plugIn(app, [...Array(hat.axis).fill(0), hat.rest]);
  await pad.flick(hat.axis, hat.down, hat.right, hat.right);
  await expect(app.button('Play Gomoku')).toBeFocused();
  await app.chooseMenuItem('blocks');
  await expect(app.status).toHaveText('Playing');
  await pad.flick(hat.axis, hat.left, hat.up);
  await expect.poll(() => savedKeys(app)).toEqual(['+left', '-left', '+hard', '-hard']);
});

test('a game of Gomoku that is played by gamepad gets its results', async ({ app }) => {
  app.writeUnfinished({
    game: 'gomoku',
    meta: TWO_PLAYERS,
    moves: 'i8 a1 j8 a2 k8 a3 l8 a4'.split(' '),
  });
  await app.start('--game', 'gomoku');
  const pad = await plugIn(app);
  await pad.tap(PAD.a);
  await expect(app.page.getByRole('region', { name: 'Results' })).toContainText('Black wins');
});

test('a gamepad does nothing while the window lacks the focus, and gets its results in the window', async ({
  app,
}) => {
  await startRankedBlocks(app);
  const pad = await plugIn(app);
  await app.page.evaluate(() => dispatchEvent(new Event('blur')));
  await pad.set(PAD.start, true);
  await app.page.evaluate(() => dispatchEvent(new Event('focus')));
  await pad.tap(PAD.up);
  await expect(app.status).toHaveText('Paused');
  await pad.set(PAD.start, false);
  await pad.tap(PAD.left, PAD.start);
  await expect(app.status).toHaveText('Playing');
  while ((await app.status.textContent()) === 'Playing') await pad.tap(PAD.up);
  await expect(app.page.getByRole('region', { name: 'Results' })).toContainText('Rank 1');
});

test('two players share the keyboard, a lone gamepad is the second, and the winner is tallied', async ({
  app,
}) => {
  app.write('settings.json', { rules: { blocks: { mode: 'versus', gravity: 'off', opponent: {} } } });
  await startRankedBlocks(app, '--mode', 'versus');
  await app.answerDialogs('Home');
  const pad = await plugIn(app);
  await app.press('a', 'Period');
  await pad.tap(PAD.right);
  const presses = () =>
    app
      .autosave('blocks')
      ?.moves.filter(([, action]) => action.startsWith('+'))
      .map((move) => move.slice(1));
  await expect.poll(presses).toEqual([['+left'], ['+cw', 1], ['+right', 1]]);
  await topOut(app, 'w');
  await expect(app.page.getByRole('region', { name: 'Blocks' })).toBeVisible();
  expect(await app.dialogs()).toMatchObject([{ message: expect.stringContaining('Player 2 wins') }]);
  await expect.poll(() => app.read('scores/blocks.json')?.tables[0].tally).toEqual({ second: 1 });
});

test('keys whose keyup never comes are released, and do not hold the dialog back', async ({ app }) => {
  await startWithoutGravity(app);
  await app.answerDialogs(null);
  const { keyboard } = app.page;
  // macOS drops the keyup of the arrow under Cmd, and Windows that of the first Shift.
  await keyboard.down('ArrowLeft');
  await app.press('Meta');
  await keyboard.down('ShiftLeft');
  await app.press('ShiftRight');
  await expect.poll(() => savedKeys(app)).toEqual(['+left', '-left', '+hold', '+hold', '-hold']);
  await keyboard.down('CapsLock');
  await keyboard.down('ShiftLeft');
  await topOut(app);
  await expect.poll(() => app.dialogs()).toHaveLength(1);
});

test('on macOS each press of Caps Lock is one tap', async ({ app }) => {
  app.write('settings.json', { ...NO_GRAVITY, blocks: { bindings: { keyboard: { left: ['CapsLock'] } } } });
  const page = await app.start();
  await page.addInitScript(() => Object.defineProperty(navigator, 'userAgent', { value: 'Macintosh' }));
  await page.reload();
  await app.button('Play Blocks').click();
  await expect(app.status).toHaveText('Playing');
  await page.keyboard.down('CapsLock');
  await expect.poll(() => savedKeys(app)).toEqual(['+left', '-left']);
  await page.keyboard.up('CapsLock');
  await expect.poll(() => savedKeys(app)).toEqual(['+left', '-left', '+left', '-left']);
});

test('a gamepad steps through the colours of a piece', async ({ app }) => {
  const page = await app.start();
  await app.chooseMenuItem('settings');
  await page.getByRole('radio', { name: 'Blocks look' }).check();
  const pad = await plugIn(app);
  await page.getByLabel('Colour of T').focus();
  const before = await page.getByLabel('Colour of T').inputValue();
  await pad.tap(PAD.a);
  await expect(page.getByLabel('Colour of T')).not.toHaveValue(before);
  await expect(page.getByRole('radio', { name: 'My own' })).toBeChecked();
});
