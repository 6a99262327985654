// Judges a try by what it has cleared, so every way to the goal is accepted.
import { phrase, type Phrase } from '../../text/phrase';
import type { PuzzleTry, Ruling } from '../../training/puzzles';
import { countBits } from '../../core/bits';
import type { BlocksTypes } from '../rules/well';

type Try = PuzzleTry<BlocksTypes>;

/** For the goals `rows` and `dig`. */
export function refereePuzzle({ puzzle: { goal }, now: { wells, ending } }: Try): Ruling {
  const [{ field, lines, pieces }] = wells;
  const wanted = goal.lines ?? 1;
  const left = goal.kind === 'dig' ? field.garbageRows() : wanted - lines;
  if (left <= 0) return { kind: 'solved' };
  if (pieces < goal.turns && !ending) return { kind: 'open' };
  const why =
    goal.kind === 'dig'
      ? phrase('blocks.puzzle.garbageLeft', { rows: left })
      : phrase('blocks.puzzle.fewLines', { lines, wanted });
  return { kind: 'failed', why };
}

/** For the goals of drills. */
export function explainMiss({ puzzle: { goal }, now: { wells } }: Try): Phrase {
  const [{ field, lastLock }] = wells;
  if (goal.kind === 'perfect')
    return phrase('blocks.puzzle.cellsLeft', {
      cells: field.rows.reduce((sum, row) => sum + countBits(row), 0),
    });
  const [lines, wanted] = [lastLock?.lines ?? 0, goal.lines ?? 1];
  return goal.kind === 'spin' && lastLock?.spin !== 'full'
    ? phrase('blocks.puzzle.noSpin', { isMini: lastLock?.spin === 'mini' })
    : phrase('blocks.puzzle.fewLines', { lines, wanted });
}
