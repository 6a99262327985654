import type { App } from './support/app';
import { startGomoku, TWO_PLAYERS } from './support/play';
import { expect, test } from './support/test';
import { keepToasts } from './support/time';

const menuLabels = (app: App) =>
  app.inMain(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));

const pictureOf = (app: App) => app.page.locator('.stage canvas').screenshot();

test('the language follows the system, and changes at once in the window, the menus and the dialog', async ({
  app,
}) => {
  test.skip(process.platform !== 'linux', 'only Linux takes its language from the environment');
  app.systemLanguage = 'ru_RU';
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  await expect(app.page.getByRole('heading')).toHaveText('Гомоку');
  expect(await menuLabels(app)).toContain('Игра');
  await app.chooseMenuItem('settings');
  await app.page.getByRole('combobox', { name: 'Язык' }).selectOption('简体中文');
  await expect.poll(() => menuLabels(app)).toContain('游戏');
  await app.button('返回').click();
  await expect(app.page.getByRole('heading')).toHaveText('五子棋');
  await app.answerDialogs(null);
  await app.clickCells(...'h8 a1 i8 a2 j8 a3 k8 a4 l8'.split(' '));
  await expect
    .poll(() => app.dialogs())
    .toMatchObject([{ title: '黑棋获胜', message: expect.stringContaining('黑') }]);
  const loaded = await app.page.evaluate(() =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  expect(loaded.join()).toContain('Noto Sans SC');
});

test('each aid changes the picture at once, and a reset can be undone', async ({ app }) => {
  const page = await app.start('--game', 'lines', '--seed', '3');
  const pictures = [await pictureOf(app)];
  for (const change of [
    () => page.getByRole('switch', { name: 'Glyphs' }).check(),
    () => page.getByRole('combobox', { name: 'Colours' }).selectOption('Red–green safe'),
    () => page.getByRole('radiogroup', { name: 'High contrast' }).getByRole('radio', { name: 'On' }).check(),
  ]) {
    await app.chooseMore('Settings');
    await change();
    await app.button('Back').click();
    await page.getByRole('grid').waitFor();
    pictures.push(await pictureOf(app));
  }
  expect(new Set(pictures.map((picture) => picture.toString('base64'))).size).toBe(4);

  await app.chooseMore('Settings');
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await keepToasts(app);
  await app.button('Reset the settings').click();
  await expect
    .poll(() => app.read('settings.json'))
    .toMatchObject({ name: 'Ann', glyphs: false, palette: 'standard', contrast: 'system' });
  await app.button('Undo').click();
  await expect
    .poll(() => app.read('settings.json'))
    .toMatchObject({ glyphs: true, palette: 'redGreen', contrast: 'on' });
});

test('the colours, the ghost and the grid of Blocks change its picture, and are kept', async ({ app }) => {
  const page = await app.start();
  await app.chooseMenuItem('settings');
  await page.getByRole('radio', { name: 'Blocks look' }).check();
  const pick = (group: string, name: string) =>
    page.getByRole('radiogroup', { name: group }).getByRole('radio', { name });
  const pictures = [await pictureOf(app)];
  for (const change of [
    () => pick('Piece colours', 'Familiar').check(),
    () => page.getByLabel('Colour of T').fill('#102030'),
    () => pick('Ghost', 'Plain').check(),
    () => pick('Ghost', 'Off').check(),
    () => pick('Grid', 'Lines').check(),
    () => pick('Grid', 'Off').check(),
  ]) {
    await change();
    await expect.poll(() => pictureOf(app)).not.toEqual(pictures.at(-1));
    pictures.push(await pictureOf(app));
  }
  await app.restart();
  await app.button('Blocks modes').click();
  await app.page.getByText('Rules and colours').click();
  await expect(app.page.getByRole('radio', { name: 'My own' })).toBeChecked();
  await expect(app.page.getByLabel('Colour of T')).toHaveValue('#102030');
});
