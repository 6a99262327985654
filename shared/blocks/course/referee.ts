// Judges a lesson's task by what is in the well, so every way to the goal is accepted.
import { phrase, type Phrase } from '../../text/phrase';
import type { Ruling } from '../../training/puzzles';
import { meetsGoal } from '../puzzle';
import type { Field } from '../rules/field';
import type { Well } from '../rules/well';

export type LessonGoal =
  /** The piece lies where the diagram has it. */
  | { kind: 'place' }
  | { kind: 'lines'; lines: number }
  /** No hole is left, and the stack is no taller than `height`. */
  | { kind: 'clean'; height?: number }
  /** With `keepsWell`, nothing else may enter the right column. */
  | { kind: 'quad'; keepsWell?: boolean }
  /** All garbage is gone, a T-spin double, or a perfect clear. */
  | { kind: 'dig' | 'spin' | 'perfect' };

export interface Aim {
  goal: LessonGoal;
  pieces: number;
  /** The cells of the solution's first piece. */
  outline: readonly number[];
}

function hasHole({ rows }: Field): boolean {
  return rows.some((row, y) => y > 0 && (row & ~rows[y - 1]) !== 0);
}

/** What is still missing, or null if the goal is met. */
function shortfall({ goal, pieces, outline }: Aim, well: Well): Phrase | null {
  const { field, lastLock, lines } = well;
  const last = lastLock?.lines ?? 0;
  switch (goal.kind) {
    case 'place':
      return outline.every((cell) => field.tiles[cell] !== 0) ? null : phrase('course.blocks.elsewhere');
    case 'lines':
      return lines >= goal.lines ? null : phrase('course.blocks.few', { lines, wanted: goal.lines });
    case 'clean':
      if (hasHole(field) || well.pieces < pieces) return phrase('course.blocks.hole');
      return field.stackHeight() > (goal.height ?? Infinity) ? phrase('course.blocks.tall') : null;
    case 'quad':
      return last === 4 ? null : phrase('course.blocks.noQuad', { lines: last });
    case 'dig':
      return field.garbageRows() === 0
        ? null
        : phrase('course.blocks.garbage', { rows: field.garbageRows() });
    case 'spin':
      return lastLock && meetsGoal({ kind: 'spin', lines: 2 }, lastLock)
        ? null
        : phrase('course.blocks.noSpin', { isSpin: lastLock?.spin === 'full' });
    case 'perfect':
      return lastLock?.perfect ? null : phrase('course.blocks.left');
  }
}

export function judge(aim: Aim, well: Well): Ruling {
  const { goal, pieces } = aim;
  const { rows, width } = well.field;
  const why = shortfall(aim, well);
  if (!why) return { kind: 'solved' };
  if (goal.kind === 'quad' && goal.keepsWell && rows.some((row) => row >> (width - 1)))
    return { kind: 'failed', why: phrase('course.blocks.wellClosed') };
  return well.pieces < pieces ? { kind: 'open' } : { kind: 'failed', why };
}
