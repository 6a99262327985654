import type { VNode } from 'preact';
import type { LinesLook } from '#shared/lines/preferences';
import type { LinesTypes } from '#shared/lines/rules/position';
import { Choice, Switch } from '../../ui/fields';
import { useHost } from '../common/host';
import type { OptionsProps } from '../contract';

export function LinesOptions({ rules, onChange }: OptionsProps<LinesTypes>): VNode {
  const { appearance, settings, t } = useHost();
  const look = appearance.look.value.ofGames.lines as LinesLook;
  return (
    <>
      <Choice
        label={t('lines.option.colors')}
        note={t('lines.option.colorsNote')}
        value={rules.colors}
        choices={[5, 6, 7, 8]}
        describe={String}
        onChange={(colors) => onChange({ ...rules, colors })}
      />
      <Choice
        label={t('lines.option.startBalls')}
        value={rules.startBalls}
        choices={[3, 5]}
        describe={String}
        onChange={(startBalls) => onChange({ ...rules, startBalls })}
      />
      <Switch
        label={t('lines.option.markers')}
        value={rules.markers}
        onChange={(markers) => onChange({ ...rules, markers })}
      />
      <Switch
        label={t('lines.option.fixedColors')}
        note={t('lines.option.fixedColorsNote')}
        value={look.fixedColors}
        onChange={(fixedColors) => settings.changeOfGame('lines', { look: { ...look, fixedColors } })}
      />
    </>
  );
}
