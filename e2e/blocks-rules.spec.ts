import { readyToClear } from '../shared/blocks/testing/script';
import { expect, test } from './support/test';

const radio = (app, name) => app.page.getByRole('radio', { name, exact: true });

test('custom rules outlast a change of mode, reach the game, and are ranked apart', async ({ app }) => {
  app.write('settings.json', { resultsInWindow: true });
  const page = await app.start();
  await app.button('Blocks modes').click();
  await page.getByText('Rules and colours').click();
  await app.button('Custom rules').click();
  for (const name of ['SRS+', 'All-mini+', '2']) await radio(app, name).check();
  await page.getByRole('combobox', { name: 'Gravity' }).selectOption('No gravity');
  await page.getByRole('group', { name: '1–4 lines', exact: true }).getByLabel('Quad').fill('7');
  await app.button('Back').click();
  await expect(app.button('Custom rules')).toBeFocused();
  await radio(app, 'Ultra').check();
  await expect(page.getByRole('dialog')).toContainText(/SRS\+ · All-mini\+.*0 1 2 7\. Ranked apart/);
  await app.button('New game').click();
  await expect(app.status).toHaveText('Playing');
  const results = page.getByRole('region', { name: 'Results' });
  while (!(await results.isVisible())) await app.press('Space');
  const custom = { mode: 'ultra', kicks: 'srs+', spins: 'all-mini+', previews: 2, fall: 'off' };
  await expect.poll(() => app.read('scores/blocks.json')?.tables).toMatchObject([{ subject: custom }]);
  expect(app.keptGames()[0].rules).toMatchObject({
    ...custom,
    gravity: 'off',
    attackValues: { plain: [0, 1, 2, 7] },
  });

  await app.chooseMore('Blocks options');
  await app.button('Custom rules').click();
  await app.button('Reset').click();
  await page.locator('dialog .primary').click();
  await expect(results).toBeHidden();
  await expect(app.status).toHaveText('Playing');
  while (!(await results.isVisible())) await app.press('Space');
  await expect
    .poll(() => app.read('scores/blocks.json').tables.map(({ subject }) => subject))
    .toContainEqual({ name: 'modern', mode: 'ultra', goal: 0, level: 1 });
});

test('a survival ends when the garbage fills the well, and tells its time', async ({ app }) => {
  app.write('settings.json', { resultsInWindow: true });
  const rules = { mode: 'survival', garbage: 600, fall: 'off' };
  app.writeUnfinished({ game: 'blocks', rules, start: readyToClear(1), moves: [[0, '+hard']] });
  const page = await app.start('--game', 'blocks');
  await expect(app.status).toHaveText('Paused');
  await app.press('p');
  await expect(page.getByRole('region', { name: 'Results' })).toContainText(
    /1 line cleared in 0:0\d0:0\d\.\d{3}/,
  );
});

test('versus takes a speed and a number of wins', async ({ app }) => {
  const page = await app.start();
  await app.button('Blocks modes').click();
  await radio(app, 'Versus').check();
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('4 pieces a second');
  await page.getByRole('slider', { name: 'Length' }).fill('7');
  await app.button('New game').click();
  await expect(app.status).toHaveText('Playing');
  await app.press('Space');
  const drops = () =>
    app.autosave('blocks')?.moves.filter(([, action, seat]) => action === '+hard' && seat) ?? [];
  await expect.poll(() => drops().length).toBeGreaterThan(3);
  expect(app.autosave('blocks').rules.opponent).toMatchObject({ level: 2, speed: 4, wins: 7 });
});
