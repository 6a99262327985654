import { expect, test } from './support/test';

test('from Home, a study is made and walked by keys and the wheel, marked, turned and kept', async ({
  app,
}) => {
  const page = await app.start();
  const current = page.getByRole('treeitem', { selected: true });
  await app.button('Analysis board').click();
  await page.getByRole('switch', { name: 'Engine' }).uncheck();
  await app.clickCells('h8', 'i9');
  await app.press('ArrowLeft');
  await expect(current).toHaveAccessibleName('1. h8');

  await app.press('Enter');
  await app.press('ArrowLeft', 'Enter', 'Escape');
  await expect(current).toHaveAccessibleName('2. h9');
  await app.press('ArrowUp');
  await expect(current).toHaveAccessibleName('2. i9');
  await page.mouse.wheel(0, -120);
  await expect(current).toHaveAccessibleName('1. h8');

  await app.button('Move numbers').click();
  await app.button('Letter').click();
  await app.clickCells('i9');
  await app.button('Rotate clockwise').click();
  await expect(app.cell('i7')).toHaveAccessibleName('i7, empty, A');
  await expect(app.cell('h8')).toHaveAccessibleName('h8, Black, move 1');
  await app.stop();
  expect(app.keptGames()).toMatchObject([
    { moves: ['h8', 'i7'], notes: { 1: { sgf: { LB: ['ii:A'] } }, 2: { variations: [{ moves: ['i8'] }] } } },
  ]);
  expect(app.read('settings.json')).toMatchObject({ gomoku: { moveNumbers: true } });
});

test('the solver finds a VCF that ends on a foul, and all defences to it', async ({ app }) => {
  const trap = '(;GM[4]SZ[15]RU[renju]AB[gh][hh][ig][if][dm]AW[el][fk][gj]C[A trap];W[aa])';
  const page = await app.start(app.write('trap.sgf', trap));
  const answer = page.getByRole('region', { name: 'Forced wins and defences' });
  await expect(app.cell('i8')).toHaveAccessibleName(/forbidden to Black: two open threes/);
  await app.press('ArrowRight');
  await expect(app.cell('a15')).toHaveAccessibleName(/White/);
  await app.press('ArrowLeft');
  await app.button('Find VCF').click();
  await expect(answer).toContainText(
    'White wins by fours (VCF) in 2 moves. Black may not block at i8, which would make two open threes. None is shorter.',
  );
  await app.button('Add to the tree').click();
  await app.press('End');
  await expect(app.status).toContainText('White wins by black’s double three');

  await app.press('Home');
  await app.button('Pass').click();
  await app.button('Defences').click();
  await expect(answer).toContainText(/White threatens a VCF in 2 moves\. Exactly \d+ moves hold/);
  await answer.getByRole('button', { name: 'h7', exact: true }).click();
  await expect(page.getByRole('treeitem', { selected: true })).toHaveAccessibleName('2. h7');
});
