// A quick exhaustive search under the puzzles' rule. The test of the puzzles proves them again with the real rules.
import { along, AXES, NO_CELL } from '#shared/core/grid';
import { completedGroups, NEIGHBOURS } from '#shared/lines/rules/board';
import type { Ball } from '#shared/lines/rules/position';
import { CELLS, LINE_LENGTH, SIZE } from '#shared/lines/rules/rules';

export type Move = readonly [from: number, to: number];

export interface Task {
  board: Uint8Array;
  next: readonly Ball[];
  kind: 'balls' | 'chain';
  /** The balls to clear at once, or the lines that are still to clear. It is 0 or less once the goal is met. */
  wanted: number;
}

/** By cell and axis: the cells on either side, nearest first. */
const RAYS = Array.from({ length: CELLS }, (_, cell) =>
  AXES.map((_axis, axis) =>
    [1, -1].map((sign) =>
      [1, 2, 3, 4].map((steps) => along(cell, axis, sign * steps, SIZE)).filter((other) => other !== NO_CELL),
    ),
  ),
);

function completes(board: Uint8Array, cell: number, color: number): boolean {
  for (const [ahead, behind] of RAYS[cell]) {
    let length = 1;
    for (let at = 0; at < ahead.length && board[ahead[at]] === color; at++) length++;
    for (let at = 0; at < behind.length && board[behind[at]] === color; at++) length++;
    if (length >= LINE_LENGTH) return true;
  }
  return false;
}

/** Each empty cell that would complete a line, with the colour that it needs. */
export function gapsOf(board: Uint8Array): Ball[] {
  const gaps: Ball[] = [];
  for (let at = 0; at < CELLS; at++) {
    if (board[at] !== 0) continue;
    let tried = 1;
    for (const sides of RAYS[at])
      for (const ray of sides) {
        // Of four balls around a gap, one side has at least two.
        if (ray.length < 2 || board[ray[0]] !== board[ray[1]] || (tried >> board[ray[0]]) & 1) continue;
        const color = board[ray[0]];
        tried |= 1 << color;
        if (completes(board, at, color)) gaps.push({ color, at });
      }
  }
  return gaps;
}

/** The area of empty cells around `start`, and the balls that can enter it. It marks the area's cells in `seen`. */
function areaAround(
  board: Uint8Array,
  start: number,
  seen: Uint8Array,
): { cells: number[]; balls: number[] } {
  const [cells, balls] = [[start], [] as number[]];
  seen[start] = 1;
  for (const cell of cells)
    for (const other of NEIGHBOURS[cell]) {
      if (board[other] !== 0) {
        if (!balls.includes(other)) balls.push(other);
      } else if (!seen[other]) {
        seen[other] = 1;
        cells.push(other);
      }
    }
  return { cells, balls };
}

export function movesOf(board: Uint8Array): Move[] {
  const [seen, moves] = [new Uint8Array(CELLS), [] as Move[]];
  for (let start = 0; start < CELLS; start++) {
    if (board[start] !== 0 || seen[start]) continue;
    const { cells, balls } = areaAround(board, start, seen);
    for (const from of balls) for (const to of cells) moves.push([from, to]);
  }
  return moves;
}

/** The moves that bring a ball of the right colour to a gap. */
export function movesToGaps(board: Uint8Array): Move[] {
  return gapsOf(board).flatMap(({ color, at }) =>
    areaAround(board, at, new Uint8Array(CELLS))
      .balls.filter((from) => board[from] === color)
      .map((from): Move => [from, at]),
  );
}

function clear(task: Task, cells: readonly number[]): boolean {
  const { board } = task;
  if (!cells.some((cell) => completes(board, cell, board[cell]))) return false;
  for (const group of completedGroups(board, cells)) {
    for (const cell of group.cells) board[cell] = 0;
    if (task.kind === 'chain') task.wanted -= group.lines.length;
    else if (group.cells.length >= task.wanted) task.wanted = 0;
  }
  return true;
}

export function after({ board: before, next, kind, wanted }: Task, [from, to]: Move): Task {
  const task = { board: before.slice(), next, kind, wanted };
  const { board } = task;
  [board[to], board[from]] = [board[from], 0];
  if (clear(task, [to]) || next.length === 0) return task;
  const landed = next.filter(({ at }) => board[at] === 0);
  for (const { color, at } of landed) board[at] = color;
  task.next = [];
  clear(
    task,
    landed.map(({ at }) => at),
  );
  return task;
}

/** A line for each first move that reaches the goal within `turns`. It stops at `limit` of them. */
export function solve(task: Task, turns: number, limit: number): Move[][] {
  const found: Move[][] = [];
  if (turns === 0) return found;
  for (const move of turns === 1 && task.next.length === 0 ? movesToGaps(task.board) : movesOf(task.board)) {
    const child = after(task, move);
    const rest = child.wanted <= 0 ? [] : solve(child, turns - 1, 1).at(0);
    if (rest && found.push([move, ...rest]) >= limit) break;
  }
  return found;
}
