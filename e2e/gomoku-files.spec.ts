import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from './support/test';
import { keepToasts } from './support/time';

const SGF = '(;GM[4]SZ[15];B[hh]C[<b>centre</b>](;W[ig];B[ii])(;W[hg]C[direct]))';

test('a file opens from the command line, the menu, a drop and a paste, and a bad one is refused by move', async ({
  app,
}) => {
  await app.start(app.write('партия 1.PSQ', 'Piskvorky 20x20, 11:11, 0\r\n10,10,0\r\n'));
  await keepToasts(app);
  const position = app.page.locator('.transport output');
  await expect(position).toHaveText('1 / 1');
  app.write('two.txt', '1. H8 2. I9');
  await app.answerFileDialogs('two.txt');
  await app.chooseMenuItem('open');
  await expect(position).toHaveText('2 / 2');
  await app.drop(app.write('three.sgf', '(;B[hh];W[ig];B[jf])'));
  await expect(position).toHaveText('3 / 3');
  await app.copyText('h8i9j10k11');
  await app.press('ControlOrMeta+v');
  await expect(position).toHaveText('4 / 4');
  await app.drop(app.write('bad.txt', 'h8 i9 h8'));
  await expect(app.page.getByRole('alert')).toContainText(
    'Cannot open bad.txt. Move 3 ("h8"): h8 is already occupied.',
  );
  for (const [file, content] of [
    ['out.txt', 'h8i9j10k11'],
    ['out.psq', '11,5,0'],
    ['out.sgf', ';W[ke]'],
  ]) {
    const path = await app.answerFileDialogs(file);
    await app.press('ControlOrMeta+s');
    await expect.poll(() => existsSync(path) && readFileSync(path, 'utf8')).toContain(content);
  }
});

test('the encoding can be named at launch, corrected on an open file, and chosen for an import', async ({
  app,
}) => {
  const path = join(app.dataDir, 'old.sgf');
  writeFileSync(path, iconv.encode('(;PB[Иванов]C[Победа черных];B[hh])', 'koi8-r'));
  await app.start(path, '--encoding', 'koi8-r');
  const comment = app.page.getByRole('textbox', { name: 'Comment' });
  const encoding = app.page.getByRole('combobox', { name: 'Encoding' });
  await expect(comment).toHaveValue('Победа черных');
  await app.drop(app.write('plain.sgf', '(;C[plain];B[hh])'));
  await expect(comment).toHaveValue('plain');
  await app.button('More').click();
  await expect(app.page.getByRole('dialog').getByRole('button')).toHaveText([/^Redo/, /^Game info/]);
  await app.press('Escape');

  await app.drop(path);
  await expect(comment).not.toHaveValue(/plain|Победа черных/);
  await app.chooseMore('Change the encoding…');
  await encoding.selectOption('Unicode (UTF-16LE)');
  await app.button('Read it again').click();
  await expect(app.page.getByRole('alert')).toContainText('Cannot open old.sgf.');
  await app.chooseMore('Change the encoding…');
  await expect(encoding.locator(':checked')).toHaveText('Encoding: automatic');
  await encoding.selectOption('Cyrillic (KOI8-R)');
  await app.button('Read it again').click();
  await expect(comment).toHaveValue('Победа черных');

  await app.chooseMenuItem('library');
  await app.answerFileDialogs('old.sgf');
  await expect(app.button('Import…')).toBeVisible();
  await app.chooseMore('Import in another encoding…');
  await encoding.selectOption('Cyrillic (KOI8-R)');
  await app.button('Choose files…').click();
  await expect.poll(() => app.keptGames()).toMatchObject([{ meta: { players: [{ name: 'Иванов' }, {}] } }]);
});

test('the analysis board steps through variations, takes new ones, and saves and keeps them', async ({
  app,
}) => {
  await app.start(app.write('tree.sgf', SGF));
  await keepToasts(app);
  const comment = app.page.getByRole('textbox', { name: 'Comment' });
  await app.button('Step forward').click();
  await expect(comment).toHaveValue('<b>centre</b>');
  await app.page.getByRole('treeitem', { name: '2. h9' }).click();
  await expect(comment).toHaveValue('direct');
  await app.clickCells('a1');
  await comment.fill('far');
  await app.button('Make this the main line').click();
  await app.button('Delete from this move on').click();
  await app.page.getByRole('alert').getByRole('button', { name: 'Undo' }).click();
  const path = await app.answerFileDialogs('out.sgf');
  await app.button('Export').click();
  await app.button('Save the game…').click();
  await expect
    .poll(() => existsSync(path) && readFileSync(path, 'utf8'))
    .toContain('(;W[hg]C[direct];B[ao]C[far])\n(;W[ig];B[ii])');
  await app.stop();
  expect(app.keptGames()).toMatchObject([{ moves: ['h8', 'h9', 'a1'], meta: { study: true } }]);
});

test('the analysis board undoes a change of rules and a move, and saves while the typing goes on', async ({
  app,
}) => {
  const page = await app.start(app.write('tree.sgf', SGF));
  const study = () => app.keptGames().at(0);
  await page.getByRole('switch', { name: 'Engine' }).uncheck();
  await app.clickCells('a1');
  await expect(app.cell('a1')).not.toHaveAccessibleName(/empty/);
  await app.press('ControlOrMeta+z');
  await expect(app.cell('a1')).toHaveAccessibleName(/empty/);
  await page.getByRole('radio', { name: 'Set up' }).check();
  await page.getByRole('radio', { name: 'Renju' }).check();
  await expect.poll(study).toMatchObject({ rules: { name: 'renju' }, moves: ['h8', 'i9', 'i7'] });
  await app.button('Undo').click();
  await expect.poll(study).toMatchObject({ rules: { name: 'freestyle' }, moves: ['h8', 'i9', 'i7'] });

  await page.getByRole('radio', { name: 'Moves' }).check();
  await page.getByRole('textbox', { name: 'Comment' }).click();
  while (!JSON.stringify(app.keptGames()).includes('zz')) await app.press('z');
  await expect.poll(() => app.keptGames()).toHaveLength(1);
});

test('a position is set up, the engine shows three lines and the win, and play goes on from there', async ({
  app,
}) => {
  await app.start();
  await app.chooseMenuItem('study');
  await app.page.getByRole('radio', { name: 'Set up' }).check();
  await app.clickCells('g8', 'f8', 'h7', 'h6');
  await app.page.getByRole('radio', { name: 'Moves' }).check();
  await expect(app.page.locator('.analysis p')).toContainText('Black wins in 3');
  await expect(app.page.locator('.analysis button')).toHaveCount(3);
  await app.button('Play from here').click();
  await app.clickCells('h8');
  await expect(app.status).toContainText('Move 3: Black to move');
});

test('an older copy of a study, opened from a file, does not replace the one in the library', async ({
  app,
}) => {
  const meta = { id: '20261201-100000-aaaaaa', study: true };
  const study = { format: 'linework', version: 1, game: 'gomoku', meta };
  app.write(`games/gomoku/2026-12/${meta.id}.linework`, { ...study, moves: ['h8', 'h9', 'h10'] });
  await app.start(app.write('older.linework', { ...study, moves: ['h8'] }));
  await app.clickCells('a1');
  await expect
    .poll(() =>
      app
        .keptGames()
        .map(({ moves }) => moves.join())
        .sort(),
    )
    .toEqual(['h8,a1', 'h8,h9,h10']);
});
