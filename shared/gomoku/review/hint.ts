// A hint: the solver's win if there is one, or else the engine's move, with what it does.
import { pointName, readPoint } from '../../core/grid';
import type { Advice } from '../../core/judge';
import { MAX_LEVEL, stopAfter, type Control } from '../../core/thinking';
import { phrase } from '../../text/phrase';
import type { Position } from '../engine/searcher';
import { gomokuMove, positionOf, type MoveRequest } from '../engine/tasks';
import { pointOf, wordLabel } from '../rules/moves';
import { isInOpening, mayStillSwap, type GomokuTypes } from '../rules/position';
import type { Win } from '../solver/solver';
import { sharedAnalyst } from './analyst';
import { trapOf } from './lines';
import { purposeOf, type Purpose } from './purpose';
import { foulHighlights, linesOf, pliesOf } from './steps';
import { forbiddenAt } from './threats';

/** The solver's node budget for the player's own win. */
const WIN_NODES = 60_000;

function explainWin(position: Position, { cells, moves }: Win): Purpose {
  const plies = pliesOf(position, cells);
  const [{ cell, shape, threats }] = plies;
  const point = pointName(cell, position.size);
  const highlights = linesOf(threats, 'good');
  const trap = trapOf(plies);
  if (!trap) return { why: phrase('gomoku.advice.win', { point, shape, moves }), highlights };
  const shown = forbiddenAt(position, trap.cell);
  return {
    why: phrase('gomoku.advice.trap', { point, forbidden: pointName(trap.cell, position.size) }),
    highlights: [...highlights, ...(shown ? foulHighlights(shown) : [])],
  };
}

/** The solver and the engine each get up to `ms`. */
export function gomokuHint(request: Omit<MoveRequest, 'level'>, control: Control): Advice<GomokuTypes> {
  const { state, ms } = request;
  const engineMove = (): string => gomokuMove({ ...request, level: MAX_LEVEL }, control);
  if (isInOpening(state)) {
    const turn = engineMove();
    const label = wordLabel(turn);
    const why = label
      ? phrase('gomoku.advice.choice', { choice: label })
      : phrase(mayStillSwap(state) ? 'gomoku.advice.opening' : 'gomoku.advice.build', { point: turn });
    return { turn: pointOf(turn) ?? turn, why, highlights: [] };
  }
  const { solver } = sharedAnalyst();
  const position = positionOf(state);
  const verdict = solver.findWin(position, {
    quietMoves: true,
    nodes: WIN_NODES,
    shouldStop: stopAfter(control, ms),
  });
  if (verdict.result === 'win')
    return { turn: pointName(verdict.cells[0], position.size), ...explainWin(position, verdict) };
  const turn = engineMove();
  const label = wordLabel(turn);
  if (label) return { turn, why: phrase('gomoku.advice.choice', { choice: label }), highlights: [] };
  return { turn, ...purposeOf(solver, position, readPoint(turn, position.size)) };
}
