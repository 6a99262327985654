import {
  Flag,
  Hourglass,
  Leaf,
  Paintbrush,
  Shovel,
  Swords,
  Waves,
  Zap,
  type LucideIcon,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { MODE_NAMES, type ModeName } from '#shared/blocks/rules/modes';
import { useHost } from '../../common/host';
import { tileColor } from '../view/tiles';

/** Each mode's icon, and the kind of tile that it stands on. */
const EMBLEMS: Record<ModeName, readonly [LucideIcon, number]> = {
  marathon: [Flag, 3],
  sprint: [Zap, 1],
  ultra: [Hourglass, 4],
  dig: [Shovel, 2],
  survival: [Waves, 7],
  zen: [Leaf, 5],
  practice: [Paintbrush, 8],
  versus: [Swords, 6],
};

/** No card is chosen under a rule set that has no modes. */
export function ModeCards({
  value,
  onChange,
}: {
  value: ModeName | null;
  onChange: (mode: ModeName) => void;
}): VNode {
  const { appearance, t } = useHost();
  const id = useId();
  return (
    <div class="mode-cards" role="radiogroup" aria-label={t('options.mode')}>
      {MODE_NAMES.map((mode) => {
        const [Icon, kind] = EMBLEMS[mode];
        const name = t('blocks.mode', { mode });
        return (
          <label key={mode}>
            <input
              type="radio"
              name={id}
              aria-label={name}
              aria-describedby={id + mode}
              checked={mode === value}
              onChange={() => onChange(mode)}
            />
            <span class="emblem" style={{ '--tile': tileColor(appearance.look.value, kind) }}>
              <Icon aria-hidden />
            </span>
            <strong>{name}</strong>
            <span class="note" id={id + mode}>
              {t('blocks.modeNote', { mode })}
            </span>
          </label>
        );
      })}
    </div>
  );
}
