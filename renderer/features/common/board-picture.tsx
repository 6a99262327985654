import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { GameRecord } from '#shared/core/record';
import { replayInSlices } from '#shared/core/replay-in-slices';
import { GAMES } from '#shared/games';
import { StillPicture, type LoadScene } from '../../ui/stage-host';
import { useServices } from '../services';

/** A record's last position, drawn small by its game's own view. It is replayed only once it comes into view. */
export function BoardPicture({ record }: { record: GameRecord }): VNode {
  const { games } = useServices();
  const load = useCallback<LoadScene>(
    async (pause) => {
      const view = games[record.game].createView(record);
      view.set({ state: await replayInSlices(GAMES[record.game], record, pause), isBare: true });
      return view;
    },
    [record],
  );
  return <StillPicture scene={load} />;
}
