import type { GameId } from '#shared/core/game';
import type { LessonName } from '#shared/training/course';
import type { Route } from '../navigation';

/** Opens a lesson. The rest of its course follows it. */
export function lessonRoute(game: GameId, _name: LessonName, back: Route): Route {
  return { screen: 'puzzles', game, back };
}
