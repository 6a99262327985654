// Chooses a short session of drills and puzzles.
import type { GameId } from '../core/game';
import { MODULES } from '../games';
import type { LessonName } from './course';
import { isDue } from './drills';
import type { Drill, Progress } from './progress';
import type { Puzzle } from './puzzles';

const SESSION_SECONDS = 600;
/** Rough times for one exercise. */
const SECONDS = { oneTurn: 40, severalTurns: 70 };
/** Drills leave room for this many puzzles, where some are aimed at the mistakes. */
const AIMED_PUZZLES = 3;

export type Exercise =
  { drill: Drill } | { game: GameId; puzzle: Puzzle } | { game: GameId; lesson: LessonName };

function secondsOf(exercise: Exercise): number {
  return 'drill' in exercise && !exercise.drill.goal ? SECONDS.oneTurn : SECONDS.severalTurns;
}

/** About ten minutes of exercises. It prefers those for the given kinds of mistake, drills that are due and short puzzles. The puzzles come last. */
export function planSession(
  game: GameId,
  kinds: readonly string[],
  progress: Progress,
  now: Date,
): Exercise[] {
  const { review, puzzles: set } = MODULES[game];
  const themeIds = kinds.map((kind) => review?.kinds[kind]?.puzzles);
  const drills = progress.drills.filter((drill) => drill.game === game && drill.due !== null);
  const drillsWhere = (isAimed: boolean, isDueNow: boolean): Exercise[] =>
    drills
      .filter((drill) => kinds.includes(drill.kind) === isAimed && isDue(drill, now) === isDueNow)
      .map((drill) => ({ drill }));
  const unsolved = (puzzles: readonly Puzzle[]): Exercise[] =>
    puzzles
      .filter(({ id }) => !progress.solvedPuzzles.includes(id))
      .sort((first, second) => first.goal.turns - second.goal.turns)
      .map((puzzle) => ({ game, puzzle }));
  const aimed = (set?.themes ?? []).flatMap(({ id, puzzles }) => (themeIds.includes(id) ? puzzles : []));
  const aimedPuzzles = unsolved(aimed);
  const candidates = [
    ...aimedPuzzles.slice(0, AIMED_PUZZLES),
    ...drillsWhere(true, true),
    ...drillsWhere(false, true),
    ...drillsWhere(true, false),
    ...aimedPuzzles.slice(AIMED_PUZZLES),
    ...unsolved((set?.puzzles ?? []).filter((puzzle) => !aimed.includes(puzzle))),
    ...drillsWhere(false, false),
  ];
  let seconds = 0;
  const chosen = candidates.filter((exercise) => (seconds += secondsOf(exercise)) <= SESSION_SECONDS);
  return chosen.sort((first, second) => Number('drill' in second) - Number('drill' in first));
}
