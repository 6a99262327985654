import { Eraser } from 'lucide-preact';
import type { VNode } from 'preact';
import { BLACK, colorOf, WHITE, type Stone } from '#shared/gomoku/rules/stones';
import { Button } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import { useHost } from '../../common/host';
import { BoardOptions } from '../options';
import type { PanelProps } from './panel-props';

const STONES = [BLACK, WHITE] as const;

export function SetUp({ study, controller: { brush } }: PanelProps): VNode {
  const { t } = useHost();
  const { rules, toMove } = study.shown.value.state;
  const describe = (stone: Stone): string => t('gomoku.color', { color: colorOf(stone) });
  return (
    <div class="set-up">
      <Choice
        label={t('study.brush')}
        note={t('study.brushNote')}
        value={brush.value}
        choices={STONES}
        describe={describe}
        onChange={(stone) => (brush.value = stone)}
      />
      <Choice
        label={t('study.toMove')}
        value={toMove}
        choices={STONES}
        describe={describe}
        onChange={(stone) => study.setToMove(stone)}
      />
      <BoardOptions rules={rules} onChange={(change) => study.changeRules(change)} />
      <Button icon={Eraser} label={t('practice.clear')} onClick={() => study.clearBoard()} />
    </div>
  );
}
