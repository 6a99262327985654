import { isLowerBetter, sameLeaderboard, type GameId, type LeaderboardKey, type Unit } from '../core/game';
import { countedGames, type Entry } from '../core/summary';
import { RECENT_GAMES } from './habits';

const MAX_POINTS = 120;
const OUTCOME_SCORES: Partial<Record<string, number>> = { won: 1, draw: 0.5, lost: 0 };
/** The win rate is charted as a moving average over this many games. */
const WIN_RATE_WINDOW = 10;

/** Pairs of a time in milliseconds and a value, oldest first. */
export type Series = [number, number][];

/** The last ten games by some measure, and the ten before. */
export type Comparison = Record<'recent' | 'earlier', { games: number; mean: number } | null>;

export interface Statistics {
  /**
   * Every leaderboard that has been played, latest first. `subject` is the one that the other fields
   * describe.
   */
  subjects: LeaderboardKey[];
  subject: LeaderboardKey | null;
  games: number;
  /** The games and the false starts together. */
  attempts: number;
  ms: number;
  /** `share` is the win rate against the computer. */
  unit: Unit | 'share';
  results: Series;
  /** In turns per second. */
  speed: Series;
  accuracy: Series;
  comparisons: Record<'result' | 'speed' | 'accuracy', Comparison>;
  /** The best game by each measure. */
  bests: Partial<Record<'result' | 'speed' | 'accuracy', Entry>>;
}

export function speedOf({ turns, ms }: Entry): number | undefined {
  return ms && turns >= 10 ? (1000 * turns) / ms : undefined;
}

function accuracyOf({ review }: Entry): number | undefined {
  return review?.accuracy;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** `games` must be sorted oldest first. */
function comparisonOf(games: readonly Entry[], measure: (entry: Entry) => number | undefined): Comparison {
  const values = games.flatMap((game) => measure(game) ?? []);
  const [recent, earlier] = [values.slice(-RECENT_GAMES), values.slice(-2 * RECENT_GAMES, -RECENT_GAMES)].map(
    (period) => (period.length > 0 ? { games: period.length, mean: mean(period) } : null),
  );
  return { recent, earlier };
}

/** Neighbouring games are averaged where there are too many to draw. */
function seriesOf(
  entries: readonly Entry[],
  measure: (entry: Entry, index: number) => number | undefined,
): Series {
  const points = entries
    .map((entry, index) => [Date.parse(entry.date), measure(entry, index) ?? NaN])
    .filter((point) => point.every(Number.isFinite));
  const size = Math.ceil(points.length / MAX_POINTS);
  return Array.from({ length: points.length && Math.ceil(points.length / size) }, (_, index) => {
    const group = points.slice(index * size, (index + 1) * size);
    return [mean(group.map(([time]) => time)), mean(group.map(([, value]) => value))];
  });
}

function bestBy(entries: readonly Entry[], measure: (entry: Entry) => number | undefined): Entry | undefined {
  return entries.reduce<Entry | undefined>(
    (best, entry) => ((measure(entry) ?? -Infinity) > ((best && measure(best)) ?? -Infinity) ? entry : best),
    undefined,
  );
}

/** Counts only a profile's own ranked games. `entries` must be sorted newest first. */
export function statisticsOf(
  entries: readonly Entry[],
  game: GameId,
  wanted: LeaderboardKey | undefined,
  profile: string,
): Statistics {
  const own = countedGames(entries).filter((entry) => entry.game === game && entry.profile === profile);
  const subjects = [...new Map(own.map(({ subject }) => [JSON.stringify(subject), subject])).values()];
  const subject =
    subjects.find((other) => wanted && sameLeaderboard(other, wanted)) ?? subjects.at(0) ?? null;
  const attempts = own.filter((entry) => subject && sameLeaderboard(entry.subject, subject));
  const games = attempts.filter(({ outcome }) => outcome !== 'falseStart').reverse();
  const computerGames = games.filter(
    ({ outcome }) =>
      OUTCOME_SCORES[outcome] !== undefined && (outcome !== 'draw' || (subject?.level ?? subject?.engine)),
  );
  const winRate = (_entry: Entry, index: number): number =>
    mean(
      computerGames
        .slice(Math.max(0, index + 1 - WIN_RATE_WINDOW), index + 1)
        .map(({ outcome }) => OUTCOME_SCORES[outcome] ?? 0),
    );
  return {
    subjects,
    subject,
    games: games.length,
    attempts: attempts.length,
    ms: games.reduce((sum, { ms = 0 }) => sum + ms, 0),
    unit: computerGames.length > 0 ? 'share' : (games.find(({ result }) => result)?.result?.unit ?? 'points'),
    results:
      computerGames.length > 0
        ? seriesOf(computerGames, winRate)
        : seriesOf(games, ({ result }) => result?.value),
    speed: seriesOf(games, speedOf),
    accuracy: seriesOf(games, accuracyOf),
    comparisons: {
      result:
        computerGames.length > 0
          ? comparisonOf(computerGames, ({ outcome }) => OUTCOME_SCORES[outcome])
          : comparisonOf(games, ({ result }) => result?.value),
      speed: comparisonOf(games, speedOf),
      accuracy: comparisonOf(games, accuracyOf),
    },
    bests: {
      result: bestBy(
        games,
        ({ result }) => result && (isLowerBetter(result.unit) ? -result.value : result.value),
      ),
      speed: bestBy(games, speedOf),
      accuracy: bestBy(games, accuracyOf),
    },
  };
}
