import { Download, Gauge, Info, LibraryBig, Microscope, ScanSearch } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { markAssumed } from '#shared/core/game-info';
import { occasionOf } from '#shared/core/meta';
import { replay, type GameRecord } from '#shared/core/record';
import { GAMES, titleOf } from '#shared/games';
import { phrase } from '#shared/text/phrase';
import type { Locale } from '../../platform/locale';
import { Button } from '../../ui/buttons';
import { MoreMenu, type MenuItem } from '../../ui/menu';
import { TopBar } from '../../ui/top-bar';
import { GameChoice, useEncodingItems } from '../library/file-choices';
import { namesOwnRules, statedInfo } from '../library/info-text';
import type { ReplayRoute, ReplayView } from '../navigation';
import { useServices } from '../services';
import type { ReviewJob } from './review-job';

/** A game from elsewhere is titled by its players. */
function headingOf(locale: Locale, record: GameRecord): { title: string; subtitle: string } {
  const { meta } = record;
  const game = GAMES[record.game];
  const { event } = occasionOf(meta);
  const names = event ? (meta.players ?? []).flatMap(({ name }) => name ?? []) : [];
  const rules = markAssumed(
    game.describeLeaderboard(game.leaderboardKey(record.rules, meta)),
    meta.rulesAssumed,
  );
  const opening = game.describeOpening?.(replay(game, record)) ?? [];
  const table = locale.join([...(namesOwnRules(record.game, event) ? rules : []), ...opening]);
  const { result, day } = statedInfo(locale, record);
  return {
    title: names.join(' – ') || locale.t('replay.title', { game: locale.t(titleOf(record.game)) }),
    subtitle: [result, table, event, day].filter(Boolean).join(' · '),
  };
}

interface Props {
  route: ReplayRoute;
  job: ReviewJob;
  view: ReplayView;
  /** The route that leads back to this very moment. */
  here: () => ReplayRoute;
  /** Undefined where the game has no pace, or shows it already. */
  onShowPace: (() => void) | undefined;
}

export function ReplayBar({ route: { record, source, back }, job, view, here, onShowPace }: Props): VNode {
  const { games, locale, navigation, opener, toasts, runCommand, t } = useServices();
  const heading = useMemo(() => headingOf(locale, record), [record, locale.language.value]);
  const encodingItems = useEncodingItems(source, view);
  const addToLibrary = async (): Promise<void> => {
    await job.addToLibrary();
    toasts.remark(phrase('library.kept'));
  };
  const more: MenuItem[] = [];
  if (!job.key.value)
    more.push({ icon: LibraryBig, label: t('library.keep'), onClick: () => void addToLibrary() });
  if (GAMES[record.game].info)
    more.push({ icon: Info, label: t('info.title'), onClick: () => void opener.editShownInfo(here()) });
  more.push(...encodingItems, {
    icon: Download,
    label: t('menu.saveAs'),
    command: 'saveAs',
    onClick: () => runCommand('saveAs'),
  });
  return (
    <TopBar {...heading} back={navigation.backLink(back)}>
      {source && <GameChoice source={source} record={record} view={view} />}
      {games[record.game].Study && (
        <Button quiet icon={Microscope} label={t('study.open')} onClick={() => runCommand('study')} />
      )}
      {onShowPace && <Button quiet icon={Gauge} label={t('pace.title')} onClick={onShowPace} />}
      {!view.wantsReview && (
        <Button
          quiet
          primary={!view.wantsPace}
          icon={ScanSearch}
          label={t('review.title')}
          disabled={(job.progress.value !== null && !view.wantsPace) || record.moves.length === 0}
          onClick={() => runCommand('review')}
        />
      )}
      <MoreMenu items={more} />
    </TopBar>
  );
}
