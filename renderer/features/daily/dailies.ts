import type { GameId } from '#shared/core/game';
import type { Entry } from '#shared/core/summary';
import { dayOf } from '#shared/training/daily';
import { dailyId } from '#shared/training/log';
import type { DailyResult } from '#shared/training/progress';
import type { Matches } from '../play/matches';
import type { NewGames } from '../play/new-games';
import type { TrainingStore } from '../training/training-store';

interface Dependencies {
  matches: Pick<Matches, 'unfinished' | 'continue' | 'start'>;
  newGames: Pick<NewGames, 'daily'>;
  training: Pick<TrainingStore, 'progress'>;
}

export interface DailyState {
  result: DailyResult | undefined;
  unfinished: Entry | undefined;
  /** The first try has been begun. It stays used if its game is deleted. */
  isUsed: boolean;
}

export function dailyState(
  { matches, training: { progress } }: Dependencies,
  game: GameId,
  day: string,
): DailyState {
  const results: Partial<Record<GameId, DailyResult>> = progress.dailies[day] ?? {};
  const result = results[game];
  const unfinished = result
    ? undefined
    : matches.unfinished.value.find((entry) => entry.game === game && entry.daily === day);
  return {
    result,
    unfinished,
    isUsed: result !== undefined || progress.begunDailies.includes(dailyId(day, game)),
  };
}

/** Starts or continues the challenge of the day on which it is called, whichever day the screen shows. */
export async function playDaily(deps: Dependencies, game: GameId): Promise<void> {
  const day = dayOf(new Date());
  const { unfinished, isUsed } = dailyState(deps, game, day);
  if (unfinished) await deps.matches.continue(unfinished);
  else deps.matches.start(deps.newGames.daily(game, day, !isUsed), 'new');
}
