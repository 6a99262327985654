// Move numbers on stones, and the switch for them.
import { Hash } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { markupOf } from '#shared/gomoku/formats/markup';
import type { Preferences } from '#shared/gomoku/preferences';
import type { GomokuTypes } from '#shared/gomoku/rules/position';
import { IconButton } from '../../../ui/buttons';
import { useHost } from '../../common/host';
import { useViewProps } from '../../common/use-view';
import type { MomentProps } from '../../contract';
import type { GomokuView } from '../view/view';
import { numbersOf } from './tree-moves';

function useShowsNumbers(): boolean {
  return (useHost().settings.ofGame('gomoku') as Preferences).moveNumbers;
}

/** Numbers the stones of some moves in a view, if the player wants that. */
export function useNumbers(
  view: GomokuView,
  moves: readonly unknown[],
  size: number,
): ReadonlyMap<number, number> {
  const isOn = useShowsNumbers();
  const numbers = useMemo(() => numbersOf(isOn ? moves : [], size), [isOn, moves, size]);
  useViewProps(view, { numbers });
  return numbers;
}

export function NumbersButton(): VNode {
  const { settings, t } = useHost();
  const isOn = useShowsNumbers();
  return (
    <IconButton
      icon={Hash}
      label={t('study.numbers')}
      aria-pressed={isOn}
      onClick={() => settings.changeOfGame('gomoku', { moveNumbers: !isOn })}
    />
  );
}

/** The switch beside a replay, which also gives the replay's view the marks of the move in view. */
export function ReplayNumbers({
  view,
  record,
  position,
}: MomentProps<GomokuTypes> & { view: GomokuView }): VNode {
  const { moves, notes, rules } = record;
  useNumbers(view, moves, rules.size);
  useViewProps(view, { markup: useMemo(() => markupOf(notes?.[position], rules.size), [record, position]) });
  return <NumbersButton />;
}
