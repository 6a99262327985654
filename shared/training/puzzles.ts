import * as v from 'valibot';
import type { Game, GameTypes } from '../core/game';
import { GOAL_KINDS, type Goal, type Step } from '../core/judge';
import { readRecord, type GameRecord } from '../core/record';
import type { Control } from '../core/thinking';
import type { MessageKey, Phrase } from '../text/phrase';

export const GRADES = ['easy', 'medium', 'hard'] as const;

/** The goals that a set's own referee judges. Each must be met within `turns`, unless it says otherwise. */
const PUZZLE_GOALS = [
  // A win by continuous fours of any length.
  'fours',
  // One move that stops a threat. Like `line`, it accepts only the puzzle's own solutions.
  'defence',
  // The moves that a file gives.
  'line',
  // At least `lines` balls that vanish at once, in one line or a cross.
  'balls',
  // `lines` lines of balls in all.
  'chain',
  // `lines` rows in all.
  'rows',
  // Every row of garbage.
  'dig',
] as const;

const line = v.array(v.unknown());

/** A puzzle, as the generators in `scripts/puzzles/` write it, and as one from a file is stored. */
export const puzzleSchema = v.object({
  id: v.string(),
  goal: v.object({
    kind: v.picklist([...GOAL_KINDS, ...PUZZLE_GOALS]),
    turns: v.number(),
    lines: v.optional(v.number()),
  }),
  grade: v.optional(v.picklist(GRADES)),
  /** Its name and its task, in the words of its file. */
  title: v.optional(v.string()),
  text: v.optional(v.string()),
  rules: v.looseObject({}),
  start: v.optional(v.looseObject({})),
  moves: line,
  /** Moves that reach the goal from the puzzle's position. */
  solution: line,
  /** Further solutions. */
  others: v.optional(v.array(line)),
  /** Tries that its file shows to fail. */
  wrong: v.optional(v.array(line)),
});
export type Puzzle = v.InferOutput<typeof puzzleSchema>;

export function recordOfPuzzle(
  game: Game,
  { rules, start, moves }: Puzzle,
  continuation: readonly unknown[] = [],
): GameRecord {
  return readRecord(
    { format: 'linework', version: 1, game: game.id, rules, start, moves: [...moves, ...continuation] },
    { [game.id]: game },
  );
}

export function solutionsOf({ solution, others = [] }: Puzzle): unknown[][] {
  return [solution, ...others];
}

/** How a try stands. With `reply` the puzzle has the opponent's move, and otherwise the engine makes it. */
export type Ruling =
  | { kind: 'open' | 'solved' }
  | { kind: 'reply'; move: unknown }
  | { kind: 'failed'; why: Phrase; refutation?: unknown[] | undefined };

/** A try so far. */
export interface PuzzleTry<T extends GameTypes = GameTypes> {
  puzzle: Puzzle;
  first: T['state'];
  now: T['state'];
  played: readonly T['move'][];
}

export interface PuzzleTheme {
  /** Unique within its game. A kind of mistake names the theme that trains it by this. */
  id: string;
  name: MessageKey;
  /** What its puzzles ask for. */
  note: MessageKey;
  /** Easiest first. */
  puzzles: readonly Puzzle[];
}

export interface PuzzleSet<T extends GameTypes = GameTypes> {
  /** The page of courses opens on the game with the lowest. */
  order: number;
  /** Those that a session of practice picks from, where no theme is aimed at the player's mistakes. */
  puzzles: readonly Puzzle[];
  /** All of the game's puzzles, in the order in which they are best learned. */
  themes: readonly PuzzleTheme[];
  /** Whether a player can load files of problems. Such a game's engine has `PuzzleTasks`. */
  takesFiles?: boolean;
  /** The two rule sets that a player is offered for problems whose file names none. */
  likelyRules?: Record<'agree' | 'other', { name: string; label: MessageKey }>;
  /** The rule set and, where there are two sides, which is to move. */
  describeRules(state: T['state']): Phrase;
  /** Judges the goals that drills do not have. */
  referee?(attempt: PuzzleTry<T>): Ruling;
  /** Says why a try has missed a goal that drills have too. */
  explainMiss?(attempt: PuzzleTry<T>): Phrase;
}

/** Whether a puzzle's goal is one that `ReviewRules.referee` judges. */
export function isDrillGoal(goal: Puzzle['goal']): goal is Goal {
  return GOAL_KINDS.some((kind) => kind === goal.kind);
}

/** Engine tasks. */
export type PuzzleTasks<T extends GameTypes = GameTypes> = {
  /** Makes a puzzle of one game of a file, or says why it is none. */
  pose(
    record: GameRecord<T>,
    control: Control,
  ): { puzzle: Omit<Puzzle, 'id'> } | { problem: Phrase; title: string };
  /** A wrong turn and the opponent's win after it. Null if none is found. */
  refute(request: { state: T['state']; turn: T['turn'] }, control: Control): Step<T>[] | null;
};
