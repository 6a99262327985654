import { existsSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { recordOf } from '../shared/testing/records';
import { PUZZLE_SETS } from '../shared/training/puzzle-sets';
import type { App } from './support/app';
import { PAD, plugIn } from './support/gamepad';
import { GOMOKU_WIN } from './support/play';
import { expect, test } from './support/test';
import { keepToasts } from './support/time';

function keepGames(app: App, count: number) {
  for (let index = 0; index < count; index++) {
    const id = `20261201-100000-${String(index).padStart(6, '0')}`;
    const moves = [
      ...Array.from({ length: index === 0 ? 5 : 1 }, (_, drop) => [1000 * drop, '+hard']),
      [6000, 'resign'],
    ];
    app.write(`games/blocks/2026-12/${id}.linework`, {
      format: 'linework',
      version: 1,
      game: 'blocks',
      meta: { id, date: new Date(Date.UTC(2026, 11, 1, 0, index)).toISOString() },
      moves,
    });
  }
}

const isPainted = (card: Locator) =>
  card
    .locator('canvas')
    .evaluate((canvas) =>
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    );

async function chooseOnFirstCard(app: App, item: string) {
  await app.page.locator('.games').getByRole('button', { name: 'More' }).first().click();
  await app.button(item).click();
}

test('a gamepad reaches the buttons of a card and its menu, the calendar, and a fold', async ({ app }) => {
  keepGames(app, 60);
  const page = await app.start();
  await app.chooseMenuItem('library');
  const pad = await plugIn(app);
  const card = (number: number) => page.locator(`li[aria-posinset="${number}"]`);
  await card(1).locator('.opener').focus();
  await pad.tap(PAD.down, PAD.right, PAD.a);
  await expect(card(1).getByRole('button', { name: 'Star' })).toHaveAttribute('aria-pressed', 'true');
  await pad.tap(PAD.right, PAD.a, PAD.b);
  await expect(card(1).getByRole('button', { name: 'More' })).toBeFocused();
  await pad.tap(PAD.a, PAD.down, PAD.a);
  await expect(app.status).toHaveText('59 games');
  // Seven rows down is beyond those that were there at first.
  await card(1).locator('.opener').focus();
  await pad.tap(...Array(14).fill(PAD.down));
  await expect(page.locator('.opener:focus')).toBeInViewport();
  await expect(card(1)).toBeHidden();

  await app.chooseMenuItem('daily');
  await app.button('Previous month').focus();
  await pad.tap(PAD.a, PAD.down, PAD.down, PAD.right, PAD.a);
  await expect(page.locator('.day:focus')).toHaveAttribute('aria-pressed', 'true');

  await app.chooseMenuItem('about');
  const licence = page.locator('details').nth(1);
  await page.locator('summary').first().focus();
  await pad.tap(PAD.down, PAD.a);
  await expect(licence.locator('pre')).toBeVisible();
});

test('the library scrolls, stars, filters, exports, deletes with undo, and imports', async ({ app }) => {
  keepGames(app, 400);
  const page = await app.start();
  await keepToasts(app);
  await app.button('Library').click();
  await expect(app.status).toHaveText('400 games');
  await page.locator('.games').hover();
  const oldest = page.locator('li[aria-posinset="400"]');
  // The wheel does nothing until the compositor has the list.
  await expect.poll(() => page.mouse.wheel(0, 100_000).then(() => oldest.count())).toBe(1);
  await expect.poll(() => isPainted(oldest)).toBe(true);
  expect(await page.locator('.games canvas').count()).toBeLessThan(40);
  await oldest.getByRole('button', { name: 'Star' }).click();
  await expect(oldest.getByRole('button', { name: 'Star' })).toHaveAttribute('aria-pressed', 'true');
  await app.button('Starred').click();
  await expect(app.status).toHaveText('1 game');

  const exported = await app.answerFileDialogs('exported.linework');
  await chooseOnFirstCard(app, 'Export…');
  await expect.poll(() => existsSync(exported)).toBe(true);
  await chooseOnFirstCard(app, 'Delete');
  await expect(app.status).toHaveText('0 games');
  await page.getByRole('alert').getByRole('button', { name: 'Undo' }).click();
  await expect(app.status).toHaveText('1 game');

  app.write('two.sgf', '(;PB[<i>Ann</i>]PW[Bo];B[hh];W[hg])(;B[aa])');
  await app.answerFileDialogs('two.sgf');
  await app.button('Import…').click();
  await expect(page.getByRole('alert')).toHaveText('Imported 2 games.');
  await app.button('Starred').click();
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Gomoku');
  await expect(app.status).toHaveText('2 games');
  await expect(page.locator('.games')).toContainText('<i>Ann</i> – Bo Left after 2 moves');
});

test('a double click deletes one game, which waits in the bin, and a file from elsewhere shows up', async ({
  app,
}) => {
  keepGames(app, 3);
  const page = await app.start();
  await app.button('Library').click();
  await expect(app.status).toHaveText('3 games');
  // The second click waits until the menu is gone, and so falls on a card.
  await chooseOnFirstCard(app, 'Delete');
  await expect(app.status).toHaveText('2 games');
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await app.button('Bin').click();
  await expect(app.status).toHaveText('1 game');
  await expect.poll(() => [app.keptGames().length, app.readAll('bin').length]).toEqual([2, 1]);
  await expect.poll(() => isPainted(page.locator('.games li'))).toBe(true);
  await app.button('Put back').click();
  await app.button('Back to the library').click();
  await expect(app.status).toHaveText('3 games');

  await chooseOnFirstCard(app, 'Delete');
  await app.button('Bin').click();
  await app.button('Erase for good').click();
  await app.answer('Erase for good');
  await app.button('Back to the library').click();
  await expect.poll(() => [app.keptGames().length, app.readAll('bin').length]).toEqual([2, 0]);

  app.write('games/gomoku/from my laptop.linework', recordOf({ game: 'gomoku', moves: GOMOKU_WIN }));
  await expect(page.locator('.games')).toContainText('Black wins after 9 moves');
  await expect(app.status).toHaveText('3 games');
});

test('a long import shows its progress and is cancelled, and the games it has added stay', async ({
  app,
}) => {
  const point = (index: number) => 'abcdefghijklmno'[index % 15];
  const games = Array.from({ length: 15 ** 4 }, (_, index) => {
    const [a, b, c, d] = [0, 1, 2, 3].map((power) => point(Math.floor(index / 15 ** power)));
    return `(;B[${a}a];W[${b}c];B[${c}e];W[${d}g])`;
  });
  app.write('many.sgf', games.join(''));
  const page = await app.start();
  await keepToasts(app);
  await app.answerFileDialogs('many.sgf');
  await app.button('Library').click();
  await app.button('Import…').click();
  const job = page.getByRole('region', { name: 'Importing games' });
  await expect.poll(() => job.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await job.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('alert')).toContainText('Cancelled.');
  await expect(job).toBeHidden();
  const { length } = app.keptGames();
  expect(length).toBeLessThan(games.length);
  await expect(page.getByRole('alert')).toContainText(`The ${length.toLocaleString('en')} game`);
  await expect(app.status).toContainText(`${length.toLocaleString('en')} game`);
});

test('a high score opens its replay, which steps, seeks and plays at speed, and Progress charts it', async ({
  app,
}) => {
  keepGames(app, 3);
  const page = await app.start();
  await app.button('High scores').click();
  await app.button('Watch the replay').first().click();
  const time = page.locator('.transport output');
  await expect(time).toHaveText('0:06 / 0:06');
  await app.press('ArrowLeft');
  await expect(time).toHaveText('0:03 / 0:06');
  await page.getByRole('slider', { name: 'Timeline' }).fill('1000');
  await expect(time).toHaveText('0:01 / 0:06');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('8×');
  await app.button('Play the replay').click();
  await expect(time).toHaveText('0:06 / 0:06');
  await app.chooseMenuItem('progress');
  await expect(page.getByRole('img', { name: /^Results over time/ })).toBeVisible();
  await expect(page.getByText('3 games, 0:18 played')).toBeVisible();
});

test('a puzzle of each game is failed or solved, and the progress is kept', async ({ app }) => {
  const page = await app.start();
  const task = page.locator('.task');
  await app.chooseMenuItem('course');
  await app.button('Next puzzle').click();
  const { moves, solution } = PUZZLE_SETS.gomoku.puzzles[0];
  await app.clickCells(solution[0]);
  await expect(app.status).toContainText(`Move ${moves.length + 3}`);
  // The computer has closed one end, and the other is one of the solution's last two moves.
  const isOpen = await page.getByRole('gridcell', { name: `${solution[2]}, empty` }).count();
  await app.clickCells(solution[isOpen ? 2 : 1]);
  await expect(task).toHaveText('Solved!');

  await app.button('Back').click();
  await page.getByRole('radio', { name: 'Blocks' }).check();
  await page.getByRole('navigation').getByRole('button', { name: 'T-spins' }).click();
  await app.page.getByRole('button', { name: 'Puzzle 1,' }).first().click();
  await expect(app.status).toHaveText('Playing');
  await app.press('Space');
  await expect(app.button('Skip')).toBeVisible();
  await app.button('Show a solution').click();
  await expect(task).toHaveText('Here is a solution.');
  await app.button('Next').click();
  await expect(app.status).toHaveText('Playing');

  await app.restart();
  await app.chooseMenuItem('course');
  await expect(app.page.getByRole('button', { name: 'Puzzle 1, solved' })).toBeVisible();
  expect([app.keptGames(), app.autosave('gomoku')]).toEqual([[], null]);
});
