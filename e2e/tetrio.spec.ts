import { writeFileSync } from 'node:fs';
import { matchReplay } from '../shared/blocks/testing/tetrio';
import { lacksCases, readZippedCase } from '../shared/testing/cases';
import type { App } from './support/app';
import { playBlocksDrill } from './support/blocks-drill';
import { saved } from './support/play';
import { expect, test } from './support/test';
import { NO_TIMEOUT } from './support/time';

const SETTINGS = { blocks: { handling: { sdf: 0, das: 10_000 } }, learned: ['guide.blocks'] };

async function solveFirstFinding(app: App) {
  await app.button('Try it').click(NO_TIMEOUT);
  await expect.poll(() => app.drills()).toHaveLength(1);
  const [drill] = app.drills();
  await playBlocksDrill(app, drill);
  await expect(app.page.locator('.task')).toHaveText('Solved!');
  return drill;
}

test('a dropped match leads to its second round, a review, a solved drill and a game from there', async ({
  app,
}) => {
  // In the second round, Ann stands her I up in the middle.
  const match = matchReplay({ pieces: 4 }, { pieces: 3, taps: { 1: ['cw', 'hard'] } });
  app.write('settings.json', SETTINGS);
  const page = await app.start();
  await app.drop(app.write('match.ttrm', match));
  await expect(page.getByRole('option', { name: /^Round/ })).toHaveText([/1: bob wins/, /2: ann wins/]);
  await page.getByRole('combobox', { name: 'Game of the file' }).selectOption({ index: 1 });
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await app.button('Review').click();
  await expect(page.getByRole('radio', { name: 'ann' })).toBeChecked(NO_TIMEOUT);
  const { before } = await solveFirstFinding(app);
  expect(before.rules).toMatchObject({ kicks: 'srs+' });

  await app.answerFileDialogs('match.ttrm');
  await app.chooseMenuItem('library');
  await app.button('Import…').click();
  await expect(page.getByRole('button', { name: /ann – bob.*Round 1: bob wins/ })).toBeVisible();
  expect(app.keptGames()).toHaveLength(2);
  await page.getByRole('button', { name: /Round 2: ann wins/ }).click();
  await app.button('Play from here').click();
  await expect(app.status).toContainText('Paused');
  await app.press('KeyP');
  await expect(app.status).toHaveText('Playing');
  await app.press('Space', 'KeyP');
  await expect.poll(() => saved(app, 'blocks')?.pieces).toBeGreaterThan(0);
  expect(app.autosave('blocks').rules.handling).toMatchObject(SETTINGS.blocks.handling);
  await app.button('Back').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('ann – bob');
});

test('another round keeps the player and the panel, and the practice board leads back to its moment', async ({
  app,
}) => {
  const page = await app.start();
  await app.drop(app.write('match.ttrm', matchReplay({ pieces: 12 }, { pieces: 12 })));
  await app.button('Pace').click();
  await page.getByRole('radio', { name: 'bob' }).check();
  await page.getByRole('combobox', { name: 'Game of the file' }).selectOption({ index: 1 });
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await expect(page.getByRole('radio', { name: 'bob' })).toBeChecked();

  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const end = await timeline.inputValue();
  await app.press('ArrowLeft', 'ArrowLeft');
  await expect(timeline).not.toHaveValue(end);
  const moment = await timeline.inputValue();
  await app.button('Open on the practice board').click();
  await expect(page.locator('.practice')).toBeVisible();
  await app.button('Back').click();
  await expect(timeline).toHaveValue(moment);
  await expect(page.getByRole('radio', { name: 'bob' })).toBeChecked();
});

test('a real league round is reviewed for its second player, and drilled under its own rules', async ({
  app,
}) => {
  test.skip(lacksCases);
  app.write('settings.json', SETTINGS);
  const file = app.write('league.ttrm', '');
  writeFileSync(file, readZippedCase('tetrio/league-1.ttrm.gz'));
  const page = await app.start(file);
  await app.button('Review').click();
  await page.getByRole('radio', { name: 'player1' }).check(NO_TIMEOUT);
  const { before } = await solveFirstFinding(app);
  expect(before.rules).toMatchObject({ kicks: 'srs+', spins: 'all-mini+', attack: 'surge' });
});
