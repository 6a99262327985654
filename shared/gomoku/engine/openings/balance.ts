// What the strategies of openings with a swap have in common.
import type { Random } from '../../../core/random';
import { otherStone } from '../../rules/stones';
import type { Position, Searcher } from '../searcher';

const MIN_NODES = 400;
const MOST_NODES = 1_300_000;
const CANDIDATES = 32;

export interface SearchBudget {
  random: Random;
  nodes: number;
  shouldStop: () => boolean;
}

/** A level's budget for one step of an opening. */
export function openingNodes(level: number): number {
  return Math.min(40 * 4 ** level, MOST_NODES);
}

export function withStone(position: Position, cell: number): Position {
  const { board, toMove, recent = [] } = position;
  return {
    ...position,
    board: board.with(cell, toMove),
    toMove: otherStone(toMove),
    recent: [...recent, cell].slice(-2),
  };
}

/** The stone that leaves the position most balanced. Each round searches the better half more deeply. */
export function balancingCell(
  searcher: Searcher,
  position: Position,
  candidates: readonly number[],
  { nodes, shouldStop }: SearchBudget,
): number {
  let cells = candidates.slice(0, CANDIDATES);
  const rounds = Math.log2(CANDIDATES);
  while (cells.length > 1) {
    const limits = { nodes: Math.max(MIN_NODES, nodes / rounds / cells.length), shouldStop };
    const scored: { cell: number; imbalance: number }[] = [];
    for (const cell of cells) {
      if (shouldStop()) return cells[0];
      scored.push({
        cell,
        imbalance: Math.abs(searcher.search(withStone(position, cell), limits).lines[0].score),
      });
    }
    cells = scored
      .sort((first, second) => first.imbalance - second.imbalance)
      .slice(0, Math.ceil(cells.length / 2))
      .map(({ cell }) => cell);
  }
  return cells[0];
}
