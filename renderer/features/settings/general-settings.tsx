import { RotateCcw, UserPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '#shared/core/meta';
import { GAME_IDS } from '#shared/games';
import { AID_CHOICES, defaultSettings, PALETTES, type Settings } from '#shared/settings';
import { phrase, type MessageKey } from '#shared/text/phrase';
import { LANGUAGE_NAMES, LANGUAGES } from '#shared/text/translator';
import { Button } from '../../ui/buttons';
import { Choice, Dropdown, Slider, Switch, TextField } from '../../ui/fields';
import { StillPicture } from '../../ui/stage-host';
import { ColorChoice } from '../profiles/controls';
import { useServices } from '../services';

type Bind = <Name extends keyof Settings>(
  name: Name,
  label: MessageKey,
) => { label: string; value: Settings[Name]; onChange: (value: Settings[Name]) => void };

/** Returns a function that gives the props that tie a field to a setting. */
function useBinding(): Bind {
  const { settings, t } = useServices();
  return (name, label) => ({
    label: t(label),
    value: settings.value[name],
    onChange: (value) => settings.change({ [name]: value }),
  });
}

function Basics(): VNode {
  const { locale, modals, profiles, settings, t } = useServices();
  const bound = useBinding();
  return (
    <section class="panel">
      <Dropdown<Settings['language']>
        label={t('settings.language')}
        value={locale.override.value ?? settings.value.language}
        choices={['system', ...LANGUAGES]}
        describe={(choice) => (choice === 'system' ? t('settings.system') : LANGUAGE_NAMES[choice])}
        onChange={(language) => {
          settings.change({ language });
          locale.override.value = undefined;
        }}
      />
      <TextField
        {...bound('name', 'settings.name')}
        note={t(
          profiles.isTaken(settings.value.name, settings.profile) ? 'profiles.taken' : 'settings.nameNote',
        )}
        placeholder={t('scores.defaultName')}
        maxLength={MAX_NAME_LENGTH}
      />
      {profiles.areSeveral && (
        <ColorChoice value={settings.value.color} onChange={(color) => settings.change({ color })} />
      )}
      <div class="actions profile-actions">
        <Button
          icon={UserPlus}
          label={t('profiles.add')}
          onClick={() => modals.open({ kind: 'newProfile' })}
        />
        {profiles.canRemove && (
          <Button label={t('profiles.remove')} onClick={() => void profiles.removeActive()} />
        )}
      </div>
      <Switch
        {...bound('resultsInWindow', 'settings.resultsInWindow')}
        note={t('settings.resultsInWindowNote')}
      />
      <Switch {...bound('backgroundReviews', 'settings.backgroundReviews')} />
    </section>
  );
}

function Sound(): VNode {
  const { sound, t } = useServices();
  const bound = useBinding();
  const volume = {
    min: 0,
    max: 100,
    describe: (value: number) => t('settings.volumeValue', { volume: value }),
  };
  return (
    <section class="panel">
      <Switch {...bound('sound', 'settings.sound')} />
      <Slider
        {...bound('effectsVolume', 'settings.effectsVolume')}
        {...volume}
        onSettled={() => sound.play('rise')}
      />
      <Slider {...bound('musicVolume', 'settings.musicVolume')} {...volume} />
    </section>
  );
}

/** Every game under the chosen look. */
function Preview(): VNode {
  const { games } = useServices();
  const scenes = useMemo(() => GAME_IDS.map((game) => games[game].picture()), []);
  return (
    <div class="look-preview">
      {scenes.map((scene, index) => (
        <StillPicture key={index} scene={scene} />
      ))}
    </div>
  );
}

function Looks(): VNode {
  const { t } = useServices();
  const bound = useBinding();
  const aid = { choices: AID_CHOICES, describe: (value: string) => t('settings.switchName', { value }) };
  return (
    <section class="panel" aria-label={t('settings.look')}>
      <Preview />
      <Choice
        {...bound('theme', 'settings.theme')}
        choices={['system', 'ink', 'paper'] as const}
        describe={(theme) => t('settings.themeName', { theme })}
      />
      <Choice<Settings['contrast']> {...bound('contrast', 'settings.contrast')} {...aid} />
      <Choice<Settings['reducedMotion']> {...bound('reducedMotion', 'settings.motion')} {...aid} />
      <Dropdown
        {...bound('palette', 'settings.palette')}
        choices={PALETTES}
        describe={(palette) => t('settings.paletteName', { palette })}
      />
      <Switch {...bound('glyphs', 'settings.glyphs')} note={t('settings.glyphsNote')} />
    </section>
  );
}

function Data(): VNode {
  const { runCommand, t } = useServices();
  return (
    <section class="panel" aria-label={t('settings.data')}>
      <p class="note">{t('data.note')}</p>
      <div class="actions">
        {(['backUp', 'restore', 'exportScores'] as const).map((command) => (
          <Button key={command} label={t(`data.${command}`)} onClick={() => runCommand(command)} />
        ))}
      </div>
    </section>
  );
}

export function GeneralSettings(): VNode {
  const { settings, toasts, t } = useServices();
  // The player's name and colour and what they have learned are not reset.
  const reset = (): void => {
    const before = settings.value;
    const { name, color, learned } = before;
    settings.change({ ...defaultSettings(), name, color, learned });
    toasts.offerUndo(phrase('settings.wasReset'), () => settings.change(before));
  };
  return (
    <div class="columns general">
      <div>
        <Basics />
        <Sound />
        <Data />
      </div>
      <div>
        <Looks />
        <Button quiet icon={RotateCcw} label={t('settings.reset')} onClick={reset} />
      </div>
    </div>
  );
}
