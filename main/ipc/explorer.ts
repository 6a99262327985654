// IPC handlers for the opening explorer.
import { OWN_GAMES } from '#shared/core/explorer';
import { OwnGames } from '../explorer/own-games';
import type { References } from '../explorer/references';
import type { Context } from './context';
import type { Handlers } from './gate';

type ExplorerChannel =
  | 'listReferences'
  | 'addReference'
  | 'openSource'
  | 'setReferenceEncoding'
  | 'removeReference'
  | 'explore'
  | 'openFoundGame';

export function explorerHandlers(
  { store, files }: Context,
  references: References,
): Pick<Handlers, ExplorerChannel> {
  const { list } = references;
  const ownGames = new OwnGames(store);
  return {
    listReferences: () => ({ references: list.all, chosen: list.chosen }),
    addReference: async () => {
      const path = await files.chooseReference();
      return path === null ? null : references.add(path).id;
    },
    openSource: (source) => {
      list.choose(source);
      return source === OWN_GAMES ? null : references.open(source);
    },
    setReferenceEncoding: ({ id, encoding }) => list.setEncoding(id, encoding),
    removeReference: (id) => references.remove(id),
    explore: ({ game, source, query }) =>
      source === OWN_GAMES ? ownGames.search(game, query) : references.search(source, query),
    openFoundGame: ({ source, number, position }) =>
      source === OWN_GAMES
        ? ownGames.openGame(number, position)
        : references.openGame(source, number, position),
  };
}
