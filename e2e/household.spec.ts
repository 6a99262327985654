// Several people, and several unfinished games, on one data folder.
import { GOMOKU_WIN, startGomoku, TWO_PLAYERS } from './support/play';
import { expect, test } from './support/test';

test('each profile has its own games and settings, and the tables are shared', async ({ app }) => {
  app.write('settings.json', { name: 'Ann', glyphs: true, rules: { gomoku: TWO_PLAYERS } });
  const page = await app.start();
  const profileButton = page.getByTitle('Switch profile');
  const glyphs = page.getByRole('switch', { name: 'Glyphs' });
  await app.answerDialogs('Home');
  await expect(profileButton).toBeHidden();
  await app.button('Play Gomoku').click();
  await app.clickCells('o15');

  await app.chooseMore('Settings');
  await app.button('Add a profile').click();
  await page.keyboard.type('ann');
  await expect(page.getByRole('dialog')).toContainText('Another profile has this name.');
  await expect(app.button('Add')).toBeDisabled();
  await app.press('ControlOrMeta+a');
  await page.keyboard.type('Bo\n');
  await expect(profileButton).toHaveAccessibleName('Bo');
  await expect(app.button('Play Gomoku')).toBeVisible();
  await app.button('Settings').click();
  await expect(glyphs).not.toBeChecked();
  await app.button('Back').click();

  await app.button('Gomoku modes').click();
  await page.getByRole('radio', { name: 'Two players' }).check();
  await app.answer('New game');
  await app.clickCells(...GOMOKU_WIN);
  await expect
    .poll(() => app.keptGames())
    .toMatchObject([{ meta: { players: [{ name: 'Bo' }, { name: 'Ann' }] } }]);

  await profileButton.click();
  await app.answer('Ann');
  await app.button('Continue Gomoku').click();
  await expect(app.status).toHaveText('Black played o15. Move 2: White to move');
  await app.chooseMore('High scores');
  await expect(page.locator('.tally')).toHaveText('Black1Draws0White0');
  await app.chooseMenuItem('library');
  await expect(app.status).toHaveText('1 game');
  await app.button('Everyone’s games').click();
  await expect(app.status).toHaveText('2 games');
  await expect(page.locator('.games')).toContainText('Bo – Ann');

  await app.chooseMenuItem('home');
  await profileButton.click();
  await app.answer('Bo');
  await expect(profileButton).toHaveAccessibleName('Bo');
  await app.restart();
  await expect(app.page.getByTitle('Switch profile')).toHaveAccessibleName('Bo');
  await app.button('Settings').click();
  await app.button('Remove profile').click();
  await app.answer('Remove profile');
  await expect(app.button('Continue Gomoku')).toBeVisible();
  await expect(app.page.getByTitle('Switch profile')).toBeHidden();
});

test('unfinished games outlast the daily and each other, and are ranked when continued', async ({ app }) => {
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  await app.clickCells(...GOMOKU_WIN.slice(0, 2));
  await app.button('New game').click();
  await app.answer('Keep it for later');
  await expect(app.status).toHaveText('Move 1: Black to move');
  await app.clickCells(...GOMOKU_WIN.slice(0, 4));
  await app.chooseMenuItem('daily');
  await app.page.getByRole('region', { name: 'Gomoku' }).getByRole('button', { name: 'Play' }).click();
  await expect(app.page.locator('.subtitle')).toContainText('Daily challenge');

  const page = await app.restart();
  expect(app.keptGames()).toEqual([]);
  await app.answerDialogs('Home');
  await app.button('2 more unfinished').click();
  await page.getByRole('button', { name: /^Unfinished, after 2 moves/ }).click();
  await app.clickCells(...GOMOKU_WIN.slice(2));
  await app.button('1 more unfinished').click();
  await page.getByRole('button', { name: /^Unfinished, after 4 moves(?!.*Daily)/ }).click();
  await app.clickCells(GOMOKU_WIN[4]);
  await app.button('Home').click();
  await app.button('Continue Gomoku').click();
  await app.clickCells(...GOMOKU_WIN.slice(5));
  await app.button('Continue Gomoku').click();
  await expect(page.locator('.subtitle')).toContainText('Daily challenge');
  await app.chooseMore('High scores');
  await expect(page.locator('.tally')).toHaveText('Black2Draws0White0');
});
