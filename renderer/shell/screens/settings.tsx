import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { MAX_NAME_LENGTH } from '#shared/core/meta';
import type { SettingsPage } from '../../games/contract';
import { GAME_UIS } from '../../games/registry';
import { Choice, Segments, Switch, TextField } from '../controls/fields';
import { Page } from '../controls/page';
import type { Route } from '../navigation';
import { changeSettings, settings, t } from '../preferences';

function General(): VNode {
  const { name, theme, sound, resultsInWindow } = settings.value;
  return (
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
      <Switch
        label={t('settings.resultsInWindow')}
        note={t('settings.resultsInWindowNote')}
        value={resultsInWindow}
        onChange={(value) => changeSettings({ resultsInWindow: value })}
      />
    </section>
  );
}

const GENERAL: SettingsPage = { title: 'settings.general', Page: General };

export function SettingsScreen({ game, back }: { game: GameId | undefined; back: Route }): VNode {
  const pages = [GENERAL, ...Object.values(GAME_UIS).flatMap((ui) => ui.settingsPages ?? [])];
  const [page, setPage] = useState((game && GAME_UIS[game].settingsPages?.[0]) ?? GENERAL);
  return (
    <Page title={t('settings.title')} back={back}>
      <Segments
        label={t('settings.title')}
        value={page}
        choices={pages}
        describe={({ title }) => t(title)}
        onChange={setPage}
      />
      <page.Page />
    </Page>
  );
}
