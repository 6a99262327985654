import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { GAME_IDS } from '#shared/games';
import { StillPicture } from '../../ui/stage-host';
import { useServices } from '../services';

const BOARDS = 3;

/** Boards spread like a hand of cards: those of one game, or one of each. */
export function BoardFan({ game }: { game?: GameId }): VNode {
  const { games } = useServices();
  const scenes = useMemo(() => {
    if (!game) return GAME_IDS.slice(0, BOARDS).map((id) => games[id].picture());
    const sides = games[game].helpCards().basics.map(({ picture }) => picture);
    return sides.slice(0, BOARDS - 1).toSpliced(1, 0, games[game].picture());
  }, [game]);
  return (
    <div class="board-fan">
      {scenes.map((scene, index) => (
        <div key={index}>
          <StillPicture scene={scene} />
        </div>
      ))}
    </div>
  );
}
