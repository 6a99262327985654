import type { ComponentChildren, VNode } from 'preact';
import type { GameId } from '#shared/core/game';
import { GAME_IDS, titleOf } from '#shared/games';
import { isTyping } from '../../platform/input/typing';
import { Segments } from '../../ui/fields';
import { TopBar } from '../../ui/top-bar';
import { useListener } from '../../ui/use-listener';
import type { Route } from '../navigation';
import { useServices } from '../services';

interface PageProps {
  title: string;
  back: Route;
  class?: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen of lists and forms. Escape leaves it. */
export function Page({ title, back, class: name = '', actions, children }: PageProps): VNode {
  const { modals, navigation } = useServices();
  useListener('keydown', ({ key, target, defaultPrevented }) => {
    if (key === 'Escape' && !defaultPrevented && !modals.isOpen && !isTyping(target)) navigation.go(back);
  });
  return (
    <main class="screen">
      <TopBar title={title} back={navigation.backLink(back)}>
        {actions}
      </TopBar>
      <div class={`page ${name}`}>{children}</div>
    </main>
  );
}

export function GameTabs({ game, onChange }: { game: GameId; onChange: (game: GameId) => void }): VNode {
  const { t } = useServices();
  return (
    <Segments
      label={t('scores.game')}
      value={game}
      choices={GAME_IDS}
      describe={(id) => t(titleOf(id))}
      onChange={onChange}
    />
  );
}
