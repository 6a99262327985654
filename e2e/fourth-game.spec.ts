// Builds the real app with one more line in each registry, and plays the game that those lines add.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, normalizePath, type Plugin } from 'vite';
import { nodeBundles, rendererBundle } from '../scripts/bundles';
import { ROOT } from '../scripts/tools';
import { expect, test } from './support/test';

const MESSAGES = {
  'count.title': 'Count',
  'count.rules': 'Up to five',
  'count.result': 'Counted to {total}',
};

function register(source: string, name: string, file: string) {
  const path = JSON.stringify(normalizePath(join(ROOT, 'e2e/fourth-game', file)));
  return `import { ${name} } from ${path};\n${source.replace(/(Module\[\] = \[.*)\]/, `$1, ${name}]`)}`;
}

const addCount: Plugin = {
  name: 'add-count',
  enforce: 'pre',
  transform(source, id) {
    if (id.endsWith('/shared/games.ts')) return register(source, 'countModule', 'rules.ts');
    if (id.endsWith('/renderer/app/games.ts')) return register(source, 'countUi', 'window.ts');
    if (id.includes('/assets/messages/')) return JSON.stringify({ ...JSON.parse(source), ...MESSAGES });
  },
};

async function buildWithCount(folder: string) {
  for (const bundle of [...nodeBundles, rendererBundle]) {
    const outDir = bundle.build.outDir.replace(ROOT, folder);
    await build({ ...bundle, plugins: [addCount], build: { ...bundle.build, outDir } });
  }
  for (const file of ['package.json', 'dist/icon.png']) copyFileSync(join(ROOT, file), join(folder, file));
}

test('a fourth game gets saving, undo, scores, replay and the library', async ({ app }) => {
  app.appFolder = join(app.dataDir, 'app');
  await buildWithCount(app.appFolder);
  const add = async (...labels: string[]) => {
    for (const label of labels) await app.button(label).click();
  };

  await app.start();
  await app.button('Play Count').click();
  await add('+2', '+2');
  await expect.poll(() => app.autosave('count')?.moves).toEqual([2, 2]);

  const page = await app.restart();
  await app.answerDialogs('Play again');
  await app.button('Continue Count').click();
  await expect(app.status).toHaveText('4');
  await add('+2');
  await expect(app.status).toHaveText('0');
  expect(await app.dialogs()).toMatchObject([
    { message: 'Counted to 6', detail: expect.stringContaining('Up to five\nRank 1') },
  ]);

  await add('+1', '+2');
  await app.press('ControlOrMeta+z');
  await app.answer('Yes, this time');
  await expect(app.status).toHaveText('1');

  await app.chooseMenuItem('scores');
  await expect(page.getByRole('row', { name: /6 points/ })).toBeVisible();
  await app.chooseMenuItem('library');
  await page.getByRole('button', { name: /Counted to 6/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Count replay');
  await app.press('ArrowLeft');
  await expect(page.locator('output')).toHaveText('2 / 3');
  await app.press('ControlOrMeta+4');
  await expect(app.status).toHaveText('1');
});
