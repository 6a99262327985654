import type { VNode } from 'preact';
import type { GomokuTypes } from '#shared/gomoku/position';
import { Choice } from '../../shell/controls/fields';
import { t } from '../../shell/preferences';
import type { OptionsProps } from '../contract';

export function GomokuOptions({ rules, onChange }: OptionsProps<GomokuTypes>): VNode {
  return (
    <Choice
      label={t('gomoku.option.size')}
      value={rules.size}
      choices={[9, 13, 15, 19, 22]}
      describe={(size) => t('gomoku.size', { size })}
      onChange={(size) => onChange({ ...rules, size })}
    />
  );
}
