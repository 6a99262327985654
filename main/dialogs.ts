import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { type BrowserWindow, dialog, type FileFilter } from 'electron';
import type { GameRecord } from '#shared/core/record';
import { describePlacing } from '#shared/core/scores';
import { EXTENSIONS, extensionsFor } from '#shared/files';
import type { Reply } from '#shared/ipc';
import type { Translate } from '#shared/text/translator';
import { BACKUP_EXTENSION } from './store/backup-file';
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

/** The first filter's extension is the usual one. */
async function chooseTarget(
  window: BrowserWindow,
  title: string,
  name: string,
  filters: FileFilter[],
): Promise<string | null> {
  const [extension] = filters[0].extensions;
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: `${name}.${extension}`,
    filters,
    properties: ['showOverwriteConfirmation'],
  });
  if (canceled) return null;
  // Linux adds no extension by itself. The file with one added was not asked about, so it must be new.
  const completed = `${filePath}.${extension}`;
  return extname(filePath) === '' && !existsSync(completed) ? completed : filePath;
}

function dayOf(date: string = new Date().toISOString()): string {
  return date.replace(/[^\d-]/g, '').slice(0, 10);
}

export function chooseSaveFile(
  window: BrowserWindow,
  t: Translate,
  { game, meta }: GameRecord,
): Promise<string | null> {
  const filters = extensionsFor(game).map((extension) => ({
    name: t('dialog.format', { extension, game }),
    extensions: [extension],
  }));
  return chooseTarget(window, t('dialog.save'), `${game}-${dayOf(meta.date)}`, filters);
}

export function chooseSheetTarget(window: BrowserWindow, t: Translate): Promise<string | null> {
  return chooseTarget(window, t('dialog.exportScores'), `linework-scores-${dayOf()}`, [
    { name: t('dialog.csv'), extensions: ['csv'] },
  ]);
}

function backupFilters(t: Translate): FileFilter[] {
  return [{ name: t('dialog.backups'), extensions: [BACKUP_EXTENSION] }];
}

export function chooseBackupTarget(window: BrowserWindow, t: Translate): Promise<string | null> {
  return chooseTarget(window, t('dialog.backUp'), dayOf(), backupFilters(t));
}

export async function chooseBackup(window: BrowserWindow, t: Translate): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: t('dialog.restore'),
    properties: ['openFile'],
    filters: backupFilters(t),
  });
  return filePaths.at(0) ?? null;
}

/** Resolves to whether the player wants another try. */
export async function askAfterCrashes(window: BrowserWindow, t: Translate): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: t('crash.title'),
    detail: t('crash.text'),
    buttons: [t('crash.retry'), t('menu.quit')],
    cancelId: 1,
    noLink: true,
  });
  return response === 0;
}
