import { PAD, plugIn } from './support/gamepad';
import { saved, savedKeys, startBlocks } from './support/play';
import { expect, test } from './support/test';

test('handling is tried in the small well, and goes into the next record', async ({ app }) => {
  const page = await app.start();
  await app.button('Settings').click();
  await page.getByRole('radio', { name: 'Blocks handling' }).check();
  await page.getByRole('radio', { name: 'Instant' }).check();
  await page.getByRole('spinbutton', { name: 'Repeat delay (DAS)' }).fill('77');
  await page.getByRole('switch', { name: 'Early turn' }).check();
  const well = page.getByRole('application');
  await well.click();
  const picture = () => well.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await app.press('ArrowLeft', 'Space');
  await expect.poll(picture).not.toBe(before);
  await app.chooseMenuItem('blocks');
  await expect
    .poll(() => saved(app, 'blocks') && app.read('autosave/blocks.linework').rules.handling)
    .toMatchObject({ das: 77, arr: 0, sdf: 0, irs: true });
});

test('a control takes several keys, a conflict is shown, and the game follows', async ({ app }) => {
  const page = await app.start();
  await app.button('Settings').click();
  await page.getByRole('radio', { name: 'Blocks controls' }).check();
  const hardDrop = page.getByRole('group', { name: 'Hard drop' });
  for (const key of ['x', 'ControlLeft']) {
    await hardDrop.getByRole('button', { name: 'Add' }).click();
    await app.press(key);
  }
  await expect(hardDrop).toContainText('X is also bound to “Turn clockwise”.');
  await page.getByRole('group', { name: 'Turn clockwise' }).getByRole('button', { name: 'Remove X' }).click();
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
  await expect(app.status).toHaveText('Black played h9. Move 2: White to move');
  await pad.tap(PAD.b, PAD.b, PAD.a, PAD.a);
  await expect(app.status).toHaveText('Playing');
  await pad.tap(PAD.left, PAD.b, PAD.up);
  await expect.poll(() => savedKeys(app)).toEqual(['+left', '-left', '+cw', '-cw', '+hard', '-hard']);
  await pad.unplug();
  await expect(app.status).toHaveText('Paused');
});

test('a gamepad does nothing while the window lacks the focus, and gets its results in the window', async ({
  app,
}) => {
  await startBlocks(app);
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
  await expect(app.page.getByRole('region', { name: 'Game over' })).toContainText('Rank 1');
});

test('two players share the keyboard, a lone gamepad is the second, and the winner is tallied', async ({
  app,
}) => {
  app.write('settings.json', { rules: { blocks: { mode: 'versus', opponent: {} } } });
  await startBlocks(app, '--mode', 'versus');
  await app.answerDialogs('Menu');
  const pad = await plugIn(app);
  await app.press('a', 'Period');
  await pad.tap(PAD.right);
  const presses = () =>
    app
      .read('autosave/blocks.linework')
      ?.moves.filter(([, action]) => action.startsWith('+'))
      .map((move) => move.slice(1));
  await expect.poll(presses).toEqual([['+left'], ['+cw', 1], ['+right', 1]]);
  while ((await app.status.textContent()) === 'Playing') await app.press('w');
  await expect(app.page.getByRole('region', { name: 'Blocks' })).toBeVisible();
  expect(await app.dialogs()).toMatchObject([{ message: expect.stringContaining('Player 2 wins') }]);
  expect(app.read('scores/blocks.json').tables[0].tally).toEqual({ second: 1 });
});
