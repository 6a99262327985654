import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { parseJson } from '#shared/core/parse';
import { Problem } from '#shared/core/problem';
import { readRecord, type GameRecord } from '#shared/core/record';
import { replayInSlices } from '#shared/core/replay-in-slices';
import { GAMES } from '#shared/games';
import type { GameUi } from '../../games/contract';
import type { Scene } from '../../platform/stage/sprite-painter';
import { StillPicture, type LoadScene } from '../../ui/stage-host';
import { useServices } from '../services';

async function lastPosition(ui: GameUi, record: GameRecord, pause: () => Promise<void>): Promise<Scene> {
  const view = ui.createView(record);
  view.set({ state: await replayInSlices(GAMES[record.game], record, pause), isBare: true });
  return view;
}

/** A record's last position, drawn small by its game's own view. It is replayed only once it comes into view. */
export function BoardPicture({ record }: { record: GameRecord }): VNode {
  const { games } = useServices();
  const load = useCallback<LoadScene>((pause) => lastPosition(games[record.game], record, pause), [record]);
  return <StillPicture scene={load} />;
}

/** The same for a game of the library. It stays blank if the file is gone or damaged, which opening the game reports. */
export function StoredPicture({ game, gameKey }: { game: GameId; gameKey: string }): VNode {
  const { games, main } = useServices();
  const load = useCallback<LoadScene>(
    async (pause) => {
      const text = await main.ask('peekGame', { game, key: gameKey });
      if (text === null) return null;
      try {
        await pause();
        const raw = parseJson(text);
        await pause();
        return await lastPosition(games[game], readRecord(raw, GAMES), pause);
      } catch (error) {
        if (error instanceof Problem) return null;
        throw error;
      }
    },
    [game, gameKey],
  );
  return <StillPicture scene={load} />;
}
