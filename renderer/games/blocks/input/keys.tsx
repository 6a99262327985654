import type { VNode } from 'preact';
import type { Key } from '#shared/blocks/rules/moves';
import type { Step } from '#shared/blocks/rules/routes';
import { useHost } from '../../common/host';

/** The presses that place a piece. */
export function Keys({ label, steps }: { label: string; steps: readonly (Step | Key)[] }): VNode {
  const { t } = useHost();
  return (
    <span class="presses">
      <span class="note">{label}</span>
      {(steps.length > 0 ? steps : ['drop']).map((step, index) => (
        <kbd key={index}>{t('practice.step', { step })}</kbd>
      ))}
    </span>
  );
}
