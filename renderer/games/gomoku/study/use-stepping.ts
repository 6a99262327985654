import { useMemo } from 'preact/hooks';
import { isTyping } from '../../../platform/input/typing';
import { STEPS } from '../../../ui/board-grid';
import { useListener } from '../../../ui/use-listener';
import { useHost } from '../../common/host';
import type { Study } from './study';
import { WheelSteps } from './wheel-steps';

const STEP_KEYS: Partial<Record<string, number>> = {
  PageUp: -1,
  PageDown: 1,
  Backspace: -1,
  Home: -Infinity,
  End: Infinity,
};

/** Steps through a study by keys and by the wheel. While the board shows its cursor, the arrows are the board's. */
export function useStepping(study: Study, hasCursor: boolean): void {
  const { modals } = useHost();
  const wheel = useMemo(() => new WheelSteps(), []);
  useListener('keydown', (event) => {
    const { key, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const ownsKeys =
      isTyping(target) || (target instanceof Element && target.matches('select, [type=radio]'));
    if (ownsKeys || defaultPrevented || modals.isOpen || ctrlKey || metaKey || altKey) return;
    const [along, across] = (hasCursor ? undefined : STEPS[key]) ?? [STEP_KEYS[key] ?? 0, 0];
    if (along === 0 && across === 0) return;
    event.preventDefault();
    if (along !== 0) study.step(along);
    else study.stepAcross(across < 0 ? -1 : 1);
  });
  useListener('wheel', ({ target, deltaY, ctrlKey }) => {
    if (!ctrlKey && target instanceof Element && target.closest('.stage')) study.step(wheel.take(deltaY));
  });
}
