import type { Match } from '#shared/play/match';
import { phrase, type Phrase } from '#shared/text/phrase';
import { dailyRulesOf } from '#shared/training/daily';
import { medalAfter, type Medal } from '#shared/training/medals';
import type { Platform } from '../../platform/platform';
import type { DailyMedals } from '../daily/medals';
import type { TrainingStore } from '../training/training-store';

/** A line for a game's results. Only a `medal` or a `milestone` is cause for celebration. */
export type Award = { text: Phrase } & ({ kind: 'medal'; medal: Medal } | { kind: 'milestone' | 'missed' });

interface Dependencies extends Pick<Platform, 'main'> {
  dailyMedals: DailyMedals;
  training: TrainingStore;
}

async function dailyAward(
  { dailyMedals, main, training }: Dependencies,
  { game: { id: game }, session, status }: Match,
  stop: AbortSignal,
): Promise<Award[]> {
  const day = session.meta.daily;
  if (!day) return [];
  // The reply that a game is stored can overtake the announcement of its result.
  training.load(await main.ask('readDailyResults', day));
  if (training.dailyResult(game, day)?.record !== status.stored?.key) return [];
  await dailyMedals.settle(game, day, stop);
  const grade = training.dailyResult(game, day)?.grade;
  if (!grade) return [];
  const { medal, target } = grade;
  const goals = dailyRulesOf(game).goals(target);
  const goal = goals[medalAfter(medal) ?? 'gold'].text;
  if (!medal) return [{ kind: 'missed', text: phrase('daily.award.none', { goal }) }];
  return [{ kind: 'medal', medal, text: phrase('daily.award', { medal, goal }) }];
}

/**
 * What a stored match has earned: the medal of a daily challenge, and new milestones. The engine may need a second to
 * set the day's target. It rejects when the signal aborts.
 */
export async function awardsOf(deps: Dependencies, match: Match, stop: AbortSignal): Promise<Award[]> {
  const { stored } = match.status;
  if (!stored) return [];
  const [daily, milestones] = await Promise.all([
    dailyAward(deps, match, stop),
    // Without a rank the library is still being read, and that may take long.
    stored.placing === 'later' ? [] : deps.main.ask('milestones', undefined),
  ]);
  stop.throwIfAborted();
  const fresh = milestones.filter(
    ({ earned }) => earned?.game === match.game.id && earned.key === stored.key,
  );
  return [
    ...daily,
    ...fresh.map(({ title }): Award => ({ kind: 'milestone', text: phrase('milestone.award', { title }) })),
  ];
}
