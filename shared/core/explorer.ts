// What an opening explorer is asked, what it answers, and what a game supplies in order to have one.
import * as v from 'valibot';
import type { Phrase } from '../text/phrase';
import { integer } from './parse';
import type { GameRecord } from './record';

export const MAX_REFERENCE_MEGABYTES = 128;
export const MAX_SEARCH_LENGTH = 100;
/** The source that is the player's own library. Any other is the id of a reference. */
export const OWN_GAMES = 'own';

export const positionSchema = v.pipe(
  v.object({
    size: integer(1, 22),
    /** For each cell, 0 if it is empty, and else the side whose stone it holds. */
    board: v.array(integer(0, 2)),
    toMove: integer(1, 2),
  }),
  v.check(({ size, board }) => board.length === size ** 2),
);
export type Position = v.InferOutput<typeof positionSchema>;

const words = v.optional(v.pipe(v.string(), v.maxLength(MAX_SEARCH_LENGTH)));

export const searchSchema = v.object({
  player: words,
  /** The colour that the player must have had. */
  color: v.optional(v.picklist(['black', 'white'])),
  event: words,
  /** The name of a rule set. */
  rules: words,
});
export type Search = v.InferOutput<typeof searchSchema>;

/** `from` is the first of the games to list. */
export const querySchema = v.object({
  position: positionSchema,
  search: searchSchema,
  from: integer(0, 2 ** 31),
});
export type Query = v.InferOutput<typeof querySchema>;

/** `games` includes those with no known result. */
export interface Tally {
  games: number;
  black: number;
  draw: number;
  white: number;
}

export interface ExploredMove {
  /** In the orientation of the position that was asked about. */
  move: string;
  /** The moves that a symmetry of the position makes the same as this one. They are counted with it. */
  twins: string[];
}

export interface ListedGame {
  /** Its place in the source, from 0. */
  number: number;
  black: string;
  white: string;
  event: string;
  date: string;
  winner: 'black' | 'white' | 'draw' | null;
}

export interface CollectionAnswer {
  kind: 'collection';
  total: Tally;
  /** The most played come first. */
  moves: (ExploredMove & Tally)[];
  /** One page of the games, newest first. */
  games: ListedGame[];
  /** The rule sets of all the source's games. */
  ruleSets: string[];
}

export interface LibraryMove extends ExploredMove {
  /** How many lines go through it. A point that is only labelled has none. */
  lines: number;
  label: string;
  comment: string;
  isMarked: boolean;
}

export interface LibraryAnswer {
  kind: 'library';
  isFound: boolean;
  comment: string;
  /** The library holds the position only turned or mirrored, so the points that its comments name are others. */
  isTurned: boolean;
  moves: LibraryMove[];
}

export type Answer = CollectionAnswer | LibraryAnswer;

/** What a reference holds. */
export interface Contents {
  kind: Answer['kind'];
  /** Its games, or a library's moves. */
  count: number;
  /** How many games could not be read, and what was wrong with the first of them. */
  skipped: number;
  problems: Phrase[];
}

/** A file that the explorer reads, apart from the player's own games. */
export interface Reference {
  id: string;
  game: string;
  name: string;
  path: string;
  /** Undefined if it is detected. */
  encoding?: string | undefined;
}

/** `warning` says why the answers may not be those of the file as it is now. */
export interface OpenReference extends Contents {
  warning?: Phrase | undefined;
}

/** A game of a source, and the number of its moves that lead to the position that was asked about. */
export interface FoundGame {
  record: GameRecord;
  position: number;
  /** For one of the player's own games. */
  gameKey?: string | undefined;
  warning?: Phrase | undefined;
}

/** A kind of file that can be a reference. */
export interface ReferenceFormat {
  extension: string;
  /** A file larger than this opens as a reference, and not as a game. */
  largeBytes: number;
  /** For a format in which one game may be that large too: how many games those first bytes must hold. */
  manyGames?: number;
}
