import type { VNode } from 'preact';
import { GOALS, RULE_NAMES } from '#shared/blocks/rules';
import type { BlocksTypes } from '#shared/blocks/well';
import { Choice } from '../../shell/controls/fields';
import { t } from '../../shell/preferences';
import type { OptionsProps } from '../contract';

export function BlocksOptions({ rules, onChange }: OptionsProps<BlocksTypes>): VNode {
  const { name, mode, goal } = rules;
  const goals = name === 'modern' ? GOALS[mode] : undefined;
  return (
    <>
      <Choice
        label={t('options.rules')}
        note={t('blocks.rulesNote', { name })}
        value={name}
        choices={RULE_NAMES.filter((other) => other !== 'retro')}
        describe={(other) => t('blocks.rules', { name: other })}
        onChange={(other) => onChange({ name: other })}
      />
      {goals && (
        <Choice
          label={t('blocks.option.goal')}
          value={goal}
          choices={goals}
          describe={(other) => t('blocks.goal', { goal: other })}
          onChange={(other) => onChange({ name, mode, goal: other })}
        />
      )}
    </>
  );
}
