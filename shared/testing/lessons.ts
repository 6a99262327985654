import { replay } from '../core/record';
import { recordOfPuzzle } from '../training/puzzles';

/** Each task under a name such as `lines.cross 2`. */
export function tasksByName(lessons) {
  return Object.fromEntries(
    Object.entries(lessons).flatMap(([name, tasks]) =>
      tasks.map((task, index) => [`${name} ${index + 1}`, task]),
    ),
  );
}

/** A try at a task, played by the game's own rules. */
export function tryOf(game, { puzzle }, played = []) {
  const [first, now] = [[], played].map((moves) => replay(game, recordOfPuzzle(game, puzzle, moves)));
  return { puzzle, first, now, played };
}
