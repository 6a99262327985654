import { stateOf } from '../shared/testing/records';
import type { App } from './support/app';
import { playBlocksDrill } from './support/blocks-drill';
import { chooseLinesMove, startBlocks, topOut } from './support/play';
import { expect, test } from './support/test';
import { NO_TIMEOUT } from './support/time';

const task = (app: App) => app.page.locator('.task');

/** From the game-over dialog to the first drill, which it returns as it is stored. */
async function reviewAndPractise(app: App) {
  await expect(app.page.getByRole('heading', { name: 'Key moments' })).toBeVisible(NO_TIMEOUT);
  await expect.poll(() => app.drills().length).toBeGreaterThan(0);
  await app.button('Practise').click();
  await expect(task(app)).toContainText('You went wrong here');
  return app.drills()[0];
}

async function expectSolved(app: App) {
  await expect(task(app)).toHaveText('Solved!');
  await expect.poll(() => app.drills()[0].card?.reps).toBe(1);
}

test('Gomoku: a missed win is shown, and its drill refuted, nudged, played to the five, kept and dismissed', async ({
  app,
}) => {
  const moves = 'h8 h9 i8 g9 j8 g10 o15 g8'.split(' ');
  app.writeUnfinished({ game: 'gomoku', meta: { given: 6, players: [{}, { level: 4 }] }, moves });
  const page = await app.start('--game', 'gomoku');
  await app.answerDialogs('Review');
  await app.button('Resign').click();
  await page.locator('dialog .primary').click();
  await expect(page.getByRole('button', { name: /Move 7.*open four/ })).toBeVisible(NO_TIMEOUT);
  await app.button('Show me').click();
  await page.getByRole('radio', { name: 'Better' }).check();
  await expect(page.locator('.demonstration output')).toHaveText('3 / 3');
  await app.press('ArrowLeft');
  await expect(page.locator('.demonstration output')).toHaveText('2 / 3');
  await app.press('Escape');
  await expect(app.button('Play from here')).toBeVisible();

  await reviewAndPractise(app);
  await app.clickCells('o1');
  await expect(task(app)).toContainText('Not that one');
  await expect(page.locator('.demonstration')).toBeVisible();
  await expect(app.button('Show the answer')).toBeHidden();
  await app.button('Give me a nudge').click();
  await app.clickCells('k8');
  await expect(app.status).toContainText('Move 9');
  await expect(task(app)).toHaveText('Play on to the five.');
  await app.clickCells((await app.status.textContent())!.includes('g8') ? 'l8' : 'g8');
  await expectSolved(app);

  await app.restart();
  await app.chooseMenuItem('drills');
  await expect(app.page.getByText('0 due now, 1 for later')).toBeVisible();
  await app.button('Dismiss this drill').click();
  await expect.poll(() => app.drills()).toEqual([]);
  await app.chooseMenuItem('library');
  await app.page.getByRole('button', { name: /The computer wins.*accuracy/ }).click();
  await expect(app.button('Show me')).toBeVisible();
  expect(app.keptGames()).toHaveLength(1);
});

test('the coach stops at a blunder and gives the move back, and only then is the game unranked', async ({
  app,
}) => {
  app.writeUnfinished({
    game: 'gomoku',
    meta: { players: [{}, { level: 4 }] },
    moves: 'h8 h9 i8 g9 j8 g10'.split(' '),
  });
  const page = await app.start('--game', 'gomoku');
  await app.chooseMore('Gomoku options');
  await page.getByRole('switch', { name: 'Coach' }).check();
  await app.answer('Close');
  await expect(page.locator('.subtitle')).not.toContainText('With help');
  await app.clickCells('o15');
  await expect(task(app)).toContainText('open four');
  await app.button('Take it back').click();
  await expect(app.status).toContainText('Move 7: Black to move');
  await expect(page.locator('.subtitle')).toContainText('With help');
});

test('Lines: a game is reviewed in the background, the app is then idle, and Progress leads to its drills', async ({
  app,
}) => {
  const page = await app.start('--game', 'lines', '--seed', '3');
  await app.answerDialogs('Home');
  const record = { game: 'lines', seed: 3, moves: [] };
  for (let state = stateOf(record); !state.over; state = stateOf(record)) {
    const move = chooseLinesMove(state.board, true);
    await app.clickCells(...move);
    record.moves.push(move.join('-'));
  }
  await app.button('Progress').click();
  await page.getByRole('radio', { name: 'Lines' }).check();
  await expect(page.locator('.habits li').first()).toContainText('per game', NO_TIMEOUT);
  await expect.poll(() => page.workers()).toEqual([]);
  await app.button('Practise for ten minutes').click();
  await expect(page.locator('.subtitle')).toContainText(/Lines · 1 of \d/);
  await app.button('Back').click();

  await app.chooseMenuItem('drills');
  await page.locator('.drill-cards button').first().click();
  const [{ line, goal }] = app.drills();
  for (const { turn } of goal ? line : line.slice(0, 1)) await app.clickCells(...turn.split('-'));
  await expectSolved(app);
});

test('Blocks: a lost game is reviewed, and its drill solved', async ({ app }) => {
  // With an instant soft drop, a tap takes a piece to the floor. No tap is slow enough to repeat.
  app.write('settings.json', { blocks: { handling: { sdf: 0, das: 10_000 } } });
  await startBlocks(app);
  await app.answerDialogs('Review');
  await topOut(app);
  await playBlocksDrill(app, await reviewAndPractise(app));
  await expectSolved(app);
});

test('a review can be cancelled, and a game from a file joins the library only when one ends', async ({
  app,
}) => {
  const moves = Array.from({ length: 40_000 }, (_, index) => [index, index % 2 ? '-hard' : '+hard']);
  await app.start(
    app.write('long.linework', {
      format: 'linework',
      version: 1,
      game: 'blocks',
      rules: { mode: 'zen' },
      moves,
    }),
  );
  await app.button('Review').click();
  await expect(app.page.getByRole('progressbar')).toBeVisible();
  await app.button('Cancel').click();
  await expect(app.button('Review')).toBeEnabled();
  expect(app.keptGames()).toEqual([]);
  await app.drop(app.write('short.txt', 'h8 h9 i8 g9 j8 g10'));
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Gomoku replay');
  await app.button('Review').click();
  await app.page.getByRole('radiogroup', { name: 'Whose moves' }).getByRole('radio').last().check();
  await expect(app.page.getByRole('button', { name: /^Move 6/ })).toBeVisible();
  expect([app.keptGames(), app.drills()]).toMatchObject([[{ meta: { imported: true } }], []]);
});
