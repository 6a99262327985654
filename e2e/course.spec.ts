import { PAD, plugIn } from './support/gamepad';
import { expect, test } from './support/test';

test('a lesson explains a slip, nudges, and is finished by its tasks, and the course goes on from there', async ({
  app,
}) => {
  const page = await app.start();
  const task = page.locator('.task');
  await app.chooseMenuItem('course');
  await app.button('Start the course').click();
  await expect(task).toContainText('Place the stone that makes five');
  await app.clickCells('a1');
  await expect(task).toHaveText('That does not make five in a row.');
  await app.button('Give me a nudge').click();
  await app.button('Show the answer').click();
  await app.button('Try again').click();
  await app.clickCells('h6');
  await expect(task).toHaveText('Right!');
  await expect(app.button('Next')).toBeFocused();
  await app.press('Enter');
  await expect(task).toContainText('Make five again');
  await app.clickCells('f6');
  await expect(task).toHaveText('Lesson finished!');

  await app.restart();
  await app.chooseMenuItem('course');
  await expect(app.page.getByRole('button', { name: 'Lesson 1 Five in a row (finished)' })).toBeVisible();
  await app.button('Continue').click();
  await expect(app.page.getByRole('heading', { name: 'Stop a five' })).toBeVisible();
  expect([app.keptGames(), app.autosave('gomoku')]).toEqual([[], null]);
});

test('lessons are played with the keys of Blocks, and with the balls of Lines', async ({ app }) => {
  const page = await app.start();
  const task = page.locator('.task');
  await app.chooseMenuItem('course');
  await page.getByRole('radio', { name: 'Blocks' }).check();
  await app.page.getByRole('button', { name: 'Lesson 4 Hold a piece' }).click();
  await expect(app.status).toHaveText('Playing');
  await app.press('Space');
  await expect(task).toHaveText('No line is full yet.');
  await app.button('Try again').click();
  await expect(app.status).toHaveText('Playing');
  await app.press('KeyC', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'Space');
  await expect(task).toHaveText('Right!');

  await app.button('Back').click();
  await page.getByRole('radio', { name: 'Lines' }).check();
  await app.button('Start the course').click();
  await app.clickCells('c5', 'g5');
  await expect(task).toHaveText('Right!');
});

test('a gamepad alone takes a lesson of each game, and Blocks names its buttons', async ({ app }) => {
  const page = await app.start();
  const task = page.locator('.task');
  const { a, b, start, up, down, left, right } = PAD;
  await app.chooseMenuItem('course');
  const pad = await plugIn(app);
  await pad.tap(down, a);
  await expect(task).toContainText('Place the stone');
  await pad.tap(right, right, a);
  await expect(app.button('Next')).toBeFocused();
  await pad.tap(a);
  await expect(task).toContainText('Make five again');
  await pad.tap(a);
  await expect(task).toHaveText('Lesson finished!');

  await pad.tap(b, down, up, a, down, a);
  await expect(page.locator('.lesson-keys kbd')).toHaveText(['Pad ←', 'Pad →', 'Pad ↑']);
  // A pause frees the pad for the buttons.
  await pad.tap(start, down, right, a);
  await expect(app.button('Show the answer')).toBeVisible();
  await pad.tap(left, left, left, up);
  await expect(task).toHaveText('Right!');

  await pad.tap(b, down, up, right, right, a, down, a);
  await expect(task).toContainText('Move the marked ball');
  await pad.tap(left, left, a, right, right, right, right, a);
  await expect(task).toHaveText('Right!');
});
