import { sessionOf } from '../shared/testing/records';
import { chooseLinesMove, countFrames, expectStillScreen, saved } from './support/play';
import { expect, test } from './support/test';
import { keepToasts } from './support/time';

const BOARD = [
  '1111.....',
  '.........',
  '.........',
  '.........',
  '....1....',
  '.........',
  '.........',
  '33.......',
  '.3......2',
];

async function startFromBoard(app) {
  const next = [
    { color: 4, at: 'i9' },
    { color: 5, at: 'i8' },
    { color: 6, at: 'i7' },
  ];
  app.writeUnfinished({
    game: 'lines',
    start: { board: BOARD, next },
    moves: ['i1-h1'],
  });
  await app.start('--game', 'lines');
}

test('a game is played to its end, and its score is found and renamed after a restart', async ({ app }) => {
  app.writeUnfinished({ game: 'lines', seed: 7 });
  await app.start('--game', 'lines');
  await app.answerDialogs('Home');
  const twin = sessionOf({ game: 'lines', seed: 7 });
  while (!twin.isOver) {
    const points = chooseLinesMove(twin.state.board, twin.state.score > 0);
    twin.play(points.join('-'));
    await app.clickCells(...points);
  }
  expect(twin.state.score).toBeGreaterThan(0);
  await expect(app.page.getByRole('region', { name: 'Lines' })).toContainText(
    `Best: ${twin.state.score} points`,
  );

  await app.restart();
  await app.button('High scores').click();
  await expect(app.page.locator('tbody tr').first()).toContainText(`${twin.state.score} points`);
  await app.page.getByRole('textbox', { name: 'Name' }).fill('<i>Зоя</i>');
  await app.press('Enter');
  await expect.poll(() => app.read('scores/lines.json').tables[0].entries[0].name).toBe('<i>Зоя</i>');
  expect(app.keptGames()).toMatchObject([{ moves: twin.moves, meta: { players: [{ name: '<i>Зоя</i>' }] } }]);
});

test('a dragged ball moves, or returns from outside the board and from where it cannot go', async ({
  app,
}) => {
  await startFromBoard(app);
  await keepToasts(app);
  const drag = async (to) => {
    await app.page.mouse.move(...(await app.centreOf('e5')));
    await app.page.mouse.down();
    await app.page.mouse.move(...to, { steps: 4 });
    await app.page.mouse.up();
  };
  await drag([5, 300]);
  await drag(await app.centreOf('a1'));
  await expect(app.page.getByRole('alert')).toHaveText('There is no free path to that cell.');
  await drag(await app.centreOf('e9'));
  await expect(app.status).toHaveText('10 points in 2 moves');
});

test('the keyboard moves a ball, and undo during the clear brings everything back', async ({ app }) => {
  await startFromBoard(app);
  const cells = () => app.page.getByRole('gridcell').evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  await app.cell('e5').waitFor();
  const before = await cells();
  await app.press('Enter', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Space', 'ControlOrMeta+z');
  await expect(app.status).toHaveText('0 points in 1 move');
  expect(await cells()).toEqual(before);
  await app.chooseMore('Redo');
  await expect.poll(() => saved(app, 'lines').score).toBe(10);
});

test('a move ends in the right cell through a resize', async ({ app }) => {
  await startFromBoard(app);
  await app.clickCells('e5', 'f9');
  await app.resize(820, 620);
  await expect(app.cell('f9')).not.toHaveAccessibleName(/empty/);
  await app.clickCells('f9', 'e9');
  await expect(app.status).toHaveText('10 points in 3 moves');
});

test('a changed option starts another game beside the first, and no selection survives', async ({ app }) => {
  await startFromBoard(app);
  await app.clickCells('e5');
  await app.chooseMore('Lines options');
  await app.page.getByRole('radiogroup', { name: 'Colours' }).getByRole('radio', { name: '5' }).check();
  await app.page.getByRole('dialog').getByRole('button', { name: 'New game' }).click();
  await expect(app.page.locator('.subtitle')).toHaveText('5 colours');
  await app.page.getByRole('gridcell', { name: /empty/ }).first().click();
  await expect(app.status).toHaveText('0 points in 0 moves');
  await app.stop();
  expect([app.keptGames(), app.readAll('autosave')]).toMatchObject([[], [{ moves: ['i1-h1'] }]]);
});

test('fixed colours apply at once and leave the game alone, and a selected ball comes to rest', async ({
  app,
}) => {
  await startFromBoard(app);
  await app.chooseMore('Lines options');
  await app.page.getByRole('switch', { name: 'The same colours in every game' }).check();
  await app.answer('Close');
  await expect(app.cell('e5')).toHaveAccessibleName(/\bred\b/);
  await expect(app.cell('a2')).toHaveAccessibleName(/\byellow\b/);
  await expect(app.page.locator('.subtitle')).toHaveText('8 colours');
  await countFrames(app);
  await app.clickCells('e5');
  await expectStillScreen(app);
  await app.clickCells('e9');
  await expect(app.status).toHaveText('10 points in 2 moves');
  await expectStillScreen(app);
});
