import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import type { MessageKey } from '#shared/text/phrase';
import type { SettingsPage } from '../../games/contract';
import { Segments } from '../../ui/fields';
import { Page } from '../common/page';
import type { Route } from '../navigation';
import { useServices } from '../services';
import { GeneralSettings } from './general-settings';

const GENERAL: SettingsPage = { title: 'settings.general', Page: GeneralSettings };

interface Props {
  game?: GameId | undefined;
  /** The title of the page to open on, if not the game's first. */
  page?: MessageKey;
  back: Route;
}

export function SettingsScreen({ game, page: wanted, back }: Props): VNode {
  const { games, t } = useServices();
  const pages = [GENERAL, ...Object.values(games).flatMap((ui) => ui.settingsPages ?? [])];
  const first = game ? games[game].settingsPages?.find(({ isForExperts }) => !isForExperts) : null;
  const [page, setPage] = useState(pages.find(({ title }) => title === wanted) ?? first ?? GENERAL);
  return (
    <Page class="steady" title={t('settings.title')} back={back}>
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
