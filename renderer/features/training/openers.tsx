import { Shapes } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameId } from '#shared/core/game';
import { Button } from '../../ui/buttons';
import type { Route } from '../navigation';
import { useServices } from '../services';

/** The page is the game's own. */
export function OpenersPage({ back }: { back: Route }): VNode {
  const { games, navigation, training } = useServices();
  const Openers = Object.values(games).find((ui) => ui.Openers)?.Openers;
  return <>{Openers && <Openers book={training} back={navigation.backLink(back)} />}</>;
}

/** Leads to the openers, if the game has any. */
export function OpenersButton({ game }: { game: GameId }): VNode | null {
  const { games, navigation, t } = useServices();
  const open = (): void => navigation.go({ screen: 'openers', back: navigation.here });
  return games[game].Openers ? (
    <Button quiet icon={Shapes} label={t('openers.title')} onClick={open} />
  ) : null;
}
