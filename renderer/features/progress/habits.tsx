import { Minus, Play, TrendingDown, TrendingUp, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameId } from '#shared/core/game';
import type { Habit } from '#shared/library/habits';
import { planSession } from '#shared/training/plan';
import { Button } from '../../ui/buttons';
import type { Route } from '../navigation';
import { kindOf } from '../review/kinds';
import { useServices } from '../services';

const ICONS: Partial<Record<Habit['trend'], LucideIcon>> = {
  fading: TrendingDown,
  steady: Minus,
  growing: TrendingUp,
};

interface Props {
  game: GameId;
  habits: readonly Habit[];
  unreviewed: number;
  /** Where a practice session ends. */
  back: Route;
}

export function Habits({ game, habits, unreviewed, back }: Props): VNode {
  const { navigation, settings, training, t } = useServices();
  const exercises = planSession(
    game,
    habits.map(({ kind }) => kind),
    training.progress,
    new Date(),
  );
  return (
    <section class={`panel habits ${habits.length === 0 ? 'none-yet' : ''}`}>
      <header>
        <h2>{t('progress.habits')}</h2>
        {exercises.length > 0 && (
          <Button
            primary
            icon={Play}
            label={t('progress.practise')}
            onClick={() => navigation.go({ screen: 'exercises', exercises, back })}
          />
        )}
      </header>
      <ul>
        {habits.map(({ kind, recent, earlier, trend }) => {
          const [{ name, advice }, Icon] = [kindOf(game, kind), ICONS[trend]];
          return (
            <li key={kind}>
              <strong>{t(name)}</strong>
              <span class={`trend ${trend}`}>
                {Icon && <Icon aria-hidden />}
                {Icon && t('progress.trend', { trend })}
              </span>
              <span class="note">{t(advice)}</span>
              <span class="note rate">
                {t('progress.rate', { recent, earlier: earlier ?? 0, hasEarlier: earlier !== null })}
              </span>
            </li>
          );
        })}
      </ul>
      {unreviewed > 0 ? (
        <p class="note">
          {t(settings.value.backgroundReviews ? 'progress.reviewing' : 'progress.reviewsOff', {
            count: unreviewed,
          })}
        </p>
      ) : (
        habits.length === 0 && <p class="note">{t('progress.noHabits')}</p>
      )}
    </section>
  );
}
