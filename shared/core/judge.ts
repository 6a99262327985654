// What a game supplies for reviews, drills and hints: how to grade a turn, and how to show why.
import type { MessageKey, Phrase } from '../text/phrase';
import type { GameTypes } from './game';
import type { GameRecord } from './record';

export const GOAL_KINDS = ['five', 'spin', 'perfect', 'clear'] as const;

/** Five in a row, a T-spin that clears `lines` rows, a perfect clear or a clear of `lines` rows or balls, within `turns` of the player's turns. */
export interface Goal {
  kind: (typeof GOAL_KINDS)[number];
  turns: number;
  lines?: number | undefined;
}

export interface Decision<T extends GameTypes = GameTypes> {
  /** The number that the player sees, from 1. It counts moves, or pieces in Blocks. */
  number: number;
  seat: number;
  /** Who moved, as `linework inspect` names a winner. Without it, that is the seat. */
  side?: string;
  /** How many of the record's moves precede the decision. `ms` is its time, in real-time games. */
  position: number;
  ms?: number;
  /** The position before the turn, as a standalone record in which the player is to act. */
  before: GameRecord<T>;
  played: T['turn'];
  /** What limits this player, such as their tapping speed. A drill keeps it, so it must be JSON. */
  means?: unknown;
  /** What else the judge knows from the game, such as the turns that followed or the time taken. It is not stored. */
  context?: unknown;
  /** In a drill, what the player has still to reach. A turn that gives it up is a mistake, and one that keeps it is none. */
  goal?: Goal;
}

/** Cells that a view points out, numbered as the game's own board numbers them. A `line` joins them in order. */
export interface Highlight {
  shape: 'cells' | 'line';
  tone: 'good' | 'bad';
  cells: number[];
}

/** One turn of a line, by either side, with what to show and say once it is played. */
export interface Step<T extends GameTypes = GameTypes> {
  turn: T['turn'];
  highlights?: Highlight[] | undefined;
  note?: Phrase | undefined;
}

/** What was wrong with a turn. Both lines begin in the position before it. */
export interface Fault<T extends GameTypes = GameTypes> {
  /** A key of the game's `ReviewRules.kinds`, or `other` when no concrete reason was found. */
  kind: string;
  why: Phrase;
  /** The better turn and what follows it. */
  line: Step<T>[];
  /** The turn that was played, and how it is punished. */
  punishment: Step<T>[];
  /** What to look at in the position, which is also a drill's nudge. It should not give the move away. */
  focus: Highlight[];
  /** The payoff of `line`, to which a drill plays on. Without one, a drill is a single turn. */
  goal?: Goal | undefined;
  /** False where a drill would teach nothing: the position is hopeless, or the fault is one of speed. */
  isDrill: boolean;
  /** Faults of one player that have the same idea and follow each other closely are one finding. */
  idea?: string | undefined;
}

/** A turn that went well. */
export interface Praise {
  kind: string;
  why: Phrase;
  /** The greatest ones are shown. */
  weight: number;
}

export interface Judgement<T extends GameTypes = GameTypes> {
  /** How much worse the turn was than the best one. 0 is no loss, and 1 or more is a blunder. */
  loss: number;
  /** How the player who moved stands after the turn, from 0 to 1. */
  standing: number;
  /** The game was lost whatever the turn, so it says nothing of the player's accuracy. */
  isHopeless?: boolean;
  /** Called only for turns that are graded an inaccuracy or worse. Null means that the judge is unsure, and says nothing. */
  explain(): Fault<T> | null;
  praise?: Praise | undefined;
}

export interface Judge<T extends GameTypes = GameTypes> {
  decisions(record: GameRecord<T>): Iterable<Decision<T>>;
  /**
   * `state` is that of `decision.before`. It uses only what the player could see, and a node budget instead of time, and
   * nothing that an earlier call has left, so that a review is repeatable.
   */
  judge(state: T['state'], decision: Decision<T>): Judgement<T>;
  /** Formats a turn for the command line. */
  name(turn: T['turn']): string;
}

/** A hint. */
export interface Advice<T extends GameTypes = GameTypes> {
  turn: T['turn'];
  why: Phrase;
  highlights: Highlight[];
}

/** How the window speaks of one kind of mistake. */
export interface MistakeKind {
  /** A few words, such as "Missed a forced win". */
  name: MessageKey;
  /** A sentence on how to avoid it. */
  advice: MessageKey;
  /** A sentence that points a drill's player the right way, without the answer. */
  nudge: MessageKey;
  /** The id of the theme of puzzles that trains it. */
  puzzles?: string;
}

/** What the window needs in order to show a review. Unlike the judge, it is small and always loaded. */
export interface ReviewRules<T extends GameTypes = GameTypes> {
  /** Raise it whenever the judge changes, so that stored reviews are made again. */
  version: number;
  /** By their ids, which `linework review` prints and which must therefore never change. */
  kinds: Record<string, MistakeKind>;
  /** Plays a turn of a line, and leaves the state ready for the next. */
  playTurn(this: void, state: T['state'], turn: T['turn'], events: T['event'][] | null): void;
  /** True if the goal is met, false if it no longer can be, and null while that is open. */
  referee(this: void, goal: Goal, first: T['state'], now: T['state']): boolean | null;
  /** For a drill of keys: why the events of a turn do not show `wanted` within so many presses, or null if they do. */
  checkKeys?(
    this: void,
    wanted: { turn: T['turn']; presses: number },
    state: T['state'],
    events: readonly T['event'][],
  ): Phrase | null;
}

/** The minimum loss for each severity. */
export const SEVERITIES = { inaccuracy: 0.33, mistake: 0.6, blunder: 1 } as const;
export type Severity = keyof typeof SEVERITIES;

export function severityOf(loss: number): Severity | null {
  return (Object.keys(SEVERITIES) as Severity[]).findLast((severity) => loss >= SEVERITIES[severity]) ?? null;
}
