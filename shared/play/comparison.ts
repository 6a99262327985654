// How a finished game compares with those before it.
import { isLowerBetter, sameLeaderboard } from '../core/game';
import { byDate, countedGames, type Entry } from '../core/summary';
import { MAX_LEVEL } from '../core/thinking';

/** Another level is suggested after a streak of these lengths only, so a player who declines is left in peace. */
const STREAKS_TO_SUGGEST = [3, 6, 12, 24];

export interface Comparison {
  /** The player's best earlier result in the same score table. */
  best: number | null;
  /** Whether anybody had a result in that table. */
  hasRivals: boolean;
  /** How many games in a row, up to this one, the player has ended in this way against this opponent. */
  streak: number;
}

/** `entries` are the stored games of every profile. */
export function compareWithEarlier(game: Entry, entries: readonly Entry[]): Comparison {
  const earlier = countedGames(entries)
    .filter((other) => other.game === game.game && byDate(other, game) < 0)
    .sort(byDate);
  const isAlike = ({ subject }: Entry): boolean => sameLeaderboard(subject, game.subject);
  const own = earlier.filter(({ profile }) => profile === game.profile);
  const values = own.filter(isAlike).flatMap(({ result }) => result?.value ?? []);
  values.sort((first, second) => first - second);
  // A daily challenge prescribes its opponent.
  const contests = own.filter(({ tally, daily }) => tally && !daily);
  const lastBreak = contests.findLastIndex((other) => !isAlike(other) || other.tally !== game.tally);
  return {
    best: game.result ? (values.at(isLowerBetter(game.result.unit) ? 0 : -1) ?? null) : null,
    hasRivals: earlier.some((other) => other.result && isAlike(other)),
    streak: game.tally && !game.daily ? contests.length - lastBreak : 0,
  };
}

/** The computer's level to try next, if a streak of wins or losses calls for another. */
export function suggestLevel(level: number, outcome: string | undefined, streak: number): number | null {
  if (!STREAKS_TO_SUGGEST.includes(streak)) return null;
  if (outcome === 'won' && level < MAX_LEVEL) return level + 1;
  return outcome === 'lost' && level > 1 ? level - 1 : null;
}
