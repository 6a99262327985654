import { execFileSync, spawnSync } from 'node:child_process';
import { GOMOKU_WIN, startGomoku, TWO_PLAYERS } from './support/play';
import { expect, test } from './support/test';
import { keepToasts } from './support/time';

test('two players finish a game, play again, and find the tally after a restart', async ({ app }) => {
  await startGomoku(app, TWO_PLAYERS);
  await app.answerDialogs('Play again');
  await app.button('Play Gomoku').click();
  await app.clickCells(...GOMOKU_WIN);
  await expect.poll(() => app.dialogs()).toMatchObject([{ message: 'Black wins after 9 moves' }]);
  await expect(app.status).toHaveText('Move 1: Black to move');
  await app.restart();
  await app.button('High scores').click();
  await expect(app.page.locator('.tally')).toHaveText('Black1Draws0White0');
});

test('the real native dialog appears and is answered', async ({ app }) => {
  test.skip(process.platform !== 'linux', 'xdotool drives X11 alone');
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  await app.clickCells(...GOMOKU_WIN);
  const findDialog = () =>
    spawnSync('xdotool', ['search', '--onlyvisible', '--name', '^Black wins$'], {
      encoding: 'utf8',
    }).stdout.trim();
  await expect.poll(findDialog).not.toBe('');
  expect(app.keptGames()).toHaveLength(1);
  execFileSync('xdotool', ['windowfocus', '--sync', findDialog()]);
  execFileSync('xdotool', ['key', 'Return']);
  await expect(app.status).toHaveText('Move 1: Black to move');
  await expect.poll(findDialog).toBe('');
});

test('the keyboard places stones, and undo and redo take them back and forth', async ({ app }) => {
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  await app.cell('h8').waitFor();
  await app.press('Enter', 'ArrowUp', 'ArrowRight', 'Space');
  await expect(app.cell('i9')).toHaveAccessibleName('i9, White');
  await app.press('ControlOrMeta+z');
  await app.answer('Yes, this time');
  await expect(app.cell('i9')).toHaveAccessibleName('i9, empty');
  await app.chooseMenuItem('redo');
  await expect(app.status).toHaveText('White played i9. Move 3: Black to move');
});

test('a double click places one stone, even if it slips', async ({ app }) => {
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  await app.page.mouse.dblclick(...(await app.centreOf('h8')));
  await app.clickCells('a1');
  await app.page.mouse.move(...(await app.centreOf('a2')));
  await app.page.mouse.down({ clickCount: 2 });
  await expect(app.status).toHaveText('White played a1. Move 3: Black to move');
});

test('a game with undo is kept but not counted', async ({ app }) => {
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  await app.answerDialogs(null);
  await app.clickCells('o15');
  await app.button('Undo').click();
  await app.answer('Yes, this time');
  await app.clickCells(...GOMOKU_WIN);
  await expect.poll(() => app.dialogs()).toMatchObject([{ detail: expect.stringContaining('Not ranked') }]);
  expect(app.keptGames()).toMatchObject([{ meta: { assisted: true }, moves: GOMOKU_WIN }]);
});

test('closing the window straight after a move loses nothing', async ({ app }) => {
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  await app.clickCells('h8', 'h9', 'h10');
  await app.restart();
  await app.button('Continue Gomoku').click();
  await expect(app.status).toHaveText('Black played h10. Move 4: White to move');
});

test('renju marks a forbidden point and refuses it with its reason, and two passes draw', async ({ app }) => {
  await startGomoku(app, { ...TWO_PLAYERS, name: 'renju' }, '--game', 'gomoku');
  await app.answerDialogs(null);
  await keepToasts(app);
  await app.clickCells('g8', 'a1', 'f8', 'a3', 'h7', 'a5', 'h6', 'a7', 'h8');
  await expect(app.page.getByRole('alert')).toHaveText(
    'Black may not play h8: it would make two open threes.',
  );
  await expect(app.cell('h8')).toHaveAccessibleName('h8, empty, forbidden to Black: two open threes');
  await app.button('Pass').click();
  await app.button('Pass').click();
  await expect(app.status).toHaveText('Draw by two passes after 10 moves');
});

test('the options start Swap2 on another board, and the second player takes black and wins by resignation', async ({
  app,
}) => {
  await app.start();
  await app.answerDialogs(null);
  await app.button('Gomoku modes').click();
  await app.page.getByText('More rules').click();
  for (const name of ['Two players', 'Caro', 'Swap2']) await app.page.getByRole('radio', { name }).check();
  await app.page.getByRole('slider', { name: 'Board' }).fill('20');
  await app.button('New game').click();
  await app.clickCells('t20', 'j10', 'k11');
  await app.button('Add two stones').click();
  await app.clickCells('a1', 'b2', 'c3');
  await expect(app.page.locator('.prompt p')).toHaveText('Player 1: choose. White moves next.');
  await app.button('Take white').click();
  await app.button('Resign').click();
  await app.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect
    .poll(() => app.keptGames())
    .toMatchObject([
      {
        rules: { name: 'caro', size: 20 },
        moves: ['t20', 'j10', 'k11', 'add-two', 'a1', 'b2', 'take-white', 'resign'],
      },
    ]);
  await expect(app.status).toHaveText('Black wins by resignation after 5 moves');
});

test('a clock runs from the first move, and its end loses the game', async ({ app }) => {
  await startGomoku(app, { ...TWO_PLAYERS, clock: { seconds: 1, increment: 2 } }, '--game', 'gomoku');
  await app.answerDialogs(null);
  await app.clickCells('h8');
  await expect.poll(() => app.dialogs()).toMatchObject([{ message: 'Black wins on time after 1 move' }]);
  expect(app.keptGames()).toMatchObject([{ notes: { 1: { clock: 3000 }, 2: { clock: 0 } } }]);
});
