// How far a player has come in a course.
import type { GameId } from '../core/game';
import { MODULES } from '../games';
import { phrase, type Phrase } from '../text/phrase';
import { lessonId, type Chapter, type LessonName } from './course';
import type { Progress } from './progress';
import { PUZZLE_SETS } from './puzzle-sets';
import type { Puzzle, PuzzleTheme } from './puzzles';

type Solved = Pick<Progress, 'solvedPuzzles'>;

export interface CourseProgress {
  /** The first lesson that is not finished. Null once all are. */
  next: { name: LessonName; title: Phrase } | null;
  done: number;
  count: number;
}

export function chaptersOf(game: GameId): readonly Chapter[] {
  return MODULES[game].course?.chapters ?? [];
}

export function lessonsOf(game: GameId): LessonName[] {
  return chaptersOf(game).flatMap(({ lessons }) => lessons);
}

export function isLessonDone(name: LessonName, { solvedPuzzles }: Solved): boolean {
  return solvedPuzzles.includes(lessonId(name));
}

export function isPuzzleSolved({ id }: Puzzle, { solvedPuzzles }: Solved): boolean {
  return solvedPuzzles.includes(id);
}

export function courseProgress(game: GameId, progress: Solved): CourseProgress {
  const lessons = lessonsOf(game);
  const open = lessons.filter((name) => !isLessonDone(name, progress));
  const name = open.at(0);
  return {
    next: name ? { name, title: phrase(`lesson.${name}.title`) } : null,
    done: lessons.length - open.length,
    count: lessons.length,
  };
}

/** A chapter's themes, each with only the puzzles that belong to the chapter. */
export function themesOf(game: GameId, { themes, takes = () => true }: Chapter): PuzzleTheme[] {
  return PUZZLE_SETS[game].themes
    .filter(({ id }) => themes.includes(id))
    .map((theme) => ({ ...theme, puzzles: theme.puzzles.filter(takes) }));
}

export function chapterProgress(
  game: GameId,
  chapter: Chapter,
  progress: Solved,
): Record<'done' | 'lessons' | 'solved' | 'puzzles', number> {
  const puzzles = themesOf(game, chapter).flatMap((theme) => theme.puzzles);
  return {
    done: chapter.lessons.filter((name) => isLessonDone(name, progress)).length,
    lessons: chapter.lessons.length,
    solved: puzzles.filter((puzzle) => isPuzzleSolved(puzzle, progress)).length,
    puzzles: puzzles.length,
  };
}

/** The first puzzle of these chapters that is not solved. */
export function nextPuzzleOf(
  game: GameId,
  chapters: readonly Chapter[],
  progress: Solved,
): { theme: PuzzleTheme; puzzle: Puzzle } | undefined {
  return chapters
    .flatMap((chapter) => themesOf(game, chapter))
    .flatMap((theme) => theme.puzzles.map((puzzle) => ({ theme, puzzle })))
    .find(({ puzzle }) => !isPuzzleSolved(puzzle, progress));
}

/** The index of the chapter with the next lesson or, after the last, with the next puzzle. */
export function currentChapter(game: GameId, progress: Solved): number {
  const { next } = courseProgress(game, progress);
  const index = chaptersOf(game).findIndex((chapter) =>
    next ? chapter.lessons.includes(next.name) : nextPuzzleOf(game, [chapter], progress),
  );
  return Math.max(0, index);
}
