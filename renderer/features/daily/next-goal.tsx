import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Match } from '#shared/play/match';
import { dailyRulesOf } from '#shared/training/daily';
import { medalAfter, medalOf } from '#shared/training/medals';
import { ignoreAbort } from '../../platform/abort';
import { MedalIcon } from '../../ui/medal';
import { useMatchState } from '../../ui/use-match';
import { useServices } from '../services';

/** What the next medal asks for, while a day's challenge is being played. */
export function NextGoal({ match, day }: { match: Match; day: string }): VNode | null {
  const { dailyMedals, t } = useServices();
  const { game, session } = match;
  const state = useMatchState(match);
  useEffect(() => {
    const controller = new AbortController();
    dailyMedals.settle(game.id, day, controller.signal).catch(ignoreAbort);
    return () => controller.abort();
  }, [match]);
  const target = dailyMedals.targetOf(game.id, day);
  if (target === undefined) return null;
  const goals = dailyRulesOf(game.id).goals(target);
  const medal = medalAfter(medalOf(goals, game.describeResult(state, session.meta)));
  return (
    <strong class="next-goal">
      <MedalIcon medal={medal ?? 'gold'} />
      {medal
        ? t('daily.goal.next', { medal, goal: goals[medal].text })
        : t('daily.medalWon', { medal: 'gold' })}
    </strong>
  );
}
