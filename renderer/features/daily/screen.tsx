import { Copy, Flame } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dateOf } from '#shared/training/calendar';
import { DAILY_GAMES, dayOf, keepsStreak, streakOf } from '#shared/training/daily';
import { ignoreAbort } from '../../platform/abort';
import { Button } from '../../ui/buttons';
import { Page } from '../common/page';
import type { PageRoute } from '../navigation';
import { useServices } from '../services';
import { Calendar } from './calendar';
import { Challenge } from './challenge';
import { describeDay } from './dailies';
import { useToday } from './use-today';

function Streak({ now }: { now: Date }): VNode {
  const { training, t } = useServices();
  const days = streakOf(training.progress, now);
  const state = keepsStreak(training.progress, dayOf(now)) ? 'kept' : days > 0 ? 'due' : 'none';
  return (
    <section class={`panel daily-streak ${state}`}>
      <Flame aria-hidden />
      <h2>{t('daily.streak', { days })}</h2>
      <p class="note">{t('daily.streakNote', { state })}</p>
    </section>
  );
}

export function DailyScreen(route: PageRoute): VNode {
  const { clipboard, dailyMedals, locale, training, t } = useServices();
  const now = useToday();
  const today = dayOf(now);
  const [pastDay, setPastDay] = useState(route.day === today ? undefined : route.day);
  const day = pastDay ?? today;
  const lines = describeDay(training.progress, day);
  useEffect(() => {
    const controller = new AbortController();
    dailyMedals.settleMonth(day, controller.signal).catch(ignoreAbort);
    return () => controller.abort();
  }, [day, lines.length]);
  const share = (): string => {
    const streak = pastDay ? [] : [t('daily.streak', { days: streakOf(training.progress, now) })];
    return [t('daily.shareHead', { day }), ...lines.map((line) => t(line)), ...streak].join('\n');
  };
  return (
    <Page
      class="daily-page"
      title={t('daily.title')}
      back={route.back}
      actions={
        lines.length > 0 && (
          <Button
            quiet
            icon={Copy}
            label={t('daily.share')}
            onClick={() => void clipboard.copy(share, 'daily.copied')}
          />
        )
      }
    >
      <div class="daily">
        <div class="challenges">
          <header>
            <h2>{pastDay ? locale.date(dateOf(day).getTime()) : t('daily.today')}</h2>
            <p class="note">{t(pastDay ? 'daily.pastNote' : 'daily.note')}</p>
          </header>
          {DAILY_GAMES.map((game) => (
            <Challenge key={game} game={game} day={day} route={{ ...route, day: pastDay }} />
          ))}
        </div>
        <div class="days">
          <Streak now={now} />
          <Calendar
            day={day}
            today={today}
            onSelect={(chosen) => setPastDay(chosen < today ? chosen : undefined)}
          />
        </div>
      </div>
    </Page>
  );
}
