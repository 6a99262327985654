// IPC handlers for games in progress, their endings and training.
import { basename } from 'node:path';
import { compareWithEarlier } from '#shared/play/comparison';
import { saveGameFile } from '../files/game-files';
import { showGameOver } from '../window/dialogs';
import type { Context } from './context';
import type { Handlers } from './gate';

type PlayChannel =
  | 'autosave'
  | 'discardAutosave'
  | 'continueGame'
  | 'listUnfinished'
  | 'keepGame'
  | 'compareGame'
  | 'showGameOver'
  | 'readDailyResults'
  | 'logTraining'
  | 'saveGameAs';

export function playHandlers({ store, window, files, t }: Context): Pick<Handlers, PlayChannel> {
  const { autosaves, library } = store;
  return {
    autosave: ({ key, record, keep }) => store.autosave(key, record, keep),
    discardAutosave: (key) => autosaves.discard(key),
    continueGame: ({ newKey, ...game }) => autosaves.continue(library.get(game), newKey),
    listUnfinished: () => store.unfinished,
    keepGame: (record) => store.keepGame(record),
    compareGame: (key) => {
      const game = store.isComplete ? library.find(key) : undefined;
      return game ? compareWithEarlier(game, library.gamesIn('games')) : null;
    },
    showGameOver: (request) => showGameOver(window(), t, request),
    readDailyResults: (day) =>
      store.training.log.events.filter((event) => event.type === 'dailyEnded' && event.day === day),
    logTraining: (events) => store.training.add(events),
    saveGameAs: async (record) => {
      const path = await files.chooseGameTarget(record);
      if (path) await saveGameFile(path, record);
      return path && basename(path);
    },
  };
}
