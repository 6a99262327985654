import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { usePlatform } from './context';

export function AnnouncerLog(): VNode {
  const { announcer, modals, t } = usePlatform();
  const { isOpen } = modals;
  // A dialog hides the log, and all of it would be read again when it comes back.
  useLayoutEffect(() => {
    if (isOpen) announcer.clear();
  }, [isOpen]);
  return (
    <div class="for-readers" role="log" aria-relevant="additions">
      {announcer.lines.value.map((line) => (
        <p key={line}>{typeof line.text === 'string' ? line.text : t(line.text)}</p>
      ))}
    </div>
  );
}
