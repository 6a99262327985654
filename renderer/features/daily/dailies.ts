import type { GameId } from '#shared/core/game';
import type { Entry } from '#shared/core/summary';
import { titleOf } from '#shared/games';
import { phrase, type Phrase } from '#shared/text/phrase';
import { DAILY_GAMES, dayOf, resultOf } from '#shared/training/daily';
import { dailyId } from '#shared/training/log';
import type { DailyResult, Progress } from '#shared/training/progress';
import type { Route } from '../navigation';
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
  const result = resultOf(progress, game, day);
  const unfinished = result
    ? undefined
    : matches.unfinished.value.find((entry) => entry.game === game && entry.daily === day);
  return {
    result,
    unfinished,
    isUsed: result !== undefined || progress.begunDailies.includes(dailyId(day, game)),
  };
}

/** Starts or continues a challenge. Without `pastDay` it is that of the day on which it is called, even just after midnight. */
export async function playDaily(
  deps: Dependencies,
  game: GameId,
  pastDay?: string,
  back?: Route,
): Promise<void> {
  const day = pastDay ?? dayOf(new Date());
  const { unfinished, isUsed } = dailyState(deps, game, day);
  if (unfinished) return deps.matches.continue(unfinished);
  const record = deps.newGames.daily(game, day, !isUsed);
  const meta = { ...record.meta, ...(pastDay && !isUsed && { late: true }) };
  deps.matches.start({ ...record, meta }, 'new', back);
}

export function describeResult({ text, assisted }: DailyResult): Phrase {
  return phrase('daily.result', { result: text, assisted });
}

/** One line for each game that has a result on a day, with its medal. */
export function describeDay(progress: Pick<Progress, 'dailies'>, day: string): Phrase[] {
  return DAILY_GAMES.flatMap((game) => {
    const result = resultOf(progress, game, day);
    if (!result) return [];
    const medal = result.grade?.medal ?? 'none';
    return phrase('daily.line', { game: titleOf(game), result: describeResult(result), medal });
  });
}
