// What stands where a page has nothing, or little, of a game yet. Both lead to playing it.
import { Play, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameId } from '#shared/core/game';
import { Button } from '../../ui/buttons';
import { Beads, Empty } from '../../ui/empty';
import { useServices } from '../services';
import { BoardFan } from './board-fan';

interface Props {
  game: GameId;
  title: string;
  text: string;
}

function PlayButton({ game, primary = false }: { game: GameId; primary?: boolean }): VNode {
  const { matches, t } = useServices();
  const play = (): void => void matches.playOrContinue(game);
  return <Button primary={primary} icon={Play} label={t('action.play')} onClick={play} />;
}

export function NothingYet({ game, title, text }: Props): VNode {
  return (
    <Empty art={<BoardFan game={game} />} title={title} text={text}>
      <PlayButton primary game={game} />
    </Empty>
  );
}

/** Takes the room that a short list leaves. */
export function RoomForMore({ game, title, text, icon }: Props & { icon: LucideIcon }): VNode {
  return (
    <div class="room-for-more">
      <div>
        <Beads icon={icon} />
        <p>
          <strong>{title}</strong>
          <span class="note">{text}</span>
        </p>
        <PlayButton game={game} />
      </div>
    </div>
  );
}
