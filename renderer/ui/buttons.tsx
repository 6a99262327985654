import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  icon?: LucideIcon;
  primary?: boolean;
  /** It has no frame. */
  quiet?: boolean;
  disabled?: boolean;
  autofocus?: boolean;
  'aria-pressed'?: boolean;
  'aria-describedby'?: string | undefined;
  'aria-haspopup'?: 'dialog';
  onClick: (event: MouseEvent) => void;
}

export function Button({ label, icon: Icon, primary, quiet, ...rest }: Props): VNode {
  const button = useRef<HTMLButtonElement>(null);
  // Outside dialogs, the `autofocus` attribute works only once after the page loads.
  useEffect(() => {
    if (rest.autofocus) button.current?.focus();
  }, []);
  return (
    <button
      type="button"
      ref={button}
      class={primary ? 'button primary' : quiet ? 'button quiet' : 'button'}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {label}
    </button>
  );
}

export function IconButton({ label, icon: Icon, primary, ...rest }: Props & { icon: LucideIcon }): VNode {
  return (
    <button
      type="button"
      class={primary ? 'icon-button primary' : 'icon-button'}
      aria-label={label}
      title={label}
      {...rest}
    >
      <Icon aria-hidden />
    </button>
  );
}

/** For a button that removes its item of a list. The next item moves under the pointer, so the second click of a double click is ignored. */
export function onFirstClick(act: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}
