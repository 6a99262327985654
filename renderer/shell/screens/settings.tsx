import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { defaultSettings } from '#shared/settings';
import { type MessageKey, phrase } from '#shared/text/phrase';
import type { SettingsPage } from '../../games/contract';
import { GAME_UIS } from '../../games/registry';
import { Button } from '../controls/buttons';
import { Segments } from '../controls/fields';
import { Page } from '../controls/page';
import type { Route } from '../navigation';
import { changeSettings, settings, t } from '../preferences';
import { offerUndo } from '../toasts';
import { GeneralSettings } from './general-settings';

const GENERAL: SettingsPage = { title: 'settings.general', Page: GeneralSettings };

/** The player's name and what they have learned are no settings to lose. */
function reset(): void {
  const before = settings.value;
  changeSettings({ ...defaultSettings(), name: before.name, learned: before.learned });
  offerUndo(phrase('settings.wasReset'), () => changeSettings(before));
}

interface Props {
  game?: GameId | undefined;
  /** The title of the page to open on, if not the game's first. */
  page?: MessageKey;
  back: Route;
}

export function SettingsScreen({ game, page: wanted, back }: Props): VNode {
  const pages = [GENERAL, ...Object.values(GAME_UIS).flatMap((ui) => ui.settingsPages ?? [])];
  const [page, setPage] = useState(
    pages.find(({ title }) => title === wanted) ?? (game && GAME_UIS[game].settingsPages?.[0]) ?? GENERAL,
  );
  return (
    <Page
      title={t('settings.title')}
      back={back}
      actions={<Button icon={RotateCcw} label={t('settings.reset')} onClick={reset} />}
    >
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
