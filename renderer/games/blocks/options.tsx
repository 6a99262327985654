import type { VNode } from 'preact';
import { firstLevel, GOALS, MODES, RULE_NAMES } from '#shared/blocks/rules';
import type { BlocksTypes } from '#shared/blocks/well';
import { Choice, Slider } from '../../shell/controls/fields';
import { t } from '../../shell/preferences';
import type { OptionsProps } from '../contract';

const HIGHEST_START_LEVEL = 19;

export function BlocksOptions({ rules, onChange }: OptionsProps<BlocksTypes>): VNode {
  const { name, mode, goal, level } = rules;
  const isModern = name === 'modern';
  const goals = isModern ? GOALS[mode] : undefined;
  return (
    <>
      <Choice
        label={t('options.rules')}
        note={t('blocks.rulesNote', { name })}
        value={name}
        choices={RULE_NAMES}
        describe={(other) => t('blocks.rules', { name: other })}
        onChange={(other) => onChange({ name: other })}
      />
      {isModern && (
        <Choice
          label={t('blocks.option.mode')}
          note={t('blocks.modeNote', { mode })}
          value={mode}
          choices={MODES}
          describe={(other) => t('blocks.mode', { mode: other })}
          onChange={(other) => onChange({ name, mode: other })}
        />
      )}
      {goals && (
        <Choice
          label={t('blocks.option.goal')}
          value={goal}
          choices={goals.toSorted((a, b) => (a || Infinity) - (b || Infinity))}
          describe={(other) => t('blocks.goal', { goal: other })}
          onChange={(other) => onChange({ name, mode, level, goal: other })}
        />
      )}
      {(name === 'retro' || (isModern && mode === 'marathon')) && (
        <Slider
          label={t('blocks.option.level')}
          value={level}
          min={firstLevel(name)}
          max={HIGHEST_START_LEVEL}
          describe={String}
          onChange={(other) => onChange({ name, mode, goal, level: other })}
        />
      )}
    </>
  );
}
