// Judges a lesson's task and answers for the opponent. It needs only the rules, so the answer comes at once.
import { pointName, readPoint } from '../../core/grid';
import { phrase, type Phrase } from '../../text/phrase';
import { solutionsOf, type PuzzleTry, type Ruling } from '../../training/puzzles';
import type { Position } from '../engine/searcher';
import { positionOf } from '../engine/tasks';
import { refereePuzzle } from '../puzzles/referee';
import { pliesOf, stepsOf, type Ply } from '../review/steps';
import { afterPass, threatsFaced } from '../review/threats';
import { foulOf, type GomokuState, type GomokuTypes } from '../rules/position';
import { colorOf } from '../rules/stones';

type Try = PuzzleTry<GomokuTypes>;

/** The points on which the side to move would make five or, failing that, an open four. */
export function winningPoints(position: Position): number[] {
  return threatsFaced(afterPass(position)).flatMap(({ points }) => points);
}

/** A five if there is one, and otherwise a block. Null if nothing is threatened or every block is forbidden. */
export function replyTo(state: GomokuState): string | null {
  const position = positionOf(state);
  const fours = threatsFaced(afterPass(position)).filter(({ kind }) => kind === 'four');
  const cell = [...fours, ...threatsFaced(position)]
    .flatMap(({ points }) => points)
    .find((point) => !foulOf(state, point));
  return cell === undefined ? null : pointName(cell, position.size);
}

/** The side to move faces a four that it may not block. */
export function isTrapped(state: GomokuState): boolean {
  return threatsFaced(positionOf(state)).at(0)?.kind === 'four' && replyTo(state) === null;
}

function pliesIn({ first, played }: Try): Ply[] {
  const cells = played.map((move) => readPoint(move, first.rules.size));
  return pliesOf(positionOf(first), cells);
}

/** Why a move does not win, as a case of the message `course.gomoku.weak`. */
function weaknessOf({ shape, blocked }: Ply, now: GomokuState): string {
  const position = positionOf(now);
  const makesFour = threatsFaced(position).at(0)?.kind === 'four';
  if (!makesFour && winningPoints(position).length > 0) return 'slower';
  return !makesFour && blocked ? 'block' : shape;
}

/** A win must begin with one of the puzzle's first moves. After that, any way to five in time is accepted. */
export function refereeWin(attempt: Try): Ruling {
  const { puzzle, first, now, played } = attempt;
  const { kind, turns } = puzzle.goal;
  if (now.ending)
    return now.ending.winner === colorOf(first.toMove)
      ? { kind: 'solved' }
      : { kind: 'failed', why: phrase('course.gomoku.lost') };
  if (now.toMove === first.toMove) return kind === 'fours' ? refereePuzzle(attempt) : { kind: 'open' };
  if (isTrapped(now)) return { kind: 'solved' };
  const move = replyTo(now);
  const ply = pliesIn(attempt)[played.length - 1];
  const tooWeak: Ruling = {
    kind: 'failed',
    why: phrase('course.gomoku.weak', { reason: weaknessOf(ply, now) }),
  };
  const movesLeft = turns - (played.length + 1) / 2;
  // One block must leave a five for the last move.
  const isInTime = movesLeft > 1 ? ply.shape !== 'quiet' : ['openFour', 'doubleFour'].includes(ply.shape);
  if (kind === 'fours') {
    const ruling = refereePuzzle(attempt);
    if (ruling.kind === 'failed') return ruling;
  } else if (movesLeft <= 0) return { kind: 'failed', why: phrase('course.gomoku.noFive') };
  else if (!isInTime || !solutionsOf(puzzle).some(([start]) => start === played[0])) return tooWeak;
  return move ? { kind: 'reply', move } : tooWeak;
}

export function refereeThree(attempt: Try): Ruling {
  const ply = pliesIn(attempt).at(0);
  if (!ply) return { kind: 'open' };
  return ply.shape === 'three'
    ? { kind: 'solved' }
    : { kind: 'failed', why: phrase('course.gomoku.noThree') };
}

export function praise(attempt: Try): Phrase {
  const { puzzle, first, now } = attempt;
  if (puzzle.goal.kind === 'defence') {
    const defences = solutionsOf(puzzle).flat().sort();
    return phrase('course.gomoku.holds', { count: defences.length, moves: defences.join(', ') });
  }
  const steps = stepsOf(pliesIn(attempt), first.rules.size, first.toMove, first.toMove);
  if (puzzle.goal.kind === 'fours' && now.ending) return phrase('puzzle.why', { kind: 'fours' });
  return steps.at(now.ending ? 0 : -1)?.note ?? phrase('puzzle.solved');
}
