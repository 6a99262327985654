import type { GameId } from '#shared/core/game';
import type { LessonName } from '#shared/training/course';
import { lessonsOf } from '#shared/training/course-progress';
import type { Puzzle } from '#shared/training/puzzles';
import type { Route } from '../navigation';

/** Opens a lesson. The rest of its course follows it. */
export function lessonRoute(game: GameId, name: LessonName, back: Route): Route {
  const lessons = lessonsOf(game);
  const exercises = lessons.map((lesson) => ({ game, lesson }));
  return { screen: 'exercises', exercises, index: lessons.indexOf(name), back };
}

/** Opens a puzzle. The rest of its list follows it. */
export function puzzleRoute(game: GameId, puzzles: readonly Puzzle[], first: Puzzle, back: Route): Route {
  const exercises = puzzles.map((puzzle) => ({ game, puzzle }));
  return { screen: 'exercises', exercises, index: puzzles.indexOf(first), back };
}
