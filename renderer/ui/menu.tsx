import { Ellipsis, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { Application } from './application';
import { Button, IconButton } from './buttons';
import { usePlatform } from './context';
import { useModal } from './use-modal';

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  disabled?: boolean;
  /** The command whose shortcut is shown beside it. */
  command?: string;
  onClick: () => void;
}

const ARROW_STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

function moveFocus(menu: HTMLElement, step: number): void {
  const buttons = [...menu.querySelectorAll<HTMLElement>('button:enabled')];
  buttons.at((buttons.findIndex((button) => button.matches(':focus')) + step) % buttons.length)?.focus();
}

/** It is a modal dialog, so a game waits while it is open. */
function Menu({ items, anchor }: { items: readonly MenuItem[]; anchor: DOMRect }): VNode {
  const { keyboard, modals, t } = usePlatform();
  const dialog = useModal();
  const edge =
    anchor.top < innerHeight / 2
      ? { top: `${anchor.bottom}px` }
      : { top: 'auto', bottom: `${innerHeight - anchor.top}px` };
  const choose = ({ onClick }: MenuItem): void => {
    modals.close();
    onClick();
  };
  return (
    <dialog
      ref={dialog}
      class="menu"
      style={{ ...edge, right: `${innerWidth - anchor.right}px` }}
      aria-label={t('action.more')}
      closedby="any"
      onCancel={() => modals.close()}
      onKeyDown={({ key, currentTarget }) => {
        const step = ARROW_STEPS[key];
        if (step) moveFocus(currentTarget, step);
      }}
    >
      <Application>
        {items.map((item) => (
          <button type="button" key={item.label} disabled={item.disabled} onClick={() => choose(item)}>
            <item.icon aria-hidden />
            {item.label}
            {item.command && (
              <span class="note" aria-hidden>
                {keyboard.shortcutLabel(item.command)}
              </span>
            )}
          </button>
        ))}
      </Application>
    </dialog>
  );
}

/** Holds the rarer controls of a top bar or, as an icon alone, of a card. */
export function MoreMenu({ items, isCompact }: { items: readonly MenuItem[]; isCompact?: boolean }): VNode {
  const { modals, t } = usePlatform();
  const open = ({ currentTarget }: MouseEvent): void => {
    const anchor = (currentTarget as HTMLElement).getBoundingClientRect();
    modals.open({ kind: 'own', render: () => <Menu items={items} anchor={anchor} /> });
  };
  const button = {
    icon: Ellipsis,
    label: t('action.more'),
    'aria-haspopup': 'dialog',
    onClick: open,
  } as const;
  return isCompact ? <IconButton {...button} /> : <Button quiet {...button} />;
}
