// The daily challenge. It is derived from the date alone, so a change here must not alter any past day's
// challenge.
import type { GameId } from '../core/game';
import { createRandom, nextWord } from '../core/random';
import type { Challenge, DailyRules } from '../game-module';
import { GAME_IDS, MODULES } from '../games';
import type { DailyResult, Progress } from './progress';

export const DAILY_GAMES: readonly GameId[] = GAME_IDS.filter((game) => MODULES[game].daily);

export function dailyRulesOf(game: GameId): DailyRules {
  const { daily } = MODULES[game];
  if (!daily) throw new Error(`${game} has no daily challenge.`);
  return daily;
}

/** The local calendar day, such as 2026-12-25. */
export function dayOf(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

export function challengeOf(game: GameId, day: string): Challenge {
  const random = createRandom(Number(day.replaceAll('-', '')), game.charCodeAt(0));
  const seed = nextWord(random);
  return { choice: {}, moves: [], ...MODULES[game].daily?.draw(random), seed };
}

export function resultOf(
  { dailies }: Pick<Progress, 'dailies'>,
  game: GameId,
  day: string,
): DailyResult | undefined {
  return Object.hasOwn(dailies, day) ? dailies[day][game] : undefined;
}

export function keepsStreak({ dailies }: Pick<Progress, 'dailies'>, day: string): boolean {
  return Object.hasOwn(dailies, day) && Object.values(dailies[day]).some(({ late }) => !late);
}

/**
 * The number of consecutive days with a result in any game that was begun on its day. Not having played yet today does
 * not end a streak.
 */
export function streakOf(progress: Pick<Progress, 'dailies'>, today: Date): number {
  const hasResult = (daysAgo: number): boolean =>
    keepsStreak(progress, dayOf(new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo)));
  const first = hasResult(0) ? 0 : 1;
  let last = first;
  while (hasResult(last)) last++;
  return last - first;
}
