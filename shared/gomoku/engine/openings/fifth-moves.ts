// What a tournament opening turns on: how black stands after each of its best few fifth moves.
import { shuffled } from '../../../core/random';
import { equivalentCells } from '../../rules/symmetry';
import { EMPTY } from '../../rules/stones';
import type { Line, Position, Searcher } from '../searcher';
import type { SearchBudget } from './balance';

/** One cell of each set that the position's symmetries make equal. */
export function distinctCells({ board, size }: Position, cells: readonly number[]): number[] {
  const seen = new Set<number>();
  return cells.filter((cell) => {
    if (seen.has(cell)) return false;
    for (const equal of equivalentCells(board, size, cell)) seen.add(equal);
    return true;
  });
}

/** The best `count` different moves among the allowed ones, best first. There are fewer only if fewer are allowed. */
export function bestLines(
  searcher: Searcher,
  position: Position,
  count: number,
  { nodes, shouldStop, random }: SearchBudget,
  isAllowed: (cell: number) => boolean = () => true,
): Line[] {
  const allowed = (cells: number[]): number[] =>
    distinctCells(position, shuffled(random, cells.filter(isAllowed)));
  const near = allowed(searcher.candidates(position));
  const rootMoves =
    near.length >= count
      ? near
      : allowed([...position.board.keys()].filter((cell) => position.board[cell] === EMPTY));
  return searcher.search(position, { rootMoves, lineCount: count, nodes, shouldStop, scoresForcedMove: true })
    .lines;
}

/** Element N − 1 is black's score where it must offer N fifth moves, since white picks the worst of them. */
export function scoresByCount(
  searcher: Searcher,
  position: Position,
  most: number,
  budget: SearchBudget,
): number[] {
  return bestLines(searcher, position, most, budget).map(({ score }) => score);
}
