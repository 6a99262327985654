// What the results say of a finished match, in the panel and in the native dialog alike.
import { isDuration, isLowerBetter, type EndingKind, type Standing } from '#shared/core/game';
import { computerOf } from '#shared/core/meta';
import { outsideNameIn } from '#shared/core/outside-engine';
import { describePlacing, type Placing, type ScoreTable } from '#shared/core/scores';
import { suggestLevel, type Comparison } from '#shared/play/comparison';
import type { Exit } from '#shared/play/exits';
import type { Match } from '#shared/play/match';
import { phrase, type Phrase } from '#shared/text/phrase';
import { roundsOf, type Rounds } from './rounds';

type Result = NonNullable<Standing['result']>;

export interface Ending {
  /** Between two people, either one's win is `won`. */
  kind: EndingKind | 'won' | 'lost' | 'draw' | 'over';
  title: Phrase;
  /** The title once a record has been revealed. Null if the game set none. */
  recordTitle: Phrase | null;
  detail: Phrase;
  /** The score or time to count up to. A contest has none. */
  score: Result | null;
  /** The player's best before this game. */
  best: number | null;
  gap: Phrase | null;
  /** The rank, or why there is none. Null where a tally or the rounds say it all. */
  placing: Phrase | null;
  isTallied: boolean;
  rounds: Rounds | null;
  suggestion: { level: number; reason: Phrase } | null;
  exit: Exit;
}

/** Positive if the result is better than the best. */
function leadOver(best: number, { value, unit }: Result): number {
  return isLowerBetter(unit) ? best - value : value - best;
}

function describeGap(result: Result, best: number): Phrase {
  const lead = leadOver(best, result);
  const size = Math.abs(lead);
  if (result.unit === 'moves' && lead <= 0) return phrase('ending.quickestWin', { best });
  if (lead === 0) return phrase('ending.gap.none');
  const seconds = size < 1000 ? size / 1000 : Math.round(size / 100) / 10;
  return phrase(`ending.gap.${result.unit}`, {
    isAhead: lead > 0,
    gap: isDuration(result.unit) ? seconds : size,
  });
}

function contestTitle(match: Match, rounds: Rounds | null): Pick<Ending, 'kind' | 'title'> | null {
  const { game, session, state } = match;
  const { players = [] } = session.origin.meta;
  if (rounds && match.winsToCarry) {
    const { level, name = phrase('player.number', { number: rounds.winner + 1 }) } =
      players.at(rounds.winner) ?? {};
    const kind = level ? 'lost' : 'won';
    return {
      kind,
      title: phrase('ending.roundTitle', { kind: computerOf({ players }) ? kind : 'named', name }),
    };
  }
  // Where the computer played for the player, it is a colour that wins.
  const { tally, winner } = game.standing(state, {
    ...session.meta,
    ...(session.meta.watched && { players: [] }),
  });
  if (!tally) return null;
  if (tally === 'won' || tally === 'lost' || tally === 'draw')
    return { kind: tally, title: phrase('ending.title', { kind: tally }) };
  const name = winner === undefined || session.meta.watched ? undefined : players.at(winner)?.name;
  return {
    kind: 'won',
    title: name ? phrase('ending.winner', { name }) : phrase('ending.title', { kind: tally }),
  };
}

function suggestionFor(
  { session: { meta } }: Match,
  outcome: string | undefined,
  streak: number,
): Ending['suggestion'] {
  const computer = outsideNameIn(meta.players) === undefined ? computerOf(meta) : null;
  const level = computer && suggestLevel(computer.level, outcome, streak);
  return level ? { level, reason: phrase('ending.streak', { isWinning: outcome === 'won', streak }) } : null;
}

/** Such as "3 wins" and "1 loss". A tally of one game would only repeat its result, and gives nothing. */
export function describeGamesSoFar(tally: ScoreTable['tally'], outcomes: readonly string[]): Phrase[] {
  const counted = outcomes.filter((outcome) => tally[outcome] > 0);
  if (counted.length === 1 && tally[counted[0]] === 1) return [];
  return counted.map((outcome) =>
    phrase('ending.tally.count', {
      outcome,
      count: tally[outcome],
      side: phrase('scores.outcome', { outcome }),
    }),
  );
}

/** `comparison` is null while the earlier games are not known. */
export function endingOf(match: Match, placing: Placing, comparison: Comparison | null): Ending {
  const { game, session, state } = match;
  const { result, tally } = game.standing(state, session.meta);
  const own = game.describeEnding?.(state) ?? { detail: game.describeResult(state, session.meta) };
  const rounds = roundsOf(match);
  const contest = contestTitle(match, rounds);
  const kind = own.kind ?? 'over';
  const isCounted = typeof placing === 'number' || placing === 'outside' || placing === 'tallied';
  const { best = null, hasRivals = true, streak = 0 } = (isCounted && comparison) || {};
  const isTableRecord = placing === 1 && hasRivals && comparison !== null;
  const isRecord = isTableRecord || (result !== undefined && best !== null && leadOver(best, result) > 0);
  const isFirst = result !== undefined && !hasRivals && !contest;
  const isTallied = isCounted && tally !== undefined;
  const hidesRank = match.winsToCarry !== null || (isTallied && !isTableRecord);
  const title = contest?.title ?? phrase('ending.title', { kind });
  const recordTitle = contest ? title : phrase(isTableRecord ? 'ending.record' : 'ending.personalBest');
  return {
    kind: contest?.kind ?? kind,
    title,
    recordTitle: isRecord ? recordTitle : null,
    detail: own.detail,
    score: (!contest && result) || null,
    best,
    gap: result && best !== null ? describeGap(result, best) : isFirst ? phrase('ending.first') : null,
    placing: placing === 'tallied' || hidesRank ? null : describePlacing(placing),
    isTallied,
    rounds,
    // The level of a daily challenge is not the player's choice.
    suggestion: session.meta.daily ? null : suggestionFor(match, tally, streak),
    exit: session.meta.daily ? 'calendar' : 'home',
  };
}
