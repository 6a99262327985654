// Finds fives, fours and threes from the rules, not from the engine's patterns, so that a review's explanations are exact.
import { along, AXES, NO_CELL, runThrough } from '../../core/grid';
import { isLegal, type Position } from '../engine/searcher';
import { winningLine } from '../rules/five';
import { explainFoul, type ForbiddenPoint } from '../rules/foul-lines';
import { EMPTY, otherStone, type Stone } from '../rules/stones';

/** What a stone makes along one line. */
export interface Threat {
  kind: 'five' | 'openFour' | 'four' | 'three';
  /** In order along the line. */
  stones: number[];
  /** The points that would turn a four into five, or a three into an open four. */
  points: number[];
}

/** The position after the side to move has played. */
export function afterMove(position: Position, cell: number): Position {
  const { board, toMove } = position;
  return { ...position, board: board.with(cell, toMove), toMove: otherStone(toMove), recent: [cell] };
}

export function afterPass(position: Position): Position {
  return { ...position, toMove: otherStone(position.toMove) };
}

function withStone<Result>({ board }: Position, cell: number, stone: Stone, compute: () => Result): Result {
  board[cell] = stone;
  const result = compute();
  board[cell] = EMPTY;
  return result;
}

/** The five that the side to move would make on a cell. */
function fiveAt(position: Position, cell: number): number[] | null {
  const { board, size, rule, toMove } = position;
  return withStone(position, cell, toMove, () => winningLine(board, size, rule, cell));
}

/** The empty points that would lengthen the run through a stone. */
function openEnds({ board, size }: Position, cell: number, axis: number): number[] {
  const run = runThrough(board, size, cell, axis);
  const ends = [along(run[0], axis, -1, size), along(run[0], axis, run.length, size)];
  return ends.filter((end) => end !== NO_CELL && board[end] === EMPTY);
}

function stonesOf({ board }: Position, cells: readonly number[]): number[] {
  return [...new Set(cells)].filter((cell) => board[cell] !== EMPTY).sort((first, second) => first - second);
}

/** The stone is on the board, and belongs to the side to move. */
function fourThrough(position: Position, cell: number, axis: number): Threat | null {
  const fiveWith = (end: number): number[] => {
    const five = fiveAt(position, end);
    return five?.includes(cell) ? five : [];
  };
  const points = openEnds(position, cell, axis).filter((end) => fiveWith(end).length > 0);
  if (points.length === 0) return null;
  // In caro, a block at one end may also spoil the five at the other.
  const survivesBlock = (block: number, index: number): boolean =>
    withStone(position, block, otherStone(position.toMove), () => fiveWith(points[1 - index]).length > 0);
  // A stone beyond a gap may make one of the fives longer, and the four is still an open one.
  const run = runThrough(position.board, position.size, cell, axis);
  return points.length === 2 && run.length === 4 && points.every(survivesBlock)
    ? { kind: 'openFour', stones: stonesOf(position, run), points }
    : { kind: 'four', stones: stonesOf(position, points.flatMap(fiveWith)), points };
}

function threeThrough(position: Position, cell: number, axis: number): Threat | null {
  const fourWith = (end: number): Threat | null =>
    withStone(position, end, position.toMove, () => fourThrough(position, cell, axis));
  const points = openEnds(position, cell, axis).filter(
    (end) => fourWith(end)?.kind === 'openFour' && isLegal(position, end),
  );
  if (points.length === 0) return null;
  return { kind: 'three', stones: stonesOf(position, fourWith(points[0])?.stones ?? []), points };
}

/** What the side to move would make on an empty cell, whether or not it is forbidden. */
export function threatsAt(position: Position, cell: number): Threat[] {
  const five = fiveAt(position, cell);
  if (five) return [{ kind: 'five', stones: five, points: [] }];
  return withStone(position, cell, position.toMove, () =>
    [...AXES.keys()].flatMap(
      (axis) => fourThrough(position, cell, axis) ?? threeThrough(position, cell, axis) ?? [],
    ),
  );
}

export type Shape = Threat['kind'] | 'doubleFour' | 'fourThree' | 'doubleThree' | 'quiet';

/** The name of a move that makes these threats. */
export function shapeOf(threats: readonly Threat[]): Shape {
  const decisive = threats.find(({ kind }) => kind === 'five' || kind === 'openFour');
  if (decisive) return decisive.kind;
  const fours = threats.filter(({ kind }) => kind === 'four');
  const threes = threats.length - fours.length;
  if (fours.length > 1 || fours.some(({ stones, points }) => stones.length > 4 && points.length > 1))
    return 'doubleFour';
  if (fours.length > 0) return threes > 0 ? 'fourThree' : 'four';
  return threes > 1 ? 'doubleThree' : threes > 0 ? 'three' : 'quiet';
}

export function isFork(shape: Shape): boolean {
  return shape === 'doubleFour' || shape === 'fourThree' || shape === 'doubleThree';
}

/** A quick test that spares most points a close look. */
function hasThreeNear({ board, size, toMove }: Position, cell: number): boolean {
  for (const axis of AXES.keys()) {
    let count = 0;
    for (let steps = -4; steps <= 4; steps++) if (board[along(cell, axis, steps, size)] === toMove) count++;
    if (count >= 3) return true;
  }
  return false;
}

/** The opponent's fours that the side to move faces, or else its open threes. */
export function threatsFaced(position: Position): Threat[] {
  const opponent = afterPass(position);
  const { board } = position;
  const next = [...board.keys()].flatMap((cell) =>
    board[cell] === EMPTY && hasThreeNear(opponent, cell)
      ? threatsAt(opponent, cell).map((threat) => ({ cell, ...threat }))
      : [],
  );
  const before = (made: Threat['kind'], kind: Threat['kind']): Threat[] =>
    next
      .filter((threat) => threat.kind === made && isLegal(opponent, threat.cell))
      .map(({ cell, stones }) => ({
        kind,
        stones: stones.filter((stone) => stone !== cell),
        points: [cell],
      }));
  const fours = before('five', 'four');
  return fours.length > 0 ? fours : before('openFour', 'three');
}

export function forbiddenAt({ rule, board, size }: Position, cell: number): ForbiddenPoint | null {
  return rule === 'renju' ? explainFoul(board, size, cell) : null;
}
