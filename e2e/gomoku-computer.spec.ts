import { startGomoku } from './support/play';
import { expect, test } from './support/test';
import { keepToasts, NO_TIMEOUT } from './support/time';

const against = (level: number) => ({ players: [{}, { level }] });

test('a win and a loss against the computer are counted by level, with the shortest win', async ({ app }) => {
  // The computer cannot stop this open four.
  const moves = 'h8 a1 i8 a3 j8 a5 k8 g8'.split(' ');
  app.writeUnfinished({
    game: 'gomoku',
    meta: against(2),
    moves,
  });
  await app.start('--game', 'gomoku');
  await app.answerDialogs('Play again');
  await app.clickCells('l8');
  await expect
    .poll(() => app.dialogs())
    .toMatchObject([{ message: 'You win after 9 moves', detail: expect.stringContaining('Level 2') }]);
  await expect(app.status).toHaveText('Move 1: Black to move');
  await app.answerDialogs('Home');
  await app.clickCells('h8');
  await expect(app.status).toContainText('Move 3');
  await app.button('Resign').click();
  await app.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await app.button('Play Gomoku').waitFor();
  await app.button('High scores').click();
  await expect(app.page.locator('.tally')).toHaveText('Wins1Draws0Losses1');
  await expect(app.page.locator('tbody tr').first()).toContainText('9 moves');
});

test('undo and a new game drop the answer that the engine was thinking of', async ({ app }) => {
  // A question would give the engine time to answer.
  app.write('settings.json', { rules: { gomoku: against(8) }, learned: ['help.undo'] });
  await app.start('--game', 'gomoku');
  await app.clickCells('a1');
  await app.press('ControlOrMeta+z');
  await app.clickCells('o15');
  await app.press('ControlOrMeta+n');
  await app.button('Start a new game').click();
  // Both clicks go at once, so that the second comes while the engine thinks.
  await app
    .cell('h8')
    .or(app.cell('b2'))
    .evaluateAll((cells) => cells.forEach((cell) => cell.click()));
  await expect(app.status).toHaveText(/^White played [f-j]([6-9]|10)\. Move 3: Black to move/);
  await expect(app.page.getByRole('gridcell', { name: /Black|White/ })).toHaveCount(2);
  await app.button('Undo').click();
  await expect(app.status).toHaveText('Move 1: Black to move');
  await app.chooseMore('Redo');
  await expect(app.status).toContainText('Move 3');
});

test('the computer opens as black, gives a hint, takes over the other side, and plays itself to the end', async ({
  app,
}) => {
  await startGomoku(app, { size: 9, players: [{ level: 1 }, {}] }, '--game', 'gomoku');
  await app.answerDialogs(null);
  await expect(app.status).toHaveText('Black played e5. Move 2: White to move');
  await keepToasts(app);
  await app.button('Hint').click();
  await app.answer('Yes, this time');
  await expect(app.page.getByRole('alert')).toHaveText(/\b[c-g][3-7]\b.*\.$/);
  await app.button('Play as Black').click();
  await expect(app.status).toContainText('Move 3: Black to move');
  await app.chooseMore('Watch the computer play');
  await expect
    .poll(() => app.keptGames(), NO_TIMEOUT)
    .toMatchObject([{ meta: { assisted: true, watched: true, players: [{}, { level: 1 }] } }]);
});

test('the computer lays a Swap2 opening and leaves the choice', async ({ app }) => {
  await startGomoku(app, { opening: 'swap2', players: [{ level: 3 }, {}] }, '--game', 'gomoku');
  await app.button('Take black').click();
  await expect(app.status).toContainText('Move 5: Black to move');
});
