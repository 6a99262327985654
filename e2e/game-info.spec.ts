import { expect, test } from './support/test';

test('an assumed rule set is named and corrected, and the game is found by its player and edited again', async ({
  app,
}) => {
  const sgf = '(;PB[Player A]PW[Player B]DT[2025-03-08]RE[W+R];B[hh];W[];B[ii])';
  const page = await app.start(app.write('club.sgf', sgf));
  const [subtitle, dialog] = [page.locator('.subtitle'), page.getByRole('dialog')];
  await expect(subtitle).toContainText('White wins by resignation · Renju (assumed)');
  await app.chooseMore('Game info');
  await dialog.getByRole('textbox', { name: 'Event' }).fill('Club cup');
  await dialog.getByRole('combobox', { name: 'Rules' }).selectOption('Caro');
  await app.button('Save').click();
  await expect(dialog.getByRole('alert')).toContainText('Move 2 ("pass")');
  expect(app.keptGames()).toEqual([]);
  await dialog.getByRole('combobox', { name: 'Rules' }).selectOption('Renju');
  await app.button('Save').click();
  await expect(subtitle).toContainText('Renju · 15×15 · Two players · Club cup · Mar 8, 2025');

  await app.chooseMenuItem('library');
  await page.getByRole('searchbox').pressSequentially('nobody');
  await expect(page.getByText('Nothing found')).toBeVisible();
  await page.getByRole('searchbox').fill('player cup');
  await page.locator('.games').getByRole('button', { name: 'More' }).click();
  await app.button('Game info').click();
  await dialog.getByRole('textbox', { name: 'Black' }).fill('Player C');
  await app.press('Enter');
  await expect(page.locator('.games li')).toHaveText([
    /^Player C – Player B Club cup · White wins by resignation/,
  ]);
});

test('the analysis board opens a file with a faulty variation, and keeps its info through edits', async ({
  app,
}) => {
  const sgf = '(;RU[renju]EV[Lesson]DT[1999-01-02];B[hh](;W[ig])(;W[hg];W[gg]))';
  const page = await app.start(app.write('lesson.sgf', sgf));
  const black = page.getByRole('dialog').getByRole('textbox', { name: 'Black' });
  const studies = () => app.keptGames().filter(({ meta }) => meta.study);
  await expect(page.getByRole('alert')).toContainText('a move out of turn, after move 2');
  await app.clickCells('a1');
  await expect.poll(studies).toHaveLength(1);
  await app.chooseMore('Game info');
  await black.fill('Player A');
  await app.press('Enter');
  await expect
    .poll(studies)
    .toMatchObject([
      { meta: { players: [{ name: 'Player A' }, {}], event: 'Lesson', playedOn: '1999-01-02' } },
    ]);
  await app.button('Undo').click();
  await app.chooseMore('Game info');
  await expect(black).toHaveValue('');
});
