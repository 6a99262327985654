import './options.css';
import { ChevronDown, SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { customOf, isCustom } from '#shared/blocks/rules/custom';
import { customKey, describeChanges } from '#shared/blocks/rules/custom-key';
import { highestStartLevel } from '#shared/blocks/rules/levels';
import { MODES } from '#shared/blocks/rules/modes';
import { DEFAULT_RULE_NAME, PRESETS, RULE_NAMES } from '#shared/blocks/rules/presets';
import { goalsOf, specOf } from '#shared/blocks/rules/rules';
import type { BlocksTypes } from '#shared/blocks/rules/well';
import { Button } from '../../../ui/buttons';
import { Choice, Slider } from '../../../ui/fields';
import { useHost } from '../../common/host';
import type { GameOptions, OptionsProps } from '../../contract';
import { CustomPage } from '../custom/page';
import { PieceColors } from '../settings/look-page';
import { ModeCards } from './mode-cards';
import { VersusOptions } from './versus-options';

export function BlocksOptions({ rules, onChange }: OptionsProps<BlocksTypes>): VNode {
  const { t } = useHost();
  const [page, setPage] = useState<'first' | 'custom' | 'returned'>('first');
  const { name, mode, goal, level, opponent } = rules;
  const [showsRules, setShowsRules] = useState(name !== DEFAULT_RULE_NAME || isCustom(rules));
  const { hasModes } = PRESETS[name];
  const custom = customOf(rules);
  const standard = {
    name,
    mode,
    goal,
    level,
    ...(opponent && { opponent: { level: opponent.level, speed: opponent.speed, wins: opponent.wins } }),
  };
  const change = (changed: GameOptions): void => onChange({ ...standard, ...custom, ...changed });
  const goals = goalsOf(rules);
  const spec = specOf({ name });
  const changes = describeChanges(customKey(rules)).map((part) => t(part));
  if (page === 'custom')
    return (
      <CustomPage
        rules={rules}
        onChange={(other) => onChange({ ...standard, ...other })}
        onBack={() => setPage('returned')}
      />
    );
  return (
    <>
      <ModeCards
        value={hasModes ? mode : null}
        onChange={(other) => onChange({ name: hasModes ? name : DEFAULT_RULE_NAME, mode: other, ...custom })}
      />
      {opponent && <VersusOptions opponent={opponent} onChange={(other) => change({ opponent: other })} />}
      {goals.length > 0 && (
        <Choice
          label={t('blocks.option.goal')}
          value={goal}
          choices={goals.toSorted((a, b) => (a || Infinity) - (b || Infinity))}
          describe={(other) => t('blocks.goal', { goal: other })}
          onChange={(other) => change({ goal: other })}
        />
      )}
      {spec.levels.maxStart > spec.levels.first && MODES[mode].gravity === 'rising' && (
        <Slider
          label={t('blocks.option.level')}
          value={level}
          min={spec.levels.first}
          max={highestStartLevel(spec)}
          describe={String}
          onChange={(other) => change({ level: other })}
        />
      )}
      <details
        class="more-rules"
        open={showsRules}
        onToggle={({ currentTarget }) => setShowsRules(currentTarget.open)}
      >
        <summary>
          {t('blocks.option.more')}
          <span class="note">{t('blocks.rules', { name })}</span>
          <ChevronDown aria-hidden />
        </summary>
        <Choice
          label={t('options.rules')}
          note={t('blocks.rulesNote', { name })}
          value={name}
          choices={RULE_NAMES}
          describe={(other) => t('blocks.rules', { name: other })}
          onChange={(other) => onChange({ name: other })}
        />
        <PieceColors />
        {hasModes && (
          <div class="field custom-entry">
            <p class="note">
              {isCustom(rules) && t('blocks.custom.summary', { changes: changes.join(' · ') })}
            </p>
            <Button
              icon={SlidersHorizontal}
              label={t('blocks.custom.title')}
              autofocus={page === 'returned'}
              onClick={() => setPage('custom')}
            />
          </div>
        )}
      </details>
    </>
  );
}
