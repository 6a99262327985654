// What help, giving up and quitting do to a ranked game.
import { stateOf } from '../shared/testing/records';
import { chooseLinesMove, startGomoku, TWO_PLAYERS } from './support/play';
import { expect, test } from './support/test';

test('a new game counts as resigning, help asks first, and Esc stops the watching', async ({ app }) => {
  await startGomoku(app, { players: [{}, { level: 1 }] }, '--game', 'gomoku');
  const { page } = app;
  const [question, subtitle] = [page.getByRole('dialog'), page.locator('.subtitle')];
  await app.clickCells('h8');
  await expect(app.status).toContainText('Move 3');
  await app.button('Hint').click();
  await expect(question).toContainText('Take a hint?');
  await app.press('Escape');
  await app.button('New game').click();
  await expect(question).toContainText('counts as resigned');
  await app.answer('Start a new game');
  await expect.poll(() => app.read('scores/gomoku.json')?.tables[0].tally).toEqual({ lost: 1 });

  await app.clickCells('h8');
  await expect(app.status).toContainText('Move 3');
  await expect(subtitle).not.toContainText('With help');
  await app.button('Hint').click();
  await app.answer('Yes, and don’t ask again');
  await expect(subtitle).toContainText('With help');
  await expect.poll(() => app.read('settings.json').learned).toContain('help.hint');

  // A game of Lines is too long for the engine to finish in the meantime.
  await app.chooseMenuItem('lines');
  await page.getByRole('grid', { name: 'Lines board' }).waitFor();
  await app.chooseMore('Watch the computer play');
  await app.answer('Yes, this time');
  await expect(app.button('Take over')).toBeVisible();
  await app.press('Escape');
  await expect(app.button('Take over')).toBeHidden();
});

test('a game of Lines with undo is ranked in a table of its own', async ({ app }) => {
  const record = { game: 'lines', seed: 7, moves: [] };
  for (let state = stateOf(record); !state.over; state = stateOf(record)) {
    record.moves.push(chooseLinesMove(state.board, state.score > 0).join('-'));
  }
  app.writeUnfinished({ ...record, moves: record.moves.slice(0, -1) });
  const page = await app.start('--game', 'lines');
  await app.answerDialogs('Home');
  await app.button('Undo').click();
  await expect(page.getByRole('dialog')).toContainText('a score table of its own');
  await app.answer('Yes, this time');
  await expect(page.locator('.subtitle')).toContainText('With undo');
  await app.clickCells(...record.moves.slice(-2).flatMap((move) => move.split('-')));
  await expect
    .poll(() => app.dialogs())
    .toMatchObject([{ detail: expect.stringMatching(/With undo\nRank 1/) }]);
});

test('the time spent on a move is kept across a restart', async ({ app }) => {
  await startGomoku(app, { ...TWO_PLAYERS, clock: { seconds: 3600, increment: 0 } }, '--game', 'gomoku');
  await app.clickCells('h8');
  await expect.poll(() => app.autosave('gomoku')?.meta.turnMs).toBeGreaterThan(1500);
  await app.stop();
  const { turnMs } = app.autosave('gomoku').meta;
  await app.start('--game', 'gomoku');
  await app.clickCells('h9');
  await expect.poll(() => app.autosave('gomoku')?.notes[2]?.clock).toBeLessThanOrEqual(3_600_000 - turnMs);
});
