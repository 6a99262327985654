// The words on a game's card.
import type { GameId, LeaderboardKey } from '#shared/core/game';
import { describeTally, describeValue, personalOutcomesOf, type ScoreTable } from '#shared/core/scores';
import { GAMES, MODULES } from '#shared/games';
import { phrase, type Phrase } from '#shared/text/phrase';
import { isDue } from '#shared/training/drills';
import type { Drill } from '#shared/training/progress';

/** Only what differs from the usual game is named, so a newcomer reads what the game is about instead. */
export function describeChoice(game: GameId, key: LeaderboardKey, usualKey: LeaderboardKey): Phrase[] {
  const parts = GAMES[game].describeLeaderboard(key);
  const usual = GAMES[game].describeLeaderboard(usualKey).map((part) => JSON.stringify(part));
  const chosen = parts.filter((part) => !usual.includes(JSON.stringify(part)));
  const { pitch } = MODULES[game];
  return chosen.length > 0 ? chosen : pitch ? [phrase(pitch)] : parts;
}

/** Among several profiles, another person's record bears their name, and the tally is the player's own. */
export function describeBest(
  game: GameId,
  table: ScoreTable | undefined,
  ownName: string | undefined,
): Phrase[] {
  const best = table?.entries.at(0);
  if (best) {
    const [result, { name }] = [describeValue(best), best];
    return [
      ownName && name !== ownName ? phrase('home.bestOf', { result, name }) : phrase('home.best', { result }),
    ];
  }
  const tally = ownName ? table?.players?.find(({ name }) => name === ownName)?.tally : table?.tally;
  if (!table || !tally) return [];
  const outcomes = GAMES[game].outcomes(table.subject);
  // Losses alone are no reason to come back.
  if (outcomes.includes('won') && !tally.won) return [];
  const shown = (ownName ? personalOutcomesOf(outcomes) : outcomes).filter((outcome) => tally[outcome] > 0);
  return describeTally(tally, shown);
}

/**
 * How many of some drills are due, and the commonest kind of mistake among those that has a name. Null if none is.
 * The names are an expert's words, so there is none until a drill has been tried, which explains them.
 */
export function duePractice(
  drills: readonly Drill[],
  now: Date,
): { count: number; kind: string | undefined } | null {
  const due = drills.filter((drill) => isDue(drill, now));
  const counts = new Map<string, number>();
  for (const { kind } of due) if (kind !== 'other') counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const commonest = [...counts].sort(([, first], [, second]) => second - first).at(0);
  const kind = drills.some(({ card }) => card) ? commonest?.[0] : undefined;
  return due.length > 0 ? { count: due.length, kind } : null;
}
