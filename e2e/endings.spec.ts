import { recordOf } from '../shared/testing/records';
import type { App } from './support/app';
import { GOMOKU_WIN, startBlocks, startGomoku, topOut, TWO_PLAYERS } from './support/play';
import { expect, test } from './support/test';
import { findTextFaults } from './support/text-faults';
import { holdingDialogBack } from './support/time';

const resultsOf = (app: App) => app.page.getByRole('region', { name: 'Results' });

function writeStored(app: App, day: number, fields) {
  const meta = { ...fields.meta, id: `day-${day}`, date: `2026-01-0${day}T10:00:00.000Z` };
  app.write(`games/${fields.game}/day-${day}.linework`, recordOf({ ...fields, meta }));
}

test('the dialog shows the board on request, and its checkbox moves the results beside it', async ({
  app,
}) => {
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  await app.resize(800, 600);
  await app.answerDialogs('See the board', true);
  await app.clickCells(...GOMOKU_WIN);
  await expect(app.button('Play again')).toBeFocused();
  const [{ title, buttons, cancelId }] = await app.dialogs();
  expect([title, buttons[cancelId]]).toEqual(['Black wins', 'See the board']);
  await app.page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  const [stage, panel] = [await app.page.locator('.stage').boundingBox(), await resultsOf(app).boundingBox()];
  expect(stage.x + stage.width).toBeLessThanOrEqual(panel.x);
  expect(await app.page.evaluate(findTextFaults)).toEqual([]);
  await expect(app.page.locator('.hints')).toHaveText('');

  await app.press('Enter');
  await expect(app.status).toHaveText('Move 1: Black to move');
  await expect(app.page.getByRole('grid')).toBeFocused();
  await app.clickCells(...GOMOKU_WIN.toReversed());
  await expect(app.button('Play again')).toBeFocused();
  await expect(resultsOf(app)).toContainText('Black2Draws0White0');
  expect([(await app.dialogs()).length, app.read('settings.json').resultsInWindow]).toEqual([1, true]);
});

test('a third win in a row offers the next level, which one press starts', async ({ app }) => {
  const game = { game: 'gomoku', meta: { players: [{}, { level: 2 }] } };
  for (const day of [1, 2]) writeStored(app, day, { ...game, seed: day, moves: GOMOKU_WIN });
  app.writeUnfinished({ ...game, seed: 3, moves: GOMOKU_WIN.slice(0, -1) });
  const page = await app.start('--game', 'gomoku');
  await app.answerDialogs('Try level 3');
  await app.clickCells('l8');
  await expect(page.locator('.subtitle')).toContainText('Level 3');
  expect(await app.dialogs()).toMatchObject([
    { title: 'You win', detail: expect.stringContaining('3 wins in a row') },
  ]);
});

test('the warning of a lost game goes when the game ends', async ({ app }) => {
  const moves = ['a1', 'h8', 'c1', 'i8', 'a3', 'j8', 'c3'];
  app.writeUnfinished({ game: 'gomoku', meta: { players: [{}, { level: 3 }] }, moves });
  const page = await app.start('--game', 'gomoku');
  await app.answerDialogs(null);
  const warning = page.locator('.toast', { hasText: 'two ways to make five' });
  await expect(warning).toBeVisible();
  await app.clickCells('o15');
  await expect(app.status).toContainText('The computer wins');
  expect(await warning.count()).toBe(0);
});

test('a score that beats the best is a record', async ({ app }) => {
  const moves = [
    [0, '+hard'],
    [5, '-hard'],
  ];
  writeStored(app, 1, { game: 'blocks', seed: 1, moves: [...moves, [9, 'resign']] });
  app.writeUnfinished({ game: 'blocks', seed: 2, moves });
  await app.start('--game', 'blocks');
  await app.answerDialogs(null);
  await expect(app.status).toHaveText('Paused');
  await app.press('p');
  await topOut(app);
  await expect(resultsOf(app)).toContainText(/New record.*\d+ points more than your best/);
  await expect(resultsOf(app).getByText('Finesse faults')).toBeHidden();
  await expect
    .poll(() => app.dialogs())
    .toMatchObject([{ title: 'New record', detail: expect.not.stringContaining('Finesse') }]);
});

test('a restart key skips the dialog', async ({ app }) => {
  await startBlocks(app);
  await app.answerDialogs(null);
  for (const key of ['ControlOrMeta+n', 's']) {
    await holdingDialogBack(app, async () => {
      while (!(await resultsOf(app).isVisible())) await app.press('Space');
      await app.press(key);
      await expect(app.status).toHaveText('Playing');
    });
    await expect(resultsOf(app)).toBeHidden();
  }
  expect(await app.dialogs()).toEqual([]);
});
