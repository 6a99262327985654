// What the solver must prove before a position is a puzzle. The generator, its test and loaded problems share it.
import type { Position } from '../engine/searcher';
import { afterMove, afterPass } from '../review/threats';
import type { Solver, SolverOptions, Win } from '../solver/solver';
import { makesFour } from './fours';

const MOST_DEFENCES = 3;

/** A win, if it is also proved that none by such threats is shorter. */
export function shortestWin(solver: Solver, position: Position, options: SolverOptions): Win | null {
  const find = (maxMoves?: number): ReturnType<Solver['findWin']> =>
    solver.findWin(position, { ...options, ...(maxMoves && { maxMoves }), shorteningNodes: 0 });
  let best = find();
  while (best.result === 'win') {
    const shorter = best.moves > 1 ? find(best.moves - 1) : { result: 'none' as const };
    if (shorter.result === 'none') return best;
    best = shorter;
  }
  return null;
}

/**
 * The few moves that stop the opponent's win by fours, and leave no win by fours and threes either. Null unless every other
 * move is proved to lose. A four of one's own only puts the question off, so a position in which one holds is no puzzle.
 */
export function fewDefences(solver: Solver, position: Position, budget: SolverOptions): number[] | null {
  if (solver.findWin(afterPass(position), { ...budget, threats: 'fours' }).result !== 'win') return null;
  if (solver.findWin(position, { ...budget, shorteningNodes: 0 }).result !== 'none') return null;
  const { holding, unknown } = solver.defences(position, budget);
  const isFew = unknown.length === 0 && holding.length > 0 && holding.length <= MOST_DEFENCES;
  return isFew && !holding.some((cell) => makesFour(position, cell)) ? holding : null;
}

/** How the opponent wins after a move. */
export function refutationOf(
  solver: Solver,
  position: Position,
  cell: number,
  options: SolverOptions,
): Win | null {
  const verdict = solver.findWin(afterMove(position, cell), options);
  return verdict.result === 'win' ? verdict : null;
}
