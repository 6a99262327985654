// The engine's Swap2 strategy: place balanced stones, and take the better side of an unbalanced position.
import { cellAt, NO_CELL, pointName } from '../../../core/grid';
import { randomInt, shuffled, type Random } from '../../../core/random';
import { legalActions } from '../../rules/position';
import { EMPTY } from '../../rules/stones';
import type { Position, Searcher } from '../searcher';
import { balancingCell, openingNodes, withStone, type SearchBudget } from './balance';
import type { OpeningStrategy } from './strategy';

/** When the score is closer to zero than this, the engine adds two stones instead of choosing. */
const BALANCED_SCORE = 35;

/** Empty cells near the stones, or near the centre, in a random order. */
function nearbyCells({ board, size }: Position, random: Random): number[] {
  const stones = [...board.keys()].filter((cell) => board[cell] !== EMPTY);
  const around =
    stones.length > 0 ? stones[randomInt(random, stones.length)] : Math.floor(size / 2) * (size + 1);
  const cells = Array.from({ length: 81 }, (_, index) =>
    cellAt((around % size) + (index % 9) - 4, Math.floor(around / size) + Math.floor(index / 9) - 4, size),
  );
  return shuffled(
    random,
    cells.filter((cell) => cell !== NO_CELL && board[cell] === EMPTY),
  );
}

/** The next opening stone. The third and fifth balance the position, because the opponent then chooses. */
function openingCell(searcher: Searcher, position: Position, budget: SearchBudget): number {
  const count = position.board.filter(Boolean).length;
  const cells = nearbyCells(position, budget.random);
  return count === 2 || count === 4 ? balancingCell(searcher, position, cells, budget) : cells[0];
}

/** The choice, and white's best move in case the choice is white. */
function chooseSide(
  searcher: Searcher,
  position: Position,
  { nodes, shouldStop }: SearchBudget,
): { choice: 'take-black' | 'take-white' | 'add-two'; cell: number } {
  const [{ score, cells }] = searcher.search(position, { nodes, shouldStop, scoresForcedMove: true }).lines;
  const mayAdd = position.board.filter(Boolean).length === 3;
  return {
    choice: mayAdd && Math.abs(score) < BALANCED_SCORE ? 'add-two' : score > 0 ? 'take-white' : 'take-black',
    cell: cells[0],
  };
}

export const swap2Strategy: OpeningStrategy = (searcher, { state, position, level, random, shouldStop }) => {
  const budget = { random, nodes: openingNodes(level), shouldStop };
  return legalActions(state).choices.length > 0
    ? chooseSide(searcher, position, budget).choice
    : pointName(openingCell(searcher, position, budget), position.size);
};

/**
 * A whole turn at once, as Gomocup's SWAP2BOARD asks for it: the stones to place, or `swap` to take black.
 * `budgetFor` gives the budget that ends after a fraction of the turn's time.
 */
export function playSwap2Turn(
  searcher: Searcher,
  start: Position,
  budgetFor: (fraction: number) => SearchBudget,
): number[] | 'swap' {
  const stones = start.board.filter(Boolean).length;
  // The first choice leaves time for adding two stones.
  const decision = stones > 0 ? chooseSide(searcher, start, budgetFor(stones === 3 ? 0.4 : 1)) : null;
  if (decision?.choice === 'take-black') return 'swap';
  if (decision?.choice === 'take-white') return [decision.cell];
  const cells: number[] = [];
  let position = start;
  while (cells.length < (decision ? 2 : 3)) {
    const cell = openingCell(searcher, position, budgetFor(1));
    cells.push(cell);
    position = withStone(position, cell);
  }
  return cells;
}
