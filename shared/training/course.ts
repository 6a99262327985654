// A game's course: chapters of lessons and puzzles. This outline is small. The lessons' boards are loaded when they are needed.
import type { GameTypes } from '../core/game';
import type { Highlight } from '../core/judge';
import type { MessageKey, Phrase } from '../text/phrase';
import type { Puzzle, PuzzleTry, Ruling } from './puzzles';

type NameIn<Key> = Key extends `lesson.${infer Name}.title` ? Name : never;

/** Such as `lines.cross`. Progress is stored under it, so it never changes. Its words are the messages `lesson.NAME.*`. */
export type LessonName = NameIn<MessageKey>;

/** One thing to do on the board. */
export interface LessonTask<T extends GameTypes = GameTypes> {
  puzzle: Puzzle;
  referee(this: void, attempt: PuzzleTry<T>): Ruling;
  /** What a nudge points at. */
  focus: Highlight[];
  /** The task speaks of `focus`, so it is shown from the start. */
  showsFocus?: boolean;
  /** Why a try that was accepted is right. */
  praise(this: void, attempt: PuzzleTry<T>): Phrase;
  /** The controls that it introduces, by their names on the sheet of keys. */
  controls?: Phrase[];
}

export type LessonTasks<T extends GameTypes = GameTypes> = Partial<Record<LessonName, LessonTask<T>[]>>;

export interface Chapter {
  title: MessageKey;
  lessons: readonly LessonName[];
  /** The ids of its themes of puzzles. */
  themes: readonly string[];
  /** Where it shares a theme with another chapter, which puzzles are its own. */
  takes?(this: void, puzzle: Puzzle): boolean;
}

export interface Course<T extends GameTypes = GameTypes> {
  chapters: readonly Chapter[];
  loadTasks(): Promise<LessonTasks<T>>;
}

/** A finished lesson is stored as a solved puzzle with this id. */
export function lessonId(name: LessonName): string {
  return `lesson.${name}`;
}

/** The rows of a diagram that is written over several indented lines. */
export function rowsOf(diagram: string): string[] {
  return diagram.trim().split(/\s+/);
}
