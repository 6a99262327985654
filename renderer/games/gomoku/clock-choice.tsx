import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeClock, nearestClock, type TimeControl } from '#shared/gomoku/rules/clock';
import { Choice } from '../../ui/fields';
import { useHost } from '../common/host';

const PRESETS: readonly TimeControl[] = [
  { seconds: 60, increment: 2 },
  { seconds: 180, increment: 2 },
  { seconds: 600, increment: 5 },
  { seconds: 1800, increment: 10 },
];
/** What Other starts from in a game without clocks. */
const FIRST_OTHER: TimeControl = { seconds: 300, increment: 0 };

function NumberBox({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (value: number) => void;
}): VNode {
  return (
    <label>
      {label}
      <input
        type="number"
        min={0}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.valueAsNumber || 0)}
      />
    </label>
  );
}

/** A few usual time controls, and fields for any other. */
export function ClockChoice({
  clock,
  onChange,
}: {
  clock: TimeControl | null;
  onChange: (clock: TimeControl | null) => void;
}): VNode {
  const { t } = useHost();
  // The fields must stay while their numbers pass through a preset's.
  const [isOther, setIsOther] = useState(false);
  const preset = PRESETS.find(
    ({ seconds, increment }) => seconds === clock?.seconds && increment === clock.increment,
  );
  const chosen = clock && (isOther || !preset ? ('other' as const) : preset);
  const { seconds, increment } = clock ?? FIRST_OTHER;
  const minutes = Math.floor(seconds / 60);
  const change = (changed: Partial<TimeControl>): void => {
    setIsOther(true);
    onChange(nearestClock({ seconds, increment, ...changed }));
  };
  return (
    <>
      <Choice
        label={t('gomoku.option.clock')}
        value={chosen}
        choices={[null, ...PRESETS, 'other' as const]}
        describe={(choice) =>
          t(
            choice === null
              ? 'gomoku.noClock'
              : choice === 'other'
                ? 'gomoku.otherClock'
                : describeClock(choice),
          )
        }
        onChange={(choice) => {
          setIsOther(choice === 'other');
          onChange(choice === 'other' ? { seconds, increment } : choice);
        }}
      />
      {chosen === 'other' && (
        <div class="field other-clock" role="group" aria-label={t('gomoku.option.clock')}>
          <NumberBox
            label={t('gomoku.option.minutes')}
            value={minutes}
            onChange={(value) => change({ seconds: value * 60 + (seconds % 60) })}
          />
          <NumberBox
            label={t('gomoku.option.seconds')}
            value={seconds % 60}
            onChange={(value) => change({ seconds: minutes * 60 + value })}
          />
          <NumberBox
            label={t('gomoku.option.increment')}
            value={increment}
            onChange={(value) => change({ increment: value })}
          />
        </div>
      )}
    </>
  );
}
