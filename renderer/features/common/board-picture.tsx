import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { replay, type GameRecord } from '#shared/core/record';
import { GAMES } from '#shared/games';
import { StillPicture } from '../../ui/stage-host';
import { useServices } from '../services';

/** A record's last position, drawn small by its game's own view. */
export function BoardPicture({ record }: { record: GameRecord }): VNode {
  const { games } = useServices();
  const scene = useMemo(() => {
    const view = games[record.game].createView(record);
    view.set({ state: replay(GAMES[record.game], record), isBare: true });
    return view;
  }, [record]);
  return <StillPicture scene={scene} />;
}
