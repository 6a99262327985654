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

async function pictureOf(ui: GameUi, record: GameRecord, pause: () => Promise<void>): Promise<Scene> {
  const game = GAMES[record.game];
  const { end, best } = await replayInSlices(game, record, pause, ui.bestMoment?.weigh);
  const moment = game.isOver(end) ? best : null;
  if (moment && ui.bestMoment?.picture) return ui.bestMoment.picture(record, moment.before, moment.events);
  const view = ui.createView(record);
  view.set({ state: moment?.before ?? end, isBare: true });
  return view;
}

/**
 * A record's last position or a finished game's best moment, drawn small by its game's own view. It is replayed only
 * once it comes into view.
 */
export function BoardPicture({ record }: { record: GameRecord }): VNode {
  const { games } = useServices();
  const load = useCallback<LoadScene>((pause) => pictureOf(games[record.game], record, pause), [record]);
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
        return await pictureOf(games[game], readRecord(raw, GAMES), pause);
      } catch (error) {
        if (error instanceof Problem) return null;
        throw error;
      }
    },
    [game, gameKey],
  );
  return <StillPicture scene={load} />;
}
