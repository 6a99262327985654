// IPC handlers for the library of saved games.
import { listEntries, passing } from '#shared/library/filter';
import { gamesToFollow, habitsOf, isStale, latestOwn } from '#shared/library/habits';
import { milestonesOf } from '#shared/library/milestones';
import { statisticsOf } from '#shared/library/statistics';
import { importFiles } from '../store/transfers';
import type { Context } from './context';
import type { Handlers } from './gate';

type LibraryChannel =
  | 'listGames'
  | 'statistics'
  | 'milestones'
  | 'readGame'
  | 'peekGame'
  | 'starGame'
  | 'renameScore'
  | 'editGameInfo'
  | 'deleteGame'
  | 'restoreGame'
  | 'emptyBin'
  | 'keepStudy'
  | 'importGame'
  | 'importFiles'
  | 'listUnreviewed'
  | 'readReview'
  | 'saveReview';

export function libraryHandlers({ store, files }: Context): Pick<Handlers, LibraryChannel> {
  const { library, bin, profiles } = store;
  return {
    listGames: async (request) => {
      await store.ready();
      const deleted = bin.entries;
      const listing = listEntries(request.filter.bin ? deleted : library.entries, request, profiles.active);
      const rows = listing.rows.map((entry) => library.withReview(entry));
      return { ...listing, rows, all: listing.all + deleted.length };
    },
    statistics: async ({ game, subject }) => {
      await store.ready();
      const own = library.gamesIn('games').filter((entry) => entry.game === game && !entry.marking);
      const statistics = statisticsOf(
        own.map((entry) => library.withReview(entry)),
        game,
        subject,
        profiles.active,
      );
      const latest = latestOwn(library.gamesIn('games'), game, profiles.active).map((entry) =>
        library.withReview(entry),
      );
      const unreviewed = latest.filter(({ review }) => isStale(game, review)).length;
      return { ...statistics, habits: habitsOf(latest), unreviewed };
    },
    milestones: async () => {
      await store.ready();
      return milestonesOf(library.gamesIn('games'), profiles.active);
    },
    readGame: (game) => library.read(game),
    peekGame: (game) => library.peek(game),
    starGame: ({ starred, ...game }) => library.star(game, starred),
    renameScore: async ({ name, ...game }) => {
      await store.ready();
      await library.rename(game, name);
    },
    editGameInfo: async ({ change, ...game }) => {
      await store.ready();
      return library.editInfo(game, change);
    },
    deleteGame: (game) => bin.add(game),
    restoreGame: (game) => bin.putBack(game),
    emptyBin: (filter) => bin.erase(bin.entries.filter(passing(filter, profiles.active))),
    keepStudy: ({ record, replaces }) => library.keepStudy(record, replaces),
    importGame: async (record) => {
      await store.ready();
      return library.import(record);
    },
    importFiles: async ({ encoding } = {}) => {
      const paths = await files.chooseGames('many');
      return paths.length > 0 ? importFiles(store, paths, encoding) : null;
    },
    listUnreviewed: async () => {
      await store.ready();
      return gamesToFollow(library.gamesIn('games'), profiles.active)
        .filter((entry) => isStale(entry.game, library.withReview(entry).review))
        .map(({ game, key }) => ({ game, key }));
    },
    readReview: (game) => library.reviewOf(game).read(),
    saveReview: async ({ review, ...game }) => {
      await library.reviewOf(game).write(review);
    },
  };
}
