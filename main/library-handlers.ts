// The bridge's requests about kept games.
import type { BrowserWindow } from 'electron';
import { explain } from '#shared/core/problem';
import { listEntries } from '#shared/library/filter';
import { statisticsOf } from '#shared/library/statistics';
import type { Phrase } from '#shared/text/phrase';
import type { Translate } from '#shared/text/translator';
import { chooseGameFiles } from './dialogs';
import { openGamesFile } from './game-files';
import type { Handlers } from './gate';
import type { Store } from './store/store';

type LibraryChannel =
  | 'listGames'
  | 'statistics'
  | 'readGame'
  | 'starGame'
  | 'deleteGame'
  | 'restoreGame'
  | 'importGame'
  | 'importFiles'
  | 'readReview'
  | 'saveReview';

export function libraryHandlers(
  store: Store,
  window: BrowserWindow,
  t: Translate,
): Pick<Handlers, LibraryChannel> {
  const { library } = store;
  return {
    listGames: async ({ filter, from, count }) => listEntries(await library.entries(), filter, from, count),
    statistics: async ({ game, subject }) => statisticsOf(await library.entries(), game, subject),
    readGame: (game) => library.read(game),
    starGame: ({ starred, ...game }) => library.star(game, starred),
    deleteGame: async (game) => {
      await library.delete(game);
      return store.rebuildScores(game.game);
    },
    restoreGame: async (game) => {
      await library.restore(game);
      return store.rebuildScores(game.game);
    },
    importGame: async (record) => (await library.import(record)).key,
    importFiles: async () => {
      const result = { added: 0, known: 0, problems: [] as Phrase[] };
      for (const file of await chooseGameFiles(window, t, 'many')) {
        try {
          for (const record of openGamesFile(file))
            result[(await library.import(record)).isNew ? 'added' : 'known']++;
        } catch (error) {
          result.problems.push(explain(error));
        }
      }
      return result;
    },
    readReview: (game) => library.reviewOf(game).read(),
    saveReview: async ({ review, ...game }) => {
      await library.reviewOf(game).write(review);
    },
  };
}
