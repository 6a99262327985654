import type { GameId } from '#shared/core/game';
import type { GameRecord } from '#shared/core/record';
import { replayInSlices } from '#shared/core/replay-in-slices';
import type { Entry } from '#shared/core/summary';
import { GAMES } from '#shared/games';
import { sleep } from '../../platform/abort';
import type { Scene } from '../../platform/stage/sprite-painter';
import { storedScene } from '../common/stored-scene';
import type { Services } from '../services';

type Dependencies = Pick<Services, 'games' | 'main' | 'matches'>;

/** Null before the first turn, when there is nothing to see. */
function pictureOf({ games }: Dependencies, record: GameRecord, state: unknown): Scene | null {
  if (GAMES[record.game].turns(state) === 0) return null;
  const view = games[record.game].createView(record);
  view.set({ state, isBare: true });
  return view;
}

/** The board of an unfinished game that is still in memory. Undefined if it is not. */
export function boardInMemory(deps: Dependencies, game: GameId, id: string): Scene | null | undefined {
  const session = deps.matches.latestOf(game)?.session;
  return session?.meta.id === id ? pictureOf(deps, session.toRecord(), session.state) : undefined;
}

/** The board of an unfinished game, from its file. It rejects when the signal aborts. */
export function readBoard(deps: Dependencies, entry: Entry, stop: AbortSignal): Promise<Scene | null> {
  const pause = (): Promise<void> => sleep(0, stop);
  return storedScene(deps.main, entry, pause, async (record) => {
    const { end } = await replayInSlices(GAMES[entry.game], record, pause);
    stop.throwIfAborted();
    return pictureOf(deps, record, end);
  });
}
