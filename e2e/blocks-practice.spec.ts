import fumen from 'tetris-fumen';
import { saved } from './support/play';
import { expect, test } from './support/test';

const PCO = ['XXXXX....X', 'XXXXXX...X', 'XXXXXXX..X', 'XXXXXX...X'];
const BOX = ['XXXX..XXXX', 'XXXX..XXXX'];

const board = (app) => expect.poll(() => saved(app, 'blocks')?.board);
const field = (rows) => fumen.Field.create(rows.join('').replaceAll('.', '_'));
const copied = async (app) => fumen.decoder.decode(await app.inMain(({ clipboard }) => clipboard.readText()));

async function startOn(app, rows) {
  // No tap is slow enough to repeat.
  app.write('settings.json', { blocks: { handling: { das: 10_000 } } });
  app.writeUnfinished({
    game: 'blocks',
    rules: { mode: 'practice', gravity: 'off' },
    start: { board: rows },
  });
  await app.start('--game', 'blocks');
  return app.page.getByRole('complementary', { name: 'Practice' });
}

async function typeInto(app, name, text) {
  await app.page.getByRole('textbox', { name }).fill(text);
  await app.press('Enter');
}

test('a pattern gives a chance, and a clear is chosen and played out', async ({ app }) => {
  const panel = await startOn(app, PCO);
  await typeInto(app, 'Queue', '[TJLOSZI]p8');
  await expect(panel.getByRole('alert')).toHaveText('At character 10, give a number of pieces from 1 to 7.');
  await typeInto(app, 'Queue', '[tjloszi]p4');
  await panel.getByRole('radio', { name: 'Perfect clear' }).check();
  await app.button('Find perfect clears').click();
  await expect(panel).toContainText('Chance: 61.2%514 of all 840 queues of the pattern.');
  await typeInto(app, 'Queue', 'TILS');
  await app.button('Find perfect clears').click();
  await panel.getByRole('group', { name: 'Perfect clear' }).getByRole('button').first().click();
  await app.button('Play it out').click();
  await board(app).toEqual([]);
  await app.press('s');
  await board(app).toEqual(PCO);
  await panel.getByRole('radio', { name: 'Board' }).check();
  await app.button('+2: Add 2 lines of garbage with one hole').click();
  await board(app).toHaveLength(6);
});

test('endless practice counts a streak, tells of a lost clear, and is tried again with one key', async ({
  app,
}) => {
  const panel = await startOn(app, BOX);
  await typeInto(app, 'Queue', 'O,[SZ]');
  await panel.getByRole('radio', { name: 'Perfect clear' }).check();
  await panel.getByRole('combobox', { name: 'Deals' }).selectOption({ label: 'This board, new bags' });
  await app.button('Endless practice').click();
  await expect(panel).toContainText('Streak0Best0Clear 2 lines with 1 piece.');
  await app.press('Space');
  await expect(panel).toContainText('Streak1Best1Clear 2 lines');
  await app.press('ArrowLeft', 'Space');
  await expect(panel).toContainText('Streak0Best1The clear is no longer possible.');
  await app.press('r');
  await expect(panel).toContainText('Clear 2 lines');
  await board(app).toEqual(BOX);
  await app.button('Show the answer').click();
  await expect(app.button('Play it out')).toBeVisible();
});

test("a fumen's pages are stepped through, edited and copied whole", async ({ app }) => {
  const panel = await startOn(app, BOX);
  const pages = [
    { field: field([]), comment: 'first', operation: { type: 'O', rotation: 'spawn', x: 4, y: 0 } },
    { comment: 'second' },
    { field: field(PCO), comment: 'third' },
  ];
  await app.inMain(({ clipboard }, text) => clipboard.writeText(text), fumen.encoder.encode(pages));
  await app.press('ControlOrMeta+v');
  await expect(panel).toContainText('Page 1 of 3');
  await app.press('Space');
  await expect(panel.getByRole('textbox', { name: 'Comment' })).toHaveValue('second');
  await typeInto(app, 'Comment', 'второй');
  await app.press('PageDown');
  await board(app).toEqual(PCO);
  await app.button('Copy all pages').click();
  await expect(async () =>
    expect(await copied(app)).toMatchObject(
      [pages[0], { comment: 'второй' }, { comment: 'third' }].map(({ comment }) => ({ comment })),
    ),
  ).toPass();
});

test("the second player's moment of a replay is copied, and opened on the practice board", async ({
  app,
}) => {
  const rules = { mode: 'versus', kicks: 'srs+', spins: 'all-mini+' };
  const moves = [[100, 'lock', 1, { piece: 'O', at: ['0', 0, 0] }]];
  const start = { queue: 'OTSZJLI', transcript: true };
  await app.start(
    app.write('round.linework', { format: 'linework', version: 1, game: 'blocks', rules, start, moves }),
  );
  await app.page.getByRole('combobox', { name: 'Player to practise or copy' }).selectOption({ index: 1 });
  await app.button('Copy as a fumen').click();
  await expect(async () => expect((await copied(app))[0].comment).toBe('#Q=[](T)SZJLI')).toPass();
  await app.button('Open on the practice board').click();
  await app.press('Space');
  await board(app).toEqual(['OO..T.....', 'OO.TTT....']);
  expect(app.autosave('blocks').rules).toMatchObject({ ...rules, mode: 'practice' });
});
