import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import type { GameRecord } from '#shared/core/record';
import { replayInSlices } from '#shared/core/replay-in-slices';
import { GAMES } from '#shared/games';
import type { GameUi } from '../../games/contract';
import type { Scene } from '../../platform/stage/sprite-painter';
import { StillPicture, type LoadScene } from '../../ui/stage-host';
import { useServices } from '../services';
import { storedScene } from './stored-scene';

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

/** The same for a game of the library. */
export function StoredPicture({ game, gameKey }: { game: GameId; gameKey: string }): VNode {
  const { games, main } = useServices();
  const load = useCallback<LoadScene>(
    (pause) =>
      storedScene(main, { game, key: gameKey }, pause, (record) => pictureOf(games[game], record, pause)),
    [game, gameKey],
  );
  return <StillPicture scene={load} />;
}
