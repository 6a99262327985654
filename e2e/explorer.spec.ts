import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytesOf, LIB_HEADER, libText, rifText } from '../shared/gomoku/testing/renju-files';
import { expect, test } from './support/test';

test('a dropped database is explored, searched and remembered, and its games open at the position', async ({
  app,
}) => {
  const games = [
    ...Array(4000).fill({ moves: 'h8 i9 j10' }),
    { moves: 'h8 h9 i10 g9 a1', black: 3, bresult: 0 },
    { moves: 'i10 h9 h8 g9', bresult: 0.5 },
  ];
  await app.start();
  await app.drop(app.write('games.rif', rifText(games)));
  const rows = (name: string) => app.page.getByRole('list', { name }).getByRole('button');
  const [moves, found] = [rows('Moves from this position'), rows('Games with this position')];
  await moves.filter({ hasText: 'h8' }).click();
  await expect(moves.first()).toHaveAccessibleName(/^i9 \(the same as g9, i7, g7\): 100%, 4,000 games/);
  await app.clickCells('h7', 'g6');
  await expect(moves).toHaveAccessibleName('i7: 100%, 2 games. Black won 0, White won 1, drawn 1');
  await app.button('Search by player and event').click();
  await app.page.getByRole('textbox', { name: 'Player' }).pressSequentially('игрок');
  await expect(found).toHaveCount(1);
  await found.press('Enter');
  await expect(app.page.locator('.explorer')).toHaveCount(0);
  await expect(app.cell('g6')).toHaveAccessibleName(/black/i);
  await expect(app.cell('i7')).not.toHaveAccessibleName(/white/i);
  await app.press('End');
  await expect(app.cell('i7')).toHaveAccessibleName(/white/i);
  await app.button('Back').click();
  await expect(found).toHaveAccessibleName(/^Игрок Третий – Player B White won/);

  await app.restart();
  await app.chooseMenuItem('study');
  await app.page.getByRole('radio', { name: 'Explorer' }).click();
  await expect(app.page.locator('.explorer .total')).toContainText('4,002 games');
  expect(app.keptGames().every(({ meta }) => meta.study)).toBe(true);
});

test('a library is added from the empty explorer, read in another encoding, and removed', async ({ app }) => {
  const comment = libText('黒の勝ち', 'shift_jis');
  writeFileSync(
    join(app.dataDir, 'book.lib'),
    bytesOf(`${LIB_HEADER}\x78\x08${comment}\x69\x41\0\x01${libText('A')}`),
  );
  await app.start();
  await app.answerFileDialogs('book.lib');
  await app.chooseMenuItem('study');
  await app.page.getByRole('radio', { name: 'Explorer' }).click();
  await app.button('Add a reference').click();
  await app.page.getByRole('button', { name: /^h8: 1 line/ }).click();
  await expect(app.page.locator('.explorer .row')).toHaveAccessibleName(/^i9 .*: A, 1 line$/);
  await app.button('References').click();
  await app.page.getByRole('combobox', { name: 'Encoding' }).selectOption({ label: 'Japanese (Shift_JIS)' });
  await expect(app.page.locator('.explorer .comment')).toHaveText('黒の勝ち');
  await app.answer('Remove book.lib');
  await app.answer('Close');
  await expect(app.page.getByRole('heading', { name: 'Look up a position' })).toBeVisible();
});
