import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { computerOf } from '#shared/core/meta';
import { gomoku } from '#shared/gomoku/rules/game';
import { OPENINGS } from '#shared/gomoku/rules/openings/table';
import type { GomokuTypes } from '#shared/gomoku/rules/position';
import { MAX_SIZE, MIN_SIZE, RULE_NAMES, type GomokuRules } from '#shared/gomoku/rules/rules';
import { Choice, Slider, Switch } from '../../ui/fields';
import { useHost } from '../common/host';
import { FIRST_LEVEL, LevelChoice } from '../common/level-choice';
import type { OptionsProps } from '../contract';
import { ClockChoice } from './clock-choice';
import { OpponentChoice } from './outside/opponent-choice';
import { changedRules, openingsFor } from './rule-choices';

function areUsual({ name, size, opening, clock }: GomokuRules): boolean {
  const usual = gomoku.readRules({});
  return name === usual.name && size === usual.size && opening === usual.opening && !clock;
}

export function BoardOptions({
  rules,
  onChange,
}: {
  rules: GomokuRules;
  onChange: (change: Partial<GomokuRules>) => void;
}): VNode {
  const { t } = useHost();
  return (
    <>
      <Choice
        label={t('options.rules')}
        note={t('gomoku.rulesNote', { name: rules.name })}
        value={rules.name}
        choices={RULE_NAMES}
        describe={(name) => t('gomoku.rules', { name })}
        onChange={(name) => onChange({ name })}
      />
      <Slider
        label={t('gomoku.option.size')}
        value={rules.size}
        min={MIN_SIZE}
        max={MAX_SIZE}
        step={OPENINGS[rules.opening].isTournament ? 2 : 1}
        describe={(size) => t('gomoku.size', { size })}
        onChange={(size) => onChange({ size })}
      />
    </>
  );
}

export function GomokuOptions({ rules, players, onChange }: OptionsProps<GomokuTypes>): VNode {
  const { t } = useHost();
  const computer = computerOf({ players });
  const [wasUnusual] = useState(() => !areUsual(rules));
  const { initialProgress, help } = OPENINGS[rules.opening];
  const change = (changed: Partial<GomokuRules>): void =>
    onChange({ ...changedRules(rules, changed), players });
  const seat = (
    computerSeat: number | null,
    engine = computer ? players[computer.seat] : { level: FIRST_LEVEL },
  ): void => onChange({ ...rules, players: [0, 1].map((index) => (index === computerSeat ? engine : {})) });
  return (
    <>
      <Choice
        label={t('gomoku.option.players')}
        value={computer?.seat ?? null}
        choices={[1, 0, null]}
        describe={(computerSeat) =>
          computerSeat === null
            ? t('gomoku.twoPlayers')
            : t('gomoku.seating', { computerSeat, choosesColors: initialProgress !== null })
        }
        onChange={(computerSeat) => seat(computerSeat)}
      />
      {computer && (
        <OpponentChoice rules={rules} players={players} onChange={onChange}>
          <LevelChoice
            note={t('gomoku.levelNote', { level: computer.level })}
            level={computer.level}
            onChange={(level) => seat(computer.seat, { level })}
          />
        </OpponentChoice>
      )}
      <details class="more-rules" open={wasUnusual}>
        <summary>
          {t('gomoku.moreRules')}
          <span class="note">{t('gomoku.moreRulesNote')}</span>
          <ChevronDown aria-hidden />
        </summary>
        <BoardOptions rules={rules} onChange={change} />
        <Choice
          label={t('gomoku.option.opening')}
          note={help ? t(help.text) : ''}
          value={rules.opening}
          choices={openingsFor(rules)}
          describe={(opening) => t(OPENINGS[opening].title)}
          onChange={(opening) => change({ opening })}
        />
        {rules.name === 'renju' && (
          <Switch
            label={t('gomoku.unmarkedFouls')}
            note={t('gomoku.unmarkedFoulsNote')}
            value={rules.unmarkedFouls === true}
            onChange={(isOn) => change({ unmarkedFouls: isOn || undefined })}
          />
        )}
        <ClockChoice clock={rules.clock} onChange={(clock) => change({ clock })} />
      </details>
    </>
  );
}
