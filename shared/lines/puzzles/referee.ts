// Judges a try by what it has cleared, so every way to the goal is accepted.
import { phrase } from '../../text/phrase';
import type { PuzzleTry, Ruling } from '../../training/puzzles';
import { lines } from '../rules/game';
import { play, type LinesEvent, type LinesTypes } from '../rules/position';
import { LINE_LENGTH } from '../rules/rules';

export function refereePuzzle({ puzzle: { goal }, first, now, played }: PuzzleTry<LinesTypes>): Ruling {
  const [state, events] = [lines.clone(first), [] as LinesEvent[]];
  for (const move of played) play(state, move, events);
  const groups = events.flatMap((event) => (event.type === 'clear' ? [event.group] : []));
  const wanted = goal.lines ?? LINE_LENGTH;
  const balls = Math.max(0, ...groups.map(({ cells }) => cells.length));
  const count = groups.flatMap((group) => group.lines).length;
  if ((goal.kind === 'chain' ? count : balls) >= wanted) return { kind: 'solved' };
  if (played.length < goal.turns && !now.over) return { kind: 'open' };
  if (count === 0) return { kind: 'failed', why: phrase('lines.puzzle.none', { turns: goal.turns }) };
  return {
    kind: 'failed',
    why:
      goal.kind === 'chain'
        ? phrase('lines.puzzle.few', { lines: count, wanted })
        : phrase('lines.puzzle.short', { balls, wanted }),
  };
}
