import type { VNode } from 'preact';
import { MAX_NAME_LENGTH } from '#shared/core/meta';
import { useListener } from '../../input/use-listener';
import { Choice, Switch, TextField } from '../controls/fields';
import { TopBar } from '../controls/top-bar';
import { go, type Route } from '../navigation';
import { changeSettings, settings, t } from '../preferences';

export function SettingsScreen({ back }: { back: Route }): VNode {
  const { name, theme, sound } = settings.value;
  useListener('keydown', ({ key }) => {
    if (key === 'Escape') go(back);
  });
  return (
    <main class="screen">
      <TopBar title={t('settings.title')} back={back} />
      <div class="page">
        <section class="panel">
          <TextField
            label={t('settings.name')}
            note={t('settings.nameNote')}
            value={name}
            placeholder={t('scores.defaultName')}
            maxLength={MAX_NAME_LENGTH}
            onChange={(value) => changeSettings({ name: value })}
          />
          <Choice
            label={t('settings.theme')}
            value={theme}
            choices={['system', 'ink', 'paper'] as const}
            describe={(choice) => t('settings.themeName', { theme: choice })}
            onChange={(value) => changeSettings({ theme: value })}
          />
          <Switch
            label={t('settings.sound')}
            value={sound}
            onChange={(value) => changeSettings({ sound: value })}
          />
        </section>
      </div>
    </main>
  );
}
