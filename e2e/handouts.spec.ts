import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import manifest from '../package.json' with { type: 'json' };
import { ROOT } from '../scripts/tools';
import { expect, test } from './support/test';
import { keepToasts } from './support/time';

test('a diagram is previewed, copied and saved, and the command line draws the same one', async ({ app }) => {
  const source = app.write(
    'game.sgf',
    '(;GM[4]CA[UTF-8]PB[Игрок А]PW[棋手 <b>];B[hh]C[x];W[hg];B[ig]LB[aa:A])',
  );
  const page = await app.start(source);
  await app.button('Export').click();
  await expect(page.getByRole('dialog').getByRole('img')).toHaveJSProperty('naturalWidth', 665);
  await page.getByRole('radio', { name: 'For print' }).check();
  await page.getByRole('slider', { name: 'Up to move' }).press('End');
  await page.getByRole('slider', { name: 'Numbers from move' }).press('ArrowRight');
  const report = page.locator('.export-report');
  for (const format of ['svg', 'png']) {
    const [saved, converted] = [
      await app.answerFileDialogs(`saved.${format}`),
      join(app.dataDir, `converted.${format}`),
    ];
    await app.button(`Save as ${format.toUpperCase()}…`).click();
    await expect(report).toHaveText(`Saved as saved.${format}.`);
    const flags = ['--print', '--from', '2', '--caption', 'game'];
    spawnSync(process.execPath, [join(ROOT, manifest.bin.linework), 'convert', source, converted, ...flags]);
    expect(readFileSync(converted).equals(readFileSync(saved))).toBe(true);
  }
  expect(readFileSync(join(app.dataDir, 'saved.svg'), 'utf8')).toContain(
    '>Black: Игрок А · White: 棋手 &#60;b&#62;<',
  );

  await app.button('Copy the picture').click();
  await expect(report).toHaveText('The picture is on the clipboard.');
  const copied = await app.inMain(async ({ clipboard }) => {
    if (clipboard.readImage) return clipboard.readImage().toPNG().toString('base64');
    const [item] = await clipboard.read();
    return Buffer.from(await (await item.getType('image/png')).arrayBuffer()).toString('base64');
  });
  expect(decode(Buffer.from(copied, 'base64')).width).toBe(3 * 665);
});

const STONES = 'GM[4]RU[renju]AB[hh][ih][jh]AW[hi][ii]';
const PROBLEMS = `(;${STONES}PL[B]C[Black wins];B[gh];W[aa];B[fh])(;GM[4]AB[zz])(;${STONES}PL[W])`;

test('problems from a file are solved, come back from a backup with their progress, and are removed', async ({
  app,
}) => {
  app.write('Club.sgf', PROBLEMS);
  const openOwn = async () => {
    await app.chooseMenuItem('course');
    await app.page.getByRole('button', { name: 'Your own' }).click();
  };
  const task = (await app.start()).locator('.task');
  await openOwn();
  await app.answerFileDialogs('Club.sgf');
  await app.button('Load problems…').click();
  await expect(app.page.getByRole('dialog')).toContainText('Problem 2 was left out');
  await app.answer('Close');
  await app.button('Next puzzle').click();
  await expect(task).toHaveText('Renju, Black to move. Find the solution.');
  await app.clickCells('g8');
  await expect(app.status).toContainText('a15');
  await app.clickCells('f8');
  await app.button('Next').click();

  await expect(task).toContainText('Renju, White to move. Your opponent threatens');
  await app.clickCells('a1');
  await expect(app.page.locator('.demonstration output')).toContainText('/ 4');
  await keepToasts(app);
  await app.answerFileDialogs('all.linework-backup');
  await app.chooseMenuItem('backUp');
  await expect(app.page.getByRole('alert')).toContainText('Backed up');

  const page = await app.restart('--data-dir', join(app.dataDir, 'other'));
  await openOwn();
  await app.answerFileDialogs('all.linework-backup');
  await app.chooseMenuItem('restore');
  await expect(
    page.getByRole('group', { name: 'Club' }).getByRole('button', { name: 'Puzzle 1, solved' }),
  ).toBeVisible();
  await app.button('Remove Club').click();
  await app.answer('Remove');
  await expect(page.getByText('No problems of your own yet')).toBeVisible();
});
