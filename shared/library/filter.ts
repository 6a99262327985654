import * as v from 'valibot';
import { sameLeaderboard } from '../core/game';
import { OUTCOMES, type Entry, type Summary } from '../core/summary';
import { GAME_IDS, GAMES } from '../games';
import type { Phrase } from '../text/phrase';
import { searchFor } from './search';

export const BIN_DAYS = 30;
export const MAX_SEARCH_LENGTH = 200;

export const filterSchema = v.object({
  game: v.optional(v.picklist(GAME_IDS)),
  /** A value returned by `modeKey`. */
  mode: v.optional(v.string()),
  outcome: v.optional(v.picklist(OUTCOMES)),
  /** The earliest date to include, in ISO format. */
  since: v.optional(v.string()),
  starred: v.optional(v.boolean()),
  /** Words to find in the players' names and the event. */
  text: v.optional(v.pipe(v.string(), v.maxLength(MAX_SEARCH_LENGTH))),
  /** Includes the games of other profiles. */
  everyone: v.optional(v.boolean()),
  /** Lists the deleted games. */
  bin: v.optional(v.boolean()),
});
export type Filter = v.InferOutput<typeof filterSchema>;

/** The first part of a game's rule description, such as Sprint or Renju. */
export function modeOf({ game, subject }: Summary): Phrase {
  return GAMES[game].describeLeaderboard(subject)[0];
}

export function modeKey({ key, values = {} }: Phrase): string {
  return [key, ...Object.values(values)]
    .map((part) => (typeof part === 'object' ? modeKey(part) : part))
    .join();
}

/** A test for the games that pass a filter. Imported games belong to the whole household. */
export function passing(filter: Filter, profile: string): (entry: Entry) => boolean {
  const { game, mode, outcome, since, starred, everyone, text = '' } = filter;
  const hasText = searchFor(text);
  return (entry) =>
    (everyone === true || entry.profile === profile || entry.marking === 'imported') &&
    (!game || entry.game === game) &&
    (!outcome || entry.outcome === outcome) &&
    (!since || entry.date >= since) &&
    (!starred || entry.starred === true) &&
    hasText(entry) &&
    (!mode || modeKey(modeOf(entry)) === mode);
}

export interface Listing {
  /** `all` counts every game, and `total` those that match the filter. */
  all: number;
  total: number;
  /** How many false starts match the filter and are left out. */
  falseStarts: number;
  /** Whether there are games of other profiles, removed ones included. */
  hasOthers: boolean;
  rows: Entry[];
  /** The modes that have been played in the filter's game. */
  modes: Phrase[];
}

/** `entries` must be sorted newest first. */
export function listEntries(
  entries: readonly Entry[],
  { filter, from, count }: { filter: Filter; from: number; count: number },
  profile: string,
): Listing {
  const found = entries.filter(passing(filter, profile));
  const showsAll = filter.outcome !== undefined || filter.bin;
  const matching = showsAll
    ? found
    : found.filter(({ outcome, starred }) => outcome !== 'falseStart' || starred);
  // Describing a mode is slow, so it is done for one game of each leaderboard.
  const samples: Entry[] = [];
  for (const entry of entries)
    if (entry.game === filter.game && !samples.some(({ subject }) => sameLeaderboard(subject, entry.subject)))
      samples.push(entry);
  const modes = new Map(samples.map(modeOf).map((mode) => [modeKey(mode), mode]));
  return {
    all: entries.length,
    total: matching.length,
    falseStarts: found.length - matching.length,
    hasOthers: !entries.every(passing({}, profile)),
    rows: matching.slice(from, from + count),
    modes: [...modes.values()],
  };
}
