import { expect, test } from './support/test';

test('the guide follows the first moves, can be skipped for good, and comes back from How to play', async ({
  app,
}) => {
  const page = await app.start();
  const guide = page.locator('.guide p');
  await app.button('Play Blocks').click();
  await expect(app.status).toHaveText('Playing');
  await expect(guide).toHaveText('Move the falling piece with ← and →.');
  await app.press('ArrowLeft');
  await expect(guide).toHaveText('Rotate it with ↑.');
  await app.button('Skip the guide').click();
  await expect(page.locator('.hints')).toContainText('Hold');

  await app.restart();
  await app.chooseMenuItem('blocks');
  await expect(app.page.locator('.hints')).toBeVisible();
  await app.chooseMore('How to play');
  await expect(app.page.getByRole('heading', { level: 3 })).toHaveText([
    'Modern',
    'Classic',
    'Rush',
    'Wide',
    'Retro',
  ]);
  await app.button('Go to the lessons').click();
  await expect(app.page.getByRole('heading', { level: 1 })).not.toHaveText('How to play');
  await expect(app.page.getByRole('radio', { name: 'Blocks' })).toBeChecked();
  await app.chooseMenuItem('help');
  await app.button('Play with the guide').click();
  await expect(app.page.locator('.guide')).toContainText('Move the falling piece');
});

test('the sheet of keys shows them as they are bound, and About lists the licences', async ({ app }) => {
  app.write('settings.json', { blocks: { bindings: { keyboard: { hard: ['KeyJ'] } } } });
  const page = await app.start();
  await app.press('ControlOrMeta+K');
  await expect(page.locator('dl div', { hasText: 'Hard drop' }).locator('kbd')).toHaveText(['J']);
  await app.button('Change the keys').click();
  await expect(app.button('Remove J')).toBeVisible();

  await app.chooseMenuItem('about');
  for (const [name, words] of [
    ['pixi.js', 'Permission is hereby granted'],
    ['commander', 'Permission is hereby granted'],
    ['manrope', 'SIL OPEN FONT LICENSE'],
  ]) {
    await page.locator('summary', { hasText: name }).click();
    await expect(page.locator('details', { hasText: name }).locator('pre')).toContainText(words);
  }
});
