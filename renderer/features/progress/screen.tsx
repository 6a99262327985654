import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sameLeaderboard, type GameId, type LeaderboardKey } from '#shared/core/game';
import { GAMES, MODULES, titleOf } from '#shared/games';
import type { Reply } from '#shared/ipc';
import { formatDuration } from '#shared/text/duration';
import { Select } from '../../ui/fields';
import { GameTabs, Page } from '../common/page';
import { NothingYet } from '../common/play-prompt';
import type { Route } from '../navigation';
import { useServices } from '../services';
import { Habits } from './habits';
import { Measures } from './measures';
import { Milestones } from './milestones';

export function ProgressScreen({ game: firstGame, back }: { game?: GameId | undefined; back: Route }): VNode {
  const { library, locale, main, scores, t } = useServices();
  const [asked, setAsked] = useState<{ game: GameId; subject?: LeaderboardKey }>({
    game: firstGame ?? scores.lastPlayedGame,
  });
  const [shown, setShown] = useState<(Reply<'statistics'> & { game: GameId }) | null>(null);
  useEffect(
    () =>
      void main.ask('statistics', asked).then((statistics) => setShown({ ...statistics, game: asked.game })),
    [asked, library.revision.value],
  );
  const hasPlayed = shown && (shown.subject !== null || shown.habits.length + shown.unreviewed > 0);
  return (
    <Page class="progress-page steady" title={t('progress.title')} back={back}>
      <GameTabs game={asked.game} onChange={(game) => setAsked({ game })} />
      {!shown && <p class="note loading">{t('library.reading')}</p>}
      {shown && !hasPlayed && (
        <NothingYet
          game={shown.game}
          title={t('statistics.emptyTitle')}
          text={t('statistics.emptyText', { game: t(titleOf(shown.game)) })}
        />
      )}
      {hasPlayed && !shown.subject && (
        <p class="note">{t('statistics.emptyText', { game: t(titleOf(shown.game)) })}</p>
      )}
      {shown?.subject && (
        <>
          <div class="progress-head">
            <Select
              label={t('scores.tables')}
              value={
                shown.subjects.find((subject) => sameLeaderboard(subject, shown.subject ?? {})) ??
                shown.subject
              }
              choices={shown.subjects}
              describe={(subject) => locale.join(GAMES[shown.game].describeLeaderboard(subject))}
              onChange={(subject) => setAsked({ game: shown.game, subject })}
            />
            <p class="note">
              {t('statistics.totals', { count: shown.games, time: formatDuration(shown.ms) })}
              {shown.attempts > shown.games && ` · ${t('statistics.attempts', { count: shown.attempts })}`}
            </p>
          </div>
          <Measures game={shown.game} statistics={shown} />
        </>
      )}
      {shown && (
        <div class="progress-lists">
          {hasPlayed && MODULES[shown.game].review && (
            <Habits {...shown} back={{ screen: 'progress', game: shown.game, back }} />
          )}
          <Milestones game={shown.game} />
        </div>
      )}
    </Page>
  );
}
