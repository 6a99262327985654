// The bridge's requests about all of the data at once.
import { basename } from 'node:path';
import { writeScoreSheet } from '#shared/library/score-sheet';
import { chooseBackup, chooseBackupTarget, chooseSheetTarget } from '../dialogs';
import { saveFile } from '../files';
import type { Handlers } from '../gate';
import { backUp, restore } from '../store/backup';
import type { Context } from './context';

export function dataHandlers(
  { store, window, t }: Context,
  onRestored: () => void,
): Pick<Handlers, 'backUp' | 'restore' | 'exportScores'> {
  return {
    backUp: async () => {
      const path = await chooseBackupTarget(window(), t);
      return path === null ? null : { file: basename(path), ...(await backUp(store, path)) };
    },
    restore: async () => {
      const path = await chooseBackup(window(), t);
      if (path === null) return null;
      const restored = await restore(store, path);
      onRestored();
      return { ...restored, ...store.forWindow() };
    },
    exportScores: async () => {
      const path = await chooseSheetTarget(window(), t);
      if (path) saveFile(path, () => writeScoreSheet(store.tables(), t));
      return path && basename(path);
    },
  };
}
