// What a game supplies for reviews and drills: its judgement of a turn, and its words for it.
import type { Phrase } from '../text/phrase';
import type { GameTypes } from './game';
import type { GameRecord } from './record';

export interface Decision<T extends GameTypes = GameTypes> {
  /** From 1, as the player counts: moves, or pieces. */
  number: number;
  seat: number;
  /** When it was faced: after this many of the record's moves, and where they carry a time, at this millisecond. */
  position: number;
  ms?: number;
  /** The position as a record of its own. */
  before: GameRecord<T>;
  played: T['turn'];
}

export interface Judgement<T extends GameTypes = GameTypes> {
  /** What the turn lost against the best, from 0 up, where 1 is a blunder. */
  loss: number;
  /** How the first player stood after it, from 0 to 1. */
  standing: number;
  better: T['turn'];
  /** One sentence on what was wrong. It is asked for only where something was. */
  why(): Phrase;
}

export interface Judge<T extends GameTypes = GameTypes> {
  decisions(record: GameRecord<T>): Iterable<Decision<T>>;
  /** Sees only what the player could, and counts nodes rather than time, so that a review always comes out the same. */
  judge(state: T['state'], played: T['turn']): Judgement<T>;
  /** For the command line. */
  name(turn: T['turn']): string;
}

/** The least loss of each severity. */
export const SEVERITIES = { inaccuracy: 0.33, mistake: 0.6, blunder: 1 } as const;
export type Severity = keyof typeof SEVERITIES;

export function severityOf(loss: number): Severity | null {
  return (Object.keys(SEVERITIES) as Severity[]).findLast((severity) => loss >= SEVERITIES[severity]) ?? null;
}
