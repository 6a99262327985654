// What the score tables, the library and the statistics need to know of a game without replaying it.
import type { Phrase } from '../text/phrase';
import {
  sameLeaderboard,
  type Game,
  type GameId,
  type GameTypes,
  type LeaderboardKey,
  type Standing,
} from './game';
import { concluded, seatsByColor } from './game-info';
import { computerOf, FIRST_PROFILE, occasionOf, omissionOf, statedDayOf, type Meta } from './meta';
import type { GameRecord } from './record';

export const OUTCOMES = ['won', 'lost', 'draw', 'finished', 'unfinished', 'falseStart'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Why a game is not ranked. */
export type Marking = 'study' | 'imported' | 'watched' | 'seeded' | 'assisted';

export function markingOf({ meta, start }: Pick<GameRecord, 'meta' | 'start'>): Marking | undefined {
  return (
    (['study', 'imported', 'watched', 'seeded', 'assisted'] as const).find((mark) => meta[mark]) ??
    (start ? 'assisted' : undefined)
  );
}

export interface Summary extends Omit<Standing, 'winner'> {
  game: GameId;
  id: string;
  date: string;
  profile: string;
  seed: number;
  /** The name shown in a score table. */
  name: string;
  /** The players' names, black first, for an imported game, a study and a game between two people. */
  names?: string[];
  event?: string;
  /** The calendar date that a file or the player gave, which is shown in place of `date`. */
  day?: string;
  rulesAssumed?: boolean;
  /** Some variations of its file could not be read. */
  isIncomplete?: boolean;
  /** For a ranked contest, how it ended for each person who has a name. */
  personal?: { name: string; outcome: Outcome }[];
  subject: LeaderboardKey;
  text: Phrase;
  isOver: boolean;
  outcome: Outcome;
  marking?: Marking;
  /** A move was taken back, in a game that has a score table for that. */
  undone?: boolean;
  daily?: string;
  branchOf?: string;
  starred?: boolean;
  turns: number;
  /** The time played, if known. */
  ms?: number;
}

/** The seat whose name goes in the score table: the first one that a person plays. */
function rankedSeat(meta: Meta): number {
  return Math.max(0, meta.players?.findIndex((player) => player.level === undefined) ?? 0);
}

/** Sets the name of the player in the ranked seat, unless that is the computer. */
export function withPlayerName(meta: Meta, name: string): Meta {
  const players = [...(meta.players ?? [])];
  const seat = rankedSeat(meta);
  if (players.at(seat)?.level === undefined) players[seat] = { ...players[seat], name };
  return { ...meta, players };
}

/** The same, but a name that the game already has is kept. */
export function withDefaultName(meta: Meta, name: string): Meta {
  return withPlayerName(meta, meta.players?.at(rankedSeat(meta))?.name ?? name);
}

function personalOutcomes({ players = [] }: Meta, winner: number | undefined): Summary['personal'] {
  return players.flatMap(({ name, level }, seat) =>
    name && level === undefined
      ? [{ name, outcome: winner === undefined ? 'draw' : winner === seat ? 'won' : 'lost' } as const]
      : [],
  );
}

/** An imported game is listed by the day on which it was played, and a study by its last change. */
function datesOf(meta: Meta): Pick<Summary, 'date' | 'day'> {
  const day = statedDayOf(meta);
  if (!day) return { date: meta.date ?? '' };
  // Noon falls on the same day in nearly every time zone.
  const noon = new Date(day).toISOString().replace('T00', 'T12');
  return { date: meta.imported && !meta.study ? noon : (meta.date ?? ''), day };
}

export function summarise<T extends GameTypes>(
  game: Game<T>,
  record: GameRecord<T>,
  played: T['state'],
): Summary {
  const { meta } = record;
  const state = concluded(game, played, meta);
  const isOver = game.isOver(state);
  const { winner, ...standing }: Standing = isOver ? game.standing(state, meta) : {};
  const isDecided = standing.result ?? standing.tally ?? game.winsToCarry?.(state, meta);
  const marking = markingOf(record);
  const undecided = game.isFalseStart?.(state) ? 'falseStart' : 'unfinished';
  const names = seatsByColor(game, state).flatMap((seat) => meta.players?.at(seat)?.name ?? []);
  const { event } = occasionOf(meta);
  return {
    game: game.id,
    id: meta.id ?? '',
    ...datesOf(meta),
    profile: meta.profile ?? FIRST_PROFILE,
    seed: record.seed,
    name: meta.players?.at(rankedSeat(meta))?.name ?? '',
    ...((meta.imported ?? meta.study ?? (names.length > 1 && !computerOf(meta))) && { names }),
    ...(event && { event }),
    ...(meta.rulesAssumed === true && { rulesAssumed: true }),
    ...(omissionOf(meta) && { isIncomplete: true }),
    subject: game.leaderboardKey(record.rules, meta),
    text: game.describeResult(state, meta),
    isOver,
    outcome: OUTCOMES.find((outcome) => outcome === standing.tally) ?? (isDecided ? 'finished' : undecided),
    // Only the moves can earn a place in a score table.
    ...(state === played && standing),
    ...(state === played && standing.tally && !marking && { personal: personalOutcomes(meta, winner) }),
    marking,
    ...(meta.undone && { undone: true }),
    daily: meta.daily,
    branchOf: meta.branchOf,
    starred: meta.starred,
    turns: game.turns(state),
    ms: game.realTime?.elapsedMs(state) ?? meta.ms,
  };
}

/** What lists and statistics need of a game's review. */
export interface ReviewDigest {
  judge: number;
  accuracy: number;
  /** How many of the player's findings there are of each kind. */
  kinds: Record<string, number>;
}

/** The highest figures of a game that its milestones ask about, such as the longest line. */
export type Feats = Partial<Record<string, number>>;

/** A stored game. */
export interface Entry extends Summary {
  /** Identifies the game in score tables, reviews and requests to the main process. */
  key: string;
  review?: ReviewDigest | undefined;
  feats?: Feats;
  /** It is an unfinished game that can be continued. */
  canContinue?: boolean;
  /** It is only in memory, since writing it has failed so far. */
  isUnsaved?: boolean;
  /** When it went into the bin, in milliseconds. */
  deletedAt?: number;
}

/** Sorts oldest first, and in the same order on every computer. */
export function byDate(first: Entry, second: Entry): number {
  const field = first.date === second.date ? 'key' : 'date';
  return first[field] < second[field] ? -1 : first[field] > second[field] ? 1 : 0;
}

/** The games that count for scores and statistics. Of a ranked game that was ended, taken back and ended again, only the last ending does. */
export function countedGames(entries: readonly Entry[]): Entry[] {
  const ranked = entries.filter(
    ({ marking, isUnsaved, canContinue }) => !marking && !isUnsaved && !canContinue,
  );
  const successors = new Map(ranked.flatMap((entry) => (entry.branchOf ? [[entry.branchOf, entry]] : [])));
  const isReplaced = ({ id, subject }: Entry): boolean => {
    const successor = successors.get(id);
    return successor !== undefined && sameLeaderboard(successor.subject, subject);
  };
  return ranked.filter((entry) => !isReplaced(entry));
}
