import { existsSync, readFileSync } from 'node:fs';
import type { App } from './support/app';
import { startGomoku, TWO_PLAYERS } from './support/play';
import { expect, test } from './support/test';
import { keepToasts } from './support/time';

/** Clicks points along the edge, which never make a row, until the computer has won. */
async function loseAlongTheEdge(app: App) {
  for (const point of ['a', 'o'].flatMap((column) =>
    [1, 3, 5, 7, 9, 11, 13, 15].map((row) => column + row),
  )) {
    if ((await app.cell(point).getAttribute('aria-label')) !== `${point}, empty`) continue;
    await app.clickCells(point);
    await expect(app.cell(point)).toHaveAccessibleName(`${point}, White`);
    await expect(app.status).toHaveText(/White to move|The computer wins/);
    if ((await app.status.textContent()).includes('wins')) return;
  }
}

test('a Soosyrv-8 game against the computer is played, annotated, reopened from SGF and drawn', async ({
  app,
}) => {
  await startGomoku(app, { players: [{}, { level: 5 }] });
  await app.answerDialogs(null);
  await keepToasts(app);
  await app.button('Gomoku modes').click();
  await app.page.getByText('More rules').click();
  for (const name of ['Renju', 'Soosyrv-8']) await app.page.getByRole('radio', { name }).check();
  await app.button('New game').click();

  const prompt = app.page.locator('.prompt p');
  await expect(prompt).toHaveText('You: place black stone 1 on the centre.');
  await app.clickCells('h8', 'h10');
  await expect(app.page.getByRole('alert')).toHaveText('Stone 2 must be within the 3×3 square around h8.');
  await app.clickCells('h9', 'i9');
  await expect(app.page.locator('.opening-name')).toHaveText('Kagetsu (D4)');

  // The computer may take either colour here. Both ways lead to the player having white.
  await expect(prompt).toHaveText(/^You: (place white stone 4|keep Black)/);
  if ((await prompt.textContent()).includes('keep')) await app.button('Swap').first().click();
  else {
    await app.clickCells('b2');
    await app.button('Declare 3').click();
  }
  await expect(prompt).toHaveText(/^You: pick/);
  const offer = await app.page.getByRole('gridcell', { name: 'offered' }).first().getAttribute('aria-label');
  const [fifth] = offer.split(',');
  await app.clickCells(fifth);
  await expect(prompt).toHaveText('You: place white stone 6 anywhere.');
  await expect(app.button('Pass')).toBeDisabled();

  await loseAlongTheEdge(app);
  await expect
    .poll(() => app.keptGames())
    .toMatchObject([
      { rules: { name: 'renju', opening: 'soosyrv8' }, moves: expect.arrayContaining([`pick:${fifth}`]) },
    ]);
  await expect(app.status).toContainText('The computer wins');

  await app.press('ControlOrMeta+b');
  await app.page.getByRole('switch', { name: 'Engine' }).uncheck();
  await app.button('Triangle').click();
  await app.clickCells(fifth);
  await app.page.getByRole('textbox', { name: 'Comment' }).fill('The fifth move decided it.');
  await app.button('Export').click();
  const sgf = await app.answerFileDialogs('lesson.sgf');
  await app.button('Save the game…').click();
  await expect.poll(() => existsSync(sgf)).toBe(true);
  await app.stop();

  const page = await app.start(sgf);
  await page.getByRole('switch', { name: 'Engine' }).uncheck();
  await app.press('End');
  await expect(page.locator('.top-bar')).toContainText('Kagetsu (D4)');
  await expect(page.getByRole('textbox', { name: 'Comment' })).toHaveValue('The fifth move decided it.');
  await expect(app.cell(fifth)).toHaveAccessibleName(`${fifth}, Black, Triangle`);
  await app.button('Export').click();
  const svg = await app.answerFileDialogs('lesson.svg');
  await app.button('Save as SVG…').click();
  await expect(page.locator('.export-report')).toHaveText('Saved as lesson.svg.');
  expect(readFileSync(svg, 'utf8')).toMatch(
    /Renju · Soosyrv-8 · Kagetsu \(D4\)[^]*Black wins after \d+ moves/,
  );
});

test('two players set their own clock, agree a draw, and then lose by an unmarked foul', async ({ app }) => {
  await startGomoku(app, { ...TWO_PLAYERS, name: 'renju' });
  await app.answerDialogs('Play again');
  await app.button('Gomoku modes').click();
  await app.page.getByRole('switch', { name: 'Fouls lose' }).check();
  await app.page.getByRole('radio', { name: 'Other' }).check();
  await app.page.getByRole('spinbutton', { name: 'Minutes' }).fill('90');
  await app.page.getByRole('spinbutton', { name: 'Seconds added per move' }).fill('30');
  await app.button('New game').click();
  const moves = 'g8 a1 f8 a3 h7 a5 h6 a7'.split(' ');
  await app.clickCells(...moves);
  await app.button('Offer a draw').click();
  await app.answer('Accept the draw');
  await expect(app.status).toHaveText('Move 1: Black to move');

  await app.clickCells(...moves);
  await expect(app.status).toContainText('Move 9');
  await expect(app.cell('h8')).toHaveAccessibleName('h8, empty');
  await app.clickCells('h8');
  await expect
    .poll(() => app.dialogs())
    .toMatchObject([
      { message: 'Draw by agreement after 8 moves', detail: expect.stringContaining('1 h 30 min + 30 s') },
      { message: 'White wins by black’s double three after 9 moves' },
    ]);
});
