import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import type { GameRecord } from '#shared/core/record';
import { describePlacing } from '#shared/core/scores';
import { EXTENSIONS, extensionsFor } from '#shared/files';
import type { Reply } from '#shared/ipc';
import type { Translate } from '#shared/text/translator';
import type { KeptGame } from './store/store';

export async function showGameOver(
  window: BrowserWindow,
  t: Translate,
  game: KeptGame,
): Promise<Reply<'showGameOver'>> {
  const answers = ['again', 'menu', 'review', 'close'] as const;
  const { response } = await dialog.showMessageBox(window, {
    title: t('gameOver.title'),
    message: t(game.result),
    detail: `${game.subject.map((part) => t(part)).join(' · ')}\n${t(describePlacing(game.placing))}`,
    buttons: [t('action.playAgain'), t('action.menu'), t('review.title')],
    defaultId: 0,
    // Escape leaves the final board in view. macOS can only give that key to a button.
    cancelId: answers.indexOf(process.platform === 'darwin' ? 'menu' : 'close'),
    noLink: true,
  });
  return answers.at(response) ?? 'close';
}

export async function chooseGameFiles(
  window: BrowserWindow,
  t: Translate,
  count: 'one' | 'many',
): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: t(count === 'one' ? 'dialog.open' : 'dialog.import'),
    properties: count === 'one' ? ['openFile'] : ['openFile', 'multiSelections'],
    filters: [
      {
        name: t('dialog.games'),
        extensions: EXTENSIONS.flatMap((extension) => [extension, extension.toUpperCase()]),
      },
    ],
  });
  return filePaths;
}

export async function chooseSaveFile(
  window: BrowserWindow,
  t: Translate,
  { game, meta }: GameRecord,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: t('dialog.save'),
    defaultPath: `${game}-${(meta.date ?? new Date().toISOString()).replace(/[^\d-]/g, '').slice(0, 10)}.linework`,
    filters: extensionsFor(game).map((extension) => ({
      name: t('dialog.format', { extension, game }),
      extensions: [extension],
    })),
    properties: ['showOverwriteConfirmation'],
  });
  if (canceled) return null;
  // Linux adds no extension by itself. The file with one added was not asked about, so it must be new.
  const completed = `${filePath}.linework`;
  return extname(filePath) === '' && !existsSync(completed) ? completed : filePath;
}
