import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { phrase } from '#shared/text/phrase';
import { useHost } from '../../common/host';
import { useViewProps } from '../../common/use-view';
import { Board } from '../input/board';
import { GomokuView } from '../view/view';
import { useNumbers } from './numbers';
import { overlayOf } from './overlay';
import type { PanelProps } from './panel-props';
import { useStepping } from './use-stepping';

/** The board of a study, with all that is drawn on it. */
export function StudyBoard({ study, controller }: PanelProps): VNode {
  const { settings, stage, t, toasts } = useHost();
  const shown = study.shown.value;
  const { state, events, path } = shown;
  const view = useMemo(() => new GomokuView({ state }, stage.requestFrame), [study]);
  const overlay = overlayOf(study, controller);
  const [hasCursor, setHasCursor] = useState(false);
  useViewProps(view, { state, events });
  useViewProps(view, overlay);
  const moves = useMemo(() => path.map(({ move }) => move), [shown]);
  const numbers = useNumbers(view, moves, state.rules.size);
  useStepping(study, hasCursor);
  useLayoutEffect(() => {
    if (!hasCursor || settings.value.learned.includes('study.cursor')) return;
    toasts.remark(phrase('study.cursorHint'));
    settings.learn('study.cursor');
  }, [hasCursor]);

  const remarksOn = (cell: number): string[] => {
    const number = numbers.get(cell);
    return [
      ...(number ? [t('study.moveNumber', { number })] : []),
      ...overlay.markup
        .filter((mark) => mark.cell === cell)
        .map(({ kind, text }) => text ?? t('study.tool', { name: kind })),
    ];
  };
  return (
    <Board
      view={view}
      state={state}
      remarksOn={remarksOn}
      cursor={{ isShown: hasCursor, onChange: setHasCursor }}
      onChoose={(cell) => controller.choose(cell)}
    />
  );
}
