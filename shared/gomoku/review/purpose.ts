// What a good move does, short of winning by force. Hints and a finding's better line say it in the same words.
import { pointName } from '../../core/grid';
import type { Advice } from '../../core/judge';
import { phrase } from '../../text/phrase';
import type { Position } from '../engine/searcher';
import type { GomokuTypes } from '../rules/position';
import type { Solver, Win } from '../solver/solver';
import { winThreatenedBy } from './positional-reasons';
import { linesOf, plyOf } from './steps';
import { afterMove, afterPass, threatsAt } from './threats';

export type Purpose = Omit<Advice<GomokuTypes>, 'turn'>;

const THREAT_NODES = 5000;

function winStoppedBy(solver: Solver, position: Position, cell: number): Win | null {
  const threat = solver.findWin(afterPass(position), { nodes: THREAT_NODES, shorteningNodes: THREAT_NODES });
  if (threat.result !== 'win') return null;
  return solver.findWin(afterMove(position, cell), { nodes: THREAT_NODES }).result === 'none' ? threat : null;
}

/** `averted` is a win that the opponent is known to have after another move. */
export function purposeOf(
  solver: Solver,
  position: Position,
  cell: number,
  averted: Win | null = null,
): Purpose {
  const point = pointName(cell, position.size);
  const { blocked, shape, threats } = plyOf(position, cell);
  if (blocked)
    return {
      why: phrase('gomoku.advice.block', { point, threat: blocked.kind }),
      highlights: linesOf([blocked], 'bad'),
    };
  if (shape !== 'quiet')
    return { why: phrase('gomoku.advice.threat', { point, shape }), highlights: linesOf(threats, 'good') };
  const theirs = threatsAt(afterPass(position), cell);
  const highlights = linesOf(theirs, 'bad');
  const threat = averted ?? winStoppedBy(solver, position, cell);
  if (threat)
    return {
      why: phrase('gomoku.advice.defend', { point, reply: pointName(threat.cells[0], position.size) }),
      highlights,
    };
  if (theirs.length > 0) return { why: phrase('gomoku.advice.deny', { point }), highlights };
  const isThreat = winThreatenedBy(solver, position, cell) !== null;
  return {
    why: phrase(isThreat ? 'gomoku.advice.prepare' : 'gomoku.advice.build', { point }),
    highlights,
  };
}
