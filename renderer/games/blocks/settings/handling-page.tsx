import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { HANDLING_PRESETS } from '#shared/blocks/preferences';
import type { Handling } from '#shared/blocks/rules/rules';
import { Choice, Slider, Switch } from '../../../ui/fields';
import { useHost } from '../../common/host';
import { changePreferences, preferencesOf } from '../preferences';
import { TrialWell } from './trial-well';

type Preset = keyof typeof HANDLING_PRESETS;
const PRESETS = Object.keys(HANDLING_PRESETS) as Preset[];
const LONGEST_MS = { das: 400, arr: 100, dcd: 200, guard: 300 } as const;
/** One step past the highest factor stands for instant, which is stored as 0. */
const INSTANT_STEP = 61;

export function HandlingPage(): VNode {
  const { settings, t } = useHost();
  const [owner, setOwner] = useState<'handling' | 'secondHandling'>('handling');
  const handling = preferencesOf(settings)[owner];
  const change = (values: Partial<Handling>): void =>
    changePreferences(settings, { [owner]: { ...handling, ...values } });
  const preset = PRESETS.find((name) =>
    Object.entries(HANDLING_PRESETS[name]).every(([field, value]) => Reflect.get(handling, field) === value),
  );
  const milliseconds = (field: keyof typeof LONGEST_MS): VNode => (
    <Slider
      label={t(`handling.${field}`)}
      note={t(`handling.${field}Note`)}
      value={handling[field]}
      min={0}
      max={LONGEST_MS[field]}
      unit={t('handling.ms')}
      onChange={(value) => change({ [field]: value })}
    />
  );
  return (
    <div class="with-trial">
      <section class="panel">
        <Choice<Preset | undefined>
          label={t('handling.preset')}
          note={t('handling.presetNote')}
          value={preset}
          choices={PRESETS}
          describe={(name = 'standard') => t('handling.presetName', { name })}
          onChange={(name = 'standard') => change(HANDLING_PRESETS[name])}
        />
        {milliseconds('das')}
        {milliseconds('arr')}
        {milliseconds('dcd')}
        <Slider
          label={t('handling.sdf')}
          note={t('handling.sdfNote')}
          value={handling.sdf || INSTANT_STEP}
          min={1}
          max={INSTANT_STEP}
          describe={(step) => t('handling.sdfValue', { sdf: step % INSTANT_STEP })}
          onChange={(step) => change({ sdf: step % INSTANT_STEP })}
        />
        {milliseconds('guard')}
        <Switch
          label={t('handling.irs')}
          note={t('handling.irsNote')}
          value={handling.irs}
          onChange={(irs) => change({ irs })}
        />
        <Switch
          label={t('handling.ihs')}
          note={t('handling.ihsNote')}
          value={handling.ihs}
          onChange={(ihs) => change({ ihs })}
        />
        <Choice
          label={t('handling.owner')}

          value={owner}
          choices={['handling', 'secondHandling'] as const}
          describe={(name) => t(name === 'handling' ? 'handling.ownerYou' : 'handling.ownerSecond')}
          onChange={setOwner}
        />
        <Choice
          label={t('handling.rates')}
          note={t('handling.ratesNote')}
          value={String(preferencesOf(settings).showsRates ?? 'auto')}
          choices={['auto', 'true', 'false']}
          describe={(shows) => t('blocks.figure.when', { shows })}
          onChange={(shows) =>
            changePreferences(
              settings,
              shows === 'auto'
                ? { showsRates: undefined, showsPlainRates: false }
                : { showsRates: shows === 'true' },
            )
          }
        />
        {preferencesOf(settings).showsRates && (
          <Switch
            label={t('blocks.figure.plainToo')}
            value={preferencesOf(settings).showsPlainRates}
            onChange={(showsPlainRates) => changePreferences(settings, { showsPlainRates })}
          />
        )}
      </section>
      <TrialWell handling={handling} />
    </div>
  );
}
