import { challengeOf } from '../shared/training/daily';
import type { App } from './support/app';
import { expect, test } from './support/test';
import { NO_TIMEOUT } from './support/time';

const [YESTERDAY, TODAY] = ['2026-12-01', '2026-12-02'];

/** The page's calendar is set to noon, so that midnight cannot pass during a test. */
async function openDaily(app: App) {
  const page = await app.start();
  await page.evaluate((noon) => {
    window.Date = new Proxy(Date, { construct: (Real, args) => new Real(...(args.length ? args : [noon])) });
  }, `${TODAY}T12:00`);
  await app.answerDialogs('Calendar');
  await app.chooseMenuItem('daily');
  return page;
}

async function resignGomoku(app: App, button: string) {
  await app.page.locator('.challenge').nth(1).getByRole('button', { name: button }).click();
  if (button === 'Play')
    await expect(app.page.locator('.subtitle')).toContainText('For bronze: Survive 24 moves');
  else await app.clickCells('a1');
  await app.button('Resign').click();
  await app.answer('Resign');
}

async function copyResults(app: App) {
  await app.button('Copy the result').click();
  await app.page.getByText('The results are copied.').waitFor();
  return (await app.inMain(({ clipboard }) => clipboard.readText())).replaceAll('\r\n', '\n');
}

test('the first try counts, an old result gets its medal, and both are copied', async ({ app }) => {
  const text = { key: 'gomoku.result', values: { winner: 'won', reason: 'five', turns: 99 } };
  app.write('training.json', {
    version: 1,
    dailies: { [YESTERDAY]: { gomoku: { record: 'deleted', text, assisted: false } } },
  });
  const page = await openDaily(app);
  await resignGomoku(app, 'Play');
  await expect(page.getByRole('heading', { name: 'Today' })).toBeVisible();
  await app.answerDialogs('Home');
  expect((await app.dialogs())[0].detail).toContain('No medal this time. For bronze: Survive 24 moves');
  await resignGomoku(app, 'Play it again');
  await expect(app.button('Daily challenge · 2 days')).toBeVisible();
  await page.getByRole('button', { name: /^Today’s challenge Played/ }).click();
  expect(await copyResults(app)).toBe(
    `Linework daily ${TODAY}\nGomoku: The computer wins by resignation after 4 moves\n2 days in a row`,
  );
  const [first] = app.keptGames().filter(({ meta }) => meta.daily);
  expect(first.moves.slice(0, 4)).toEqual(challengeOf('gomoku', TODAY).moves);

  await page.getByRole('button', { name: /December 1, 2026.*silver medal/ }).click(NO_TIMEOUT);
  await expect(page.locator('.goals .won')).toHaveText('Silver wonWin');
  await app.button('Copy the result').click();
  await expect.poll(() => app.inMain(({ clipboard }) => clipboard.readText())).toMatch(/· silver medal$/);
});

test('the keys reach a past day, whose game does not mend the streak', async ({ app }) => {
  const page = await openDaily(app);
  await page.locator('[aria-current=date]').focus();
  for (const key of ['ArrowDown', 'ArrowUp', 'ArrowRight']) await app.press(key);
  await expect(page.getByRole('button', { name: 'Thursday, November 26, 2026' })).toBeFocused();
  for (const key of ['PageDown', 'ArrowLeft']) await app.press(key);
  await resignGomoku(app, 'Play');
  await expect(
    page.getByRole('button', { name: /December 1, 2026.*Gomoku: The computer wins/ }),
  ).toBeVisible();
  await expect(page.locator('.daily-streak h2')).toHaveText('No streak yet');
  await app.button('Replay').click();
  await app.button('Back').click();
  await expect(page.getByRole('heading', { name: 'Dec 1, 2026' })).toBeVisible();
});
