import { encodePages } from '../shared/blocks/formats/fumen-text';
import { Attempt } from '../shared/blocks/openers/attempt';
import { openerOf } from '../shared/blocks/openers/catalogue';
import { readOpener } from '../shared/blocks/openers/from-fumen';
import { DEFAULT_BINDINGS } from '../shared/blocks/preferences';
import { KeyPlayer } from '../shared/blocks/testing/opener-proof';
import { countFrames, expectStillScreen } from './support/play';
import { expect, test } from './support/test';

// No tap is slow enough to repeat, and a tap of the soft drop lands the piece.
const SETTINGS = { blocks: { handling: { das: 10_000, sdf: 0 } } };
const player = new KeyPlayer();

const taskOf = (app) => app.page.locator('.task');

/** The try on the screen, after passing a bag that cannot be built. */
async function offered(app, opener) {
  const read = async () => new Attempt(opener, (await app.page.locator('.bag').textContent()).split(' '));
  if ((await read()).verdict.kind === 'unbuildable') {
    await expect(taskOf(app)).toHaveText('This opener cannot be built from this bag.');
    await app.press('r');
  }
  await expect(taskOf(app)).toContainText('Build ');
  return read();
}

async function build(app, opener) {
  const { keys } = player.follow(await offered(app, opener));
  await app.press(...keys.flat().map((key) => DEFAULT_BINDINGS.keyboard[key][0]));
  await expect(taskOf(app)).toHaveText('Built!');
}

async function goOn(app, key) {
  await app.press(key);
  await expect(taskOf(app)).toContainText(/Build |cannot be built/);
}

test('an opener is built three times by keys, its outline fades, and a miss brings it back', async ({
  app,
}) => {
  const tki = openerOf('tki', 'tuck');
  app.write('settings.json', SETTINGS);
  await app.start();
  await app.button('Blocks modes').click();
  await app.button('Openers').click();
  await app.page.getByRole('button', { name: /^TKI 63% of bags build it Not tried yet/ }).press('Enter');
  const about = app.page.getByRole('complementary');
  for (const [key, outline] of [
    ['r', '75%'],
    ['Enter', '50%'],
    ['s', '30%'],
  ]) {
    await build(app, tki);
    await expect(about).toContainText(`Outline${outline}`);
    await goOn(app, key);
  }
  await expect(about).toContainText('All tries100% (3 of 3)');

  // No bag has three pieces in a row that belong in the middle.
  const { dealt } = await offered(app, tki);
  await app.press('Space', 'Space', 'Space');
  await expect(taskOf(app)).toContainText(/does not go there|not now/);
  await expect(about).toContainText('All tries75% (3 of 4)Outline75%');
  await goOn(app, 'r');
  expect((await offered(app, tki)).dealt).toEqual(dealt);
  await app.press('ArrowLeft');
  await countFrames(app);
  await expectStillScreen(app);

  await app.restart();
  await app.chooseMenuItem('openers');
  await expect(app.page.getByRole('button', { name: /^TKI/ })).toContainText('75% (3 of 4)');
  expect([app.keptGames(), app.autosave('blocks')]).toEqual([[], null]);
});

test('a pasted fumen becomes an opener that is kept, or is refused with the reason', async ({ app }) => {
  app.write('settings.json', SETTINGS);
  await app.start();
  await app.chooseMenuItem('openers');
  await app.copyText(encodePages([{ board: ['TTT.......'] }]));
  await app.button('Paste a fumen').click();
  await expect(app.page.locator('.toasts')).toContainText('has 3 in the colour of T');

  const fumen = encodePages([{ board: ['LLL.......', 'LOO.......', 'JOO.......', 'JJJ.......'] }]);
  await app.copyText(fumen);
  await app.press('ControlOrMeta+v');
  await app.page.getByRole('textbox', { name: 'Name' }).fill('Box');
  await app.press('Enter');
  await build(app, readOpener(fumen, 'tuck'));
  await app.press('Escape');
  const card = app.page.getByRole('button', { name: /^Box/ });
  await expect(card).toBeFocused();
  await app.button('Remove Box').click();
  await expect(card).toBeHidden();
  await app.button('Undo').click();
  await expect(card).toContainText('100% (1 of 1)');
});
