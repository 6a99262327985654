import { Copy, Flame, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { MODULES, titleOf } from '#shared/games';
import type { Translate } from '#shared/text/translator';
import { DAILY_GAMES, dayOf, streakOf } from '#shared/training/daily';
import type { DailyResult } from '#shared/training/progress';
import { Button } from '../../ui/buttons';
import { Page } from '../common/page';
import type { Route } from '../navigation';
import { useServices } from '../services';
import { dailyState, playDaily } from './dailies';
import { useToday } from './use-today';

function describeTry(t: Translate, { text, assisted }: DailyResult): string {
  return t('daily.result', { result: text, assisted });
}

/** It is left out if the game has been deleted. */
function ReplayButton({ game, gameKey }: { game: GameId; gameKey: string }): VNode | null {
  const { library, main, opener, t } = useServices();
  const [exists, setExists] = useState(false);
  useEffect(
    () => void main.ask('readGame', { game, key: gameKey }).then((record) => setExists(record !== null)),
    [gameKey, library.revision.value],
  );
  return exists ? (
    <Button label={t('daily.replay')} onClick={() => void opener.openStored(game, gameKey)} />
  ) : null;
}

function Challenge({ game, day }: { game: GameId; day: string }): VNode {
  const services = useServices();
  const { t } = services;
  const { result, unfinished, isUsed } = dailyState(services, game, day);
  const isOpen = !isUsed || unfinished !== undefined;
  const task = isOpen ? MODULES[game].daily?.task : 'daily.givenUp';
  const title = t(titleOf(game));
  const play = (): void => void playDaily(services, game);
  return (
    <section class="panel challenge" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p class={result ? 'best' : 'note'}>{result ? describeTry(t, result) : task && t(task)}</p>
      </div>
      {result && <ReplayButton game={game} gameKey={result.record} />}
      {isOpen ? (
        <Button
          primary
          icon={Play}
          label={t(unfinished ? 'action.continue' : 'action.play')}
          onClick={play}
        />
      ) : (
        <Button label={t('daily.again')} onClick={play} />
      )}
    </section>
  );
}

export function DailyScreen({ back }: { back: Route }): VNode {
  const { clipboard, locale, training, t } = useServices();
  const now = useToday();
  const day = dayOf(now);
  const tries: Partial<Record<string, DailyResult>> = training.progress.dailies[day] ?? {};
  const streak = t('daily.streak', { days: streakOf(training.progress, now) });
  const results = DAILY_GAMES.flatMap((game) =>
    tries[game] ? `${t(titleOf(game))}: ${describeTry(t, tries[game])}` : [],
  );
  const share = (): string => [t('daily.shareHead', { day }), ...results, streak].join('\n');
  return (
    <Page
      title={t('daily.title')}
      back={back}
      actions={
        <Button
          icon={Copy}
          label={t('daily.share')}
          disabled={results.length === 0}
          onClick={() => void clipboard.copy(share, 'daily.copied')}
        />
      }
    >
      <div class="library-head">
        <div>
          <h2>{locale.date(now.getTime())}</h2>
          <p class="note">{t('daily.note')}</p>
        </div>
        <p class="streak">
          <Flame aria-hidden />
          {streak}
        </p>
      </div>
      {DAILY_GAMES.map((game) => (
        <Challenge key={game} game={game} day={day} />
      ))}
    </Page>
  );
}
