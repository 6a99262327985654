import type { Phrase } from '../text/phrase';
import type { Meta, Result } from './meta';
import type { Versions } from './versions';

/** The name under which a game is registered, and which its records carry. */
export type GameId = string;

/** The types that one game fills in. */
export interface GameTypes {
  rules: { name: string };
  start: object;
  move: unknown;
  /** One decision, as an engine makes or judges it: a move, or where a piece goes. */
  turn: unknown;
  state: unknown;
  event: unknown;
}

export interface Setup<T extends GameTypes> {
  rules: T['rules'];
  seed: number;
  start?: T['start'];
}

/** What `linework inspect` prints about a state. A game adds its own fields. */
export interface Report {
  score: number;
  board: string[];
  [field: string]: unknown;
}

/** The options that affect a result. Games with equal keys share a score table. Stored data calls it `subject`. */
export type LeaderboardKey = Record<string, string | number | boolean>;

export function sameLeaderboard(first: LeaderboardKey, second: LeaderboardKey): boolean {
  return Object.keys({ ...first, ...second }).every((option) => first[option] === second[option]);
}

export const UNITS = ['points', 'ms', 'moves', 'msSurvived'] as const;
export type Unit = (typeof UNITS)[number];

export function isLowerBetter(unit: Unit): boolean {
  return unit === 'ms' || unit === 'moves';
}

export function isDuration(unit: Unit): unit is 'ms' | 'msSurvived' {
  return unit === 'ms' || unit === 'msSurvived';
}

/** What a finished game adds to its score table. */
export interface Standing {
  /** Absent when there is nothing to rank. */
  result?: { value: number; unit: Unit };
  /** The outcome to count, such as `black` or `draw`. */
  tally?: string;
  /** With a tally, the seat that won. It is absent after a draw. */
  winner?: number | undefined;
}

/** How a game that is no contest has ended, where there is more to say than that it is over. */
export type EndingKind = 'finished' | 'timeUp' | 'boardFull';

export interface RealTime<T extends GameTypes> {
  timeOf(move: T['move']): number;
  /** A move that only lets time pass. Any later move replaces it in the record. */
  tick(ms: number): T['move'];
  isTick(move: T['move']): boolean;
  elapsedMs(state: T['state']): number;
}

/** For a game of black against white, whose players, date, result and rule set a file may state and a player may edit. */
export interface InfoRules<T extends GameTypes> {
  ruleNames: readonly string[];
  /** The name under which a rule set is chosen. A score table may have plainer words for it. */
  describeRuleSet(name: string): Phrase;
  blackSeat(state: T['state']): number;
  /** Null while the game goes on. */
  resultOf(state: T['state']): Result | null;
  /** A copy of an unfinished state that has ended in this way. */
  endWith(state: T['state'], result: Result): T['state'];
}

/**
 * The contract between a game's rules and everything written once for all games.
 * No method reads a clock or any state but what it is given.
 */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: GameId;
  /** The versions of a record's `rules`. Without it, they are at version 1. */
  readonly rulesVersions?: Versions;
  /** Fills in every default. Like the other readers, it throws a `Problem`. */
  readRules(raw: unknown): T['rules'];
  readStart(raw: unknown): T['start'];
  readMove(raw: unknown): T['move'];
  begin(setup: Setup<T>): T['state'];
  /** Changes the state in place, or throws a `Problem` and changes nothing. */
  play(state: T['state'], move: T['move'], events: T['event'][] | null): void;
  clone(state: T['state']): T['state'];
  isOver(state: T['state']): boolean;
  /** For a game whose moves carry their time. */
  realTime?: RealTime<T>;
  info?: InfoRules<T>;
  /** Whether a game of turns is played against a clock. */
  hasClock?(rules: T['rules']): boolean;
  /** How many turns have been taken: moves, or locked pieces. */
  turns(state: T['state']): number;
  /** Whether an event is worth a mark on a replay's timeline. */
  isClear?(event: T['event']): boolean;
  /** Which player acts next, where they take turns. */
  seatToAct?(state: T['state']): number;
  /** The move by which the player to act ends the game now. A score stands, and a contest is lost. */
  resignation?(state: T['state']): T['move'];
  /** Whether the game was given up so early that it counts only as an attempt. */
  isFalseStart?(state: T['state']): boolean;
  /** For a round that has ended and left its match undecided, each player's wins so far. */
  winsToCarry?(state: T['state'], meta: Meta): number[] | null;
  report(state: T['state']): Report;
  leaderboardKey(rules: T['rules'], meta: Meta): LeaderboardKey;
  standing(state: T['state'], meta: Meta): Standing;
  /** Every outcome that a table's tally can count, in the order to show them. */
  outcomes(key: LeaderboardKey): string[];
  describeLeaderboard(key: LeaderboardKey): Phrase[];
  /** The name of the opening that was played, if it has one. */
  describeOpening?(state: T['state']): Phrase[];
  describeResult(state: T['state'], meta: Meta): Phrase;
  /** For the results, which show the winner and the score by themselves. `detail` repeats neither. */
  describeEnding?(state: T['state']): { kind?: EndingKind | undefined; detail: Phrase };
}
