import { expect, test } from 'vitest';
import packed from '../../../assets/puzzles/lines.json' with { type: 'json' };
import { along, NO_CELL } from '../../core/grid';
import { replay } from '../../core/record';
import { GRADES, recordOfPuzzle } from '../../training/puzzles';
import { linesReview } from '../review/rules';
import { freeCells, NEIGHBOURS } from '../rules/board';
import { lines } from '../rules/game';
import { moveName } from '../rules/position';
import { CELLS, SIZE } from '../rules/rules';
import { linesPuzzles } from './sets';

const WAYS = new Map(Object.values(packed).flatMap((theme) => theme.map(({ id, ways }) => [id, ways])));

/** By cell: for each axis with room for a line, the cells on either side, nearest first. */
const SIDES = Array.from({ length: CELLS }, (_, cell) =>
  [0, 1, 2, 3]
    .map((axis) =>
      [1, -1].map((sign) =>
        [1, 2, 3, 4]
          .map((steps) => along(cell, axis, sign * steps, SIZE))
          .filter((other) => other !== NO_CELL),
      ),
    )
    .filter((sides) => sides.flat().length >= 4),
);

/** How many balls of a colour a ray begins with, if the one on `from` has left. */
function runAlong(board, ray, color, from) {
  let length = 0;
  while (length < ray.length && board[ray[length]] === color && ray[length] !== from) length++;
  return length;
}

/** What a move clears, in the goal's own measure. */
function yieldOf(board, kind, from, to) {
  let [balls, count] = [1, 0];
  for (const sides of SIDES[to]) {
    const run = runAlong(board, sides[0], board[from], from) + runAlong(board, sides[1], board[from], from);
    if (run >= 4) [balls, count] = [balls + run, count + 1];
  }
  return kind === 'chain' ? count : balls;
}

/** Four balls that touch a cell along a line begin with two alike on one side. */
function touchesFour(board, cell) {
  for (const sides of SIDES[cell])
    for (const ray of sides) {
      const color = ray.length > 1 && board[ray[0]] === board[ray[1]] ? board[ray[0]] : 0;
      if (color && runAlong(board, sides[0], color, cell) + runAlong(board, sides[1], color, cell) >= 4)
        return true;
    }
  return false;
}

/** The empty cells that are joined to one, and the balls that can go there. */
function areaOf(board, cell) {
  const [cells, balls] = [new Set([cell]), new Set()];
  for (const inside of cells)
    for (const other of NEIGHBOURS[inside]) (board[other] ? balls : cells).add(other);
  return { cells, balls };
}

function* legalMoves(board) {
  for (const left = new Set(freeCells(board)); left.size > 0;) {
    const [start] = left;
    const { cells, balls } = areaOf(board, start);
    for (const to of cells) {
      left.delete(to);
      for (const from of balls) yield [from, to];
    }
  }
}

/**
 * Once no balls are to come, the last move must clear all that the goal still lacks, and the one before must clear a
 * line or leave such a move. Other moves need not be played.
 */
function mayWin({ board, next }, [from, to], { kind, turns, lines: wanted }) {
  if (next.length > 0 || turns > 2) return true;
  if (turns === 1) return yieldOf(board, kind, from, to) >= wanted;
  if (yieldOf(board, 'chain', from, to) > 0) return true;
  const after = board.with(to, board[from]).fill(0, from, from + 1);
  for (let cell = 0; cell < after.length; cell++) {
    if (after[cell] || !touchesFour(after, cell)) continue;
    for (const ball of areaOf(after, cell).balls) if (yieldOf(after, kind, ball, cell) >= wanted) return true;
  }
  return false;
}

/** The first moves that reach a goal, by the game's own rules. `known` holds the positions that have been searched. */
function* winningMoves(state, goal, known = new Map()) {
  const { kind, turns, lines: wanted } = goal;
  if (turns === 0 || state.over) return;
  for (const move of legalMoves(state.board)) {
    if (!mayWin(state, move, goal)) continue;
    const [child, events] = [lines.clone(state), []];
    lines.play(child, moveName(...move), events);
    const groups = events.flatMap(({ group }) => group ?? []);
    const left = kind === 'chain' ? wanted - groups.flatMap((group) => group.lines).length : wanted;
    const isMet = kind === 'chain' ? left <= 0 : groups.some(({ cells }) => cells.length >= wanted);
    const key = `${turns} ${left} ${child.next.length} ${String.fromCharCode.apply(null, child.board)}`;
    if (!isMet && !known.has(key))
      known.set(key, !winningMoves(child, { kind, turns: turns - 1, lines: left }, known).next().done);
    if (isMet || known.get(key)) yield moveName(...move);
  }
}

test.each(linesPuzzles.themes)(
  'each puzzle of $id takes its moves and no fewer, and has few first moves',
  ({ puzzles }) => {
    for (const puzzle of puzzles) {
      const { id, goal, solution } = puzzle;
      const first = replay(lines, recordOfPuzzle(lines, puzzle));
      expect([...winningMoves(first, { ...goal, turns: goal.turns - 1 })], id).toEqual([]);
      const moves = [...winningMoves(first, goal)];
      expect(moves, id).toContain(solution[0]);
      expect(moves, id).toHaveLength(WAYS.get(id));
      expect(moves.length, id).toBeLessThanOrEqual(8);
    }
  },
  120_000,
);

test('there are at least 60 puzzles, and each theme runs from easy to hard', () => {
  expect(linesPuzzles.puzzles.length).toBeGreaterThanOrEqual(60);
  for (const { puzzles } of linesPuzzles.themes) {
    const grades = puzzles.map(({ grade }) => GRADES.indexOf(grade));
    expect([grades, new Set(grades).size]).toEqual([grades.toSorted(), GRADES.length]);
  }
});

test('every theme trains some kind of mistake', () => {
  const trained = Object.values(linesReview.kinds).map(({ puzzles }) => puzzles);
  expect(new Set(trained)).toEqual(new Set(linesPuzzles.themes.map(({ id }) => id)));
});
