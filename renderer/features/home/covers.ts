import { signal, type Signal } from '@preact/signals';
import type { GameId } from '#shared/core/game';
import type { GameRecord } from '#shared/core/record';
import { replayInSlices } from '#shared/core/replay-in-slices';
import type { Entry } from '#shared/core/summary';
import { GAME_IDS, GAMES } from '#shared/games';
import type { GameUi } from '../../games/contract';
import type { Platform } from '../../platform/platform';
import type { Scene } from '../../platform/stage/sprite-painter';
import { storedScene } from '../common/stored-scene';
import type { Matches } from '../play/matches';

interface Dependencies extends Pick<Platform, 'main' | 'reportError'> {
  games: Record<GameId, GameUi>;
  matches: Pick<Matches, 'unfinished' | 'latestOf'>;
}

interface Cover {
  /** Which game it shows, and how far on. */
  version: string;
  /** Null while its file is read. */
  scene: Signal<Scene | null>;
  ready?: Promise<unknown>;
}

/** The pictures on Home: each game's unfinished board, or else the game's own picture. */
export class Covers {
  private readonly covers = new Map<GameId, Cover>();

  constructor(private readonly deps: Dependencies) {}

  sceneOf(game: GameId): Scene | null {
    return this.coverOf(game).scene.value;
  }

  async readAll(): Promise<void> {
    await Promise.all(GAME_IDS.flatMap((game) => this.coverOf(game).ready ?? []));
  }

  private coverOf(game: GameId): Cover {
    const { games, matches } = this.deps;
    const entry = matches.unfinished.value.find((unfinished) => unfinished.game === game);
    const version = `${entry?.key} ${entry?.turns}`;
    const known = this.covers.get(game);
    if (known?.version === version) return known;
    const cover: Cover = { version, scene: signal(null) };
    const show = (board: Scene | null): Scene => (cover.scene.value = board ?? games[game].picture());
    const session = matches.latestOf(game)?.session;
    if (!entry) show(null);
    else if (session?.meta.id === entry.id) show(this.boardOf(session.toRecord(), session.state));
    else cover.ready = this.read(entry).then(show);
    this.covers.set(game, cover);
    return cover;
  }

  /** Null before the first turn, when there is nothing to see. */
  private boardOf(record: GameRecord, state: unknown): Scene | null {
    if (GAMES[record.game].turns(state) === 0) return null;
    const view = this.deps.games[record.game].createView(record);
    view.set({ state, isBare: true });
    return view;
  }

  /** A board that cannot be read must not keep the app from starting. */
  private read(entry: Entry): Promise<Scene | null> {
    const pause = (): Promise<void> => scheduler.postTask(() => undefined);
    return storedScene(this.deps.main, entry, pause, async (record) =>
      this.boardOf(record, (await replayInSlices(GAMES[entry.game], record, pause)).end),
    ).catch((error: unknown) => {
      this.deps.reportError(error);
      return null;
    });
  }
}
