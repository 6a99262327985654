import fumen from 'tetris-fumen';
import { DEFAULT_BINDINGS } from '../shared/blocks/preferences';
import { tapsForPiece } from '../shared/blocks/testing/stacker';
import { sessionOf } from '../shared/testing/records';
import { saved } from './support/play';
import { expect, test } from './support/test';
import { keepToasts, recordStatus } from './support/time';

const SLOT = ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'];

async function startPractice(app) {
  await app.start('--game', 'blocks', '--mode', 'practice');
  await app.page.getByRole('switch', { name: 'Gravity' }).uncheck();
}

async function typeInto(app, name, text) {
  await app.page.getByRole('textbox', { name }).fill(text);
  await app.press('Enter');
}

const board = (app) => expect.poll(() => saved(app, 'blocks')?.board);

test('a sprint is finished, ranked by its time and shown inside the window', async ({ app }) => {
  // No tap is slow enough to repeat.
  const rules = { mode: 'sprint', goal: 20, gravity: 'off', handling: { das: 10_000 } };
  app.write('settings.json', { resultsInWindow: true });
  app.writeUnfinished({ game: 'blocks', seed: 7, rules });
  await app.start('--game', 'blocks');
  await expect(app.status).toHaveText('Paused');
  await app.press('p');
  await expect(app.status).toHaveText('Playing');
  await app.answerDialogs(null);
  const twin = sessionOf({ game: 'blocks', seed: 7, rules });
  while (!twin.isOver) {
    for (const key of tapsForPiece(twin.state)) {
      twin.play([0, `+${key}`]);
      await app.press(DEFAULT_BINDINGS.keyboard[key][0]);
    }
  }
  const results = app.page.getByRole('region', { name: 'Results' });
  await expect(results).toContainText(
    /Finished20 lines.*\d+:\d\d\.\d{3}.*Rank 1.*Pieces a second.*Finesse faults/,
  );
  const [kept] = app.keptGames();
  await expect
    .poll(() => app.read('scores/blocks.json')?.tables[0].entries)
    .toMatchObject([{ unit: 'ms', value: kept.moves.at(-1)[0] }]);
  await app.press('s');
  await expect(app.status).toHaveText('Playing');
  expect(await app.dialogs()).toEqual([]);
});

test('the options start retro at a level, after a countdown', async ({ app }) => {
  const page = await app.start();
  await app.button('Blocks modes').click();
  await page.getByText('Rules and colours').click();
  await page.getByRole('radio', { name: 'Retro' }).check();
  await page.getByRole('slider', { name: 'Start level' }).fill('29');
  const statuses = await recordStatus(app);
  await app.button('New game').click();
  await expect.poll(async () => (await statuses()).slice(0, 2)).toEqual(['Get ready', 'Playing']);
  // Left alone, the game soon ends and moves to the library.
  await expect
    .poll(() => (app.autosave('blocks') ?? app.keptGames()[0])?.rules)
    .toMatchObject({ name: 'retro', level: 29, openingPause: true });
});

test('a practice board is painted, given pieces, and undone piece by piece and stroke by stroke', async ({
  app,
}) => {
  await startPractice(app);
  const { x, y, width, height } = (await app.page
    .getByRole('application', { name: 'The well' })
    .boundingBox())!;
  const floor = y + height - 4;
  await app.page.mouse.move(x + 4, floor);
  await app.page.mouse.down();
  await app.page.mouse.move(x + width * 0.25, floor);
  await app.page.mouse.up();
  await board(app).toEqual(['XXX.......']);
  await typeInto(app, 'Queue', 'o i');
  await typeInto(app, 'Hold', 't');
  await app.press('Space', 'Space');
  await board(app).toEqual(['...IIII...', '....OO....', 'XXX.OO....']);
  await app.press('ControlOrMeta+z');
  await board(app).toEqual(['....OO....', 'XXX.OO....']);
  expect(saved(app, 'blocks')).toMatchObject({ hold: 'T', active: { piece: 'I' } });
  await app.press(...Array(4).fill('ControlOrMeta+z'));
  await board(app).toEqual([]);
  await app.press(...Array(5).fill('ControlOrMeta+Shift+z'));
  await board(app).toHaveLength(3);
  await app.button('More').click();
  await expect(app.button('Redo')).toBeDisabled();
  await app.press('Escape');
});

test('a painted board is not given up without asking, and an undone hold leaves it alone', async ({
  app,
}) => {
  await startPractice(app);
  await app.page.getByRole('application', { name: 'The well' }).click({ position: { x: 4, y: 200 } });
  await app.press('c');
  await expect.poll(() => saved(app, 'blocks')?.hold).toBeTruthy();
  await app.press('ControlOrMeta+z');
  await expect
    .poll(() => saved(app, 'blocks'))
    .toMatchObject({ hold: null, board: expect.arrayContaining(['X.........']) });
  await app.press('ControlOrMeta+n');
  await expect(app.page.getByRole('dialog')).toContainText('End the game in progress?');
});

test('a fumen link is pasted and copied back, and bad text leaves the board alone', async ({ app }) => {
  await startPractice(app);
  await keepToasts(app);
  const setClipboard = (text) => app.inMain(({ clipboard }, content) => clipboard.writeText(content), text);
  const pagesCopied = async () =>
    fumen.decoder.decode(await app.inMain(({ clipboard }) => clipboard.readText()));
  await setClipboard(
    `https://example.org/?${fumen.encoder.encode([{ field: fumen.Field.create(SLOT.join('').replaceAll('.', '_')), comment: '#Q=[](O)I' }])}`,
  );
  await app.press('ControlOrMeta+v');
  await board(app).toEqual(SLOT);
  await setClipboard('v115@9gA');
  await app.button('Paste a fumen').click();
  await expect(app.page.getByRole('alert')).toContainText('Nothing was pasted. The fumen is damaged');
  await app.press('Space');
  await board(app).toEqual(['XXXXOO....', 'XXX.OOXXXX', 'XXXX.XXXXX']);
  await app.button('Copy the game').click();
  await expect(async () =>
    expect(await pagesCopied()).toMatchObject([{ operation: { type: 'O' } }]),
  ).toPass();
  await app.button('Copy the position').click();
  await expect(async () => expect((await pagesCopied())[0].comment).toMatch(/^#Q=\[\]\(I\)/)).toPass();
});

test('the finesse trainer takes a faulty piece back and shows the shorter keys', async ({ app }) => {
  await startPractice(app);
  await app.page.getByRole('switch', { name: 'Finesse trainer' }).check();
  await typeInto(app, 'Queue', 'TO');
  await app.press('x', 'x', 'x', 'Space');
  await expect(app.page.locator('.lesson')).toHaveText(
    'You pressed:RotateRotateRotateShorter, to the outline:Rotate left',
  );
  await app.press('z', 'Space');
  await expect(app.page.locator('.lesson')).toBeHidden();
  await board(app).toEqual(['....T.....', '...TT.....', '....T.....']);
});
