import type { Answer, FoundGame, Position, Query } from '#shared/core/explorer';
import type { GameId } from '#shared/core/game';
import { Problem } from '#shared/core/problem';
import { loadIndexer } from '#shared/games';
import { passing } from '#shared/library/filter';
import type { StoredGame } from '../store/file-summary';
import type { Store } from '../store/store';

/** The player's library as a source. The catalogue holds a line of each game, so no file is read for a search. */
export class OwnGames {
  /** The games of the last search. An answer names them by their place here. */
  private indexed: { games: readonly StoredGame[]; index: unknown } | null = null;

  constructor(private readonly store: Pick<Store, 'ready' | 'library' | 'profiles'>) {}

  async search(game: GameId, query: Query): Promise<Answer> {
    const { library, profiles } = this.store;
    const [indexer] = await Promise.all([loadIndexer(game), this.store.ready()]);
    // Studies are left out, since the one on the board would answer with its own moves.
    const games = library
      .gamesIn('games')
      .filter((entry) => entry.marking !== 'study')
      .filter(passing({ game }, profiles.active));
    const last = this.indexed?.games;
    if (
      !this.indexed ||
      last?.length !== games.length ||
      games.some(({ line }, at) => line !== last[at].line)
    )
      this.indexed = { games, index: indexer.indexOf(games.map(({ line }) => line)) };
    return indexer.search(this.indexed.index, query);
  }

  async openGame(number: number, position: Position): Promise<FoundGame> {
    const entry = this.indexed?.games.at(number);
    const record = entry && this.store.library.read(entry);
    if (!entry || !record) throw new Problem('library.error.gone');
    const indexer = await loadIndexer(record.game);
    return { record, position: indexer.locate(record, position), gameKey: entry.key };
  }
}
