// What each kind of Lines puzzle must be like. The grade follows the moves, the balls on the board and the first moves that work.
import { NO_CELL } from '#shared/core/grid';
import type { Theme } from '#shared/lines/puzzles/packed';
import type { Group } from '#shared/lines/rules/board';
import { SIZE } from '#shared/lines/rules/rules';
import type { Puzzle } from '#shared/training/puzzles';
import { after, gapsOf, movesOf, movesToGaps, solve, type Move, type Task } from './search';

/** A position that is solved in exactly the recipe's moves. */
export interface Proof {
  task: Task;
  /** A solution for each first move that works. */
  ways: Move[][];
  /** What the first solution clears, and how many cells its last ball travels. */
  groups: Group[];
  distance: number;
}

export interface Recipe {
  count: number;
  grade: NonNullable<Puzzle['grade']>;
  goal: { kind: Task['kind']; turns: number; lines: number };
  /** The fewest and the most balls on the board. */
  balls: [number, number];
  /** The most first moves that may work. */
  ways: number;
  /** Whether the game's coming balls are kept. */
  isComing?: true;
  /** Whether the balls that play no part are taken off afterwards. */
  isThinned?: true;
  /** A quick test of the board, before any search. */
  suits?: (board: Uint8Array) => boolean;
  needs: ((proof: Proof) => boolean)[];
}

type Need = Recipe['needs'][number];

const not =
  (need: Need): Need =>
  (proof) =>
    !need(proof);

const isDiagonal: Need = ({ groups: [{ lines }] }) =>
  ![1, SIZE].includes(Math.abs(lines[0][1] - lines[0][0]));
const isCross: Need = ({ groups }) => groups.some(({ lines }) => lines.length > 1);
const hasInnerGap: Need = ({ groups: [{ lines }], ways }) => lines[0].slice(1, -1).includes(ways[0][0][1]);
const goesFar: Need = ({ distance }) => distance >= 9;
const hasOneKeyBall: Need = ({ ways }) => ways.every(([[from]]) => from === ways[0][0][0]);
const hasOneKeyCell: Need = ({ ways }) => ways.every(([[, to]]) => to === ways[0][0][1]);

/** Another four looks ready, but no ball can finish it. */
const hasDecoy: Need = ({ task, groups }) =>
  gapsOf(task.board).some(({ color }) => color !== groups[0].color);

/** The line has four balls and an empty gap from the start. */
const isStuck: Need = ({ task, ways }) =>
  ways.every((way) => gapsOf(task.board).some(({ at }) => at === way.at(-1)?.[1]));

/** A ball of another colour stands in the line. */
const isBlocked: Need = ({ task: { board }, groups: [{ cells, color }] }) =>
  cells.some((cell) => board[cell] !== 0 && board[cell] !== color);

/** At least two first moves bring the right colour to the line, and fail. */
const hasTraps: Need = ({ task: { board }, groups: [{ cells, color }], ways }) =>
  movesOf(board).filter(
    ([from, to]) =>
      board[from] === color &&
      !cells.includes(from) &&
      cells.includes(to) &&
      !ways.some(([first]) => first[0] === from && first[1] === to),
  ).length >= 2;

/** A move clears a line at once, and loses the goal. */
const hasHastyClear: Need = ({ task, ways }) =>
  movesToGaps(task.board).some(
    ([from, to]) =>
      after(task, [from, to]).board[to] === 0 &&
      !ways.some(([first]) => first[0] === from && first[1] === to),
  );

/** Without the coming balls there is no solution. */
const isHelped: Need = ({ task, ways }) => solve({ ...task, next: [] }, ways[0].length, 1).length === 0;

/** Without the coming balls, at least twice as many first moves would work. */
const isHindered: Need = ({ task, ways }) =>
  solve({ ...task, next: [] }, ways[0].length, 2 * ways.length + 1).length > 2 * ways.length;

const takesCell: Need = ({ task: { next }, ways }) =>
  ways.every(([[, to]]) => next.some(({ at }) => at === to));
const showsAllBalls: Need = ({ task: { next } }) => next.every(({ at }) => at !== NO_CELL);

function clear(lines: number, turns: number): Recipe['goal'] {
  return { kind: 'balls', turns, lines };
}

function chain(lines: number, turns: number): Recipe['goal'] {
  return { kind: 'chain', turns, lines };
}

function recipe(
  count: number,
  grade: Recipe['grade'],
  goal: Recipe['goal'],
  balls: Recipe['balls'],
  ways: number,
  ...needs: Need[]
): Recipe {
  return { count, grade, goal, balls, ways, needs };
}

function coming(plain: Recipe): Recipe {
  return { ...plain, isComing: true, needs: [showsAllBalls, ...plain.needs] };
}

function stuck(plain: Recipe): Recipe {
  const suits = (board: Uint8Array): boolean => gapsOf(board).length > 0 && movesToGaps(board).length === 0;
  return { ...plain, suits, needs: [isStuck, ...plain.needs] };
}

/** In the order in which the puzzles are listed. */
export const RECIPES: Record<Theme, Recipe[]> = {
  five: [
    recipe(1, 'easy', clear(5, 1), [10, 16], 2, not(isDiagonal), not(hasInnerGap)),
    recipe(1, 'easy', clear(5, 1), [12, 20], 1, not(isDiagonal), hasInnerGap),
    recipe(3, 'easy', clear(5, 1), [16, 28], 1, isDiagonal, hasInnerGap),
    recipe(4, 'medium', clear(5, 1), [30, 42], 1, hasDecoy, goesFar),
    recipe(3, 'hard', clear(5, 1), [44, 58], 1, hasDecoy, goesFar, isDiagonal),
  ],
  path: [
    { ...stuck(recipe(3, 'easy', clear(5, 2), [30, 62], 8, hasOneKeyBall)), isThinned: true },
    recipe(3, 'easy', clear(5, 2), [18, 34], 2, hasTraps, not(isStuck)),
    recipe(2, 'medium', clear(5, 2), [32, 48], 2, hasTraps, not(isStuck)),
    stuck(recipe(3, 'medium', clear(5, 2), [34, 62], 5)),
    recipe(2, 'hard', clear(5, 3), [46, 66], 3, isBlocked),
    recipe(2, 'hard', clear(5, 3), [46, 66], 2),
  ],
  coming: [
    recipe(3, 'easy', clear(5, 1), [12, 28], 2, isHelped),
    recipe(3, 'easy', clear(5, 2), [12, 28], 2, takesCell, hasTraps, isHindered),
    recipe(4, 'medium', clear(5, 2), [26, 44], 2, isHelped, hasTraps),
    recipe(3, 'medium', clear(5, 2), [30, 46], 2, isHindered, hasTraps, not(takesCell)),
    recipe(3, 'hard', clear(5, 3), [46, 66], 2, isHindered),
  ].map(coming),
  long: [
    recipe(2, 'easy', clear(6, 1), [14, 30], 2, hasHastyClear),
    recipe(2, 'easy', clear(7, 1), [16, 34], 2, hasHastyClear),
    recipe(2, 'easy', clear(9, 1), [16, 38], 2, isCross),
    recipe(3, 'medium', clear(7, 2), [20, 40], 2, hasHastyClear),
    recipe(2, 'medium', clear(8, 2), [22, 46], 2, hasHastyClear),
    recipe(2, 'medium', clear(9, 2), [24, 48], 2, hasHastyClear, isCross),
    recipe(2, 'hard', clear(7, 3), [46, 66], 3, hasHastyClear),
    recipe(1, 'hard', clear(9, 3), [44, 66], 3),
  ],
  chain: [
    recipe(4, 'easy', chain(2, 2), [20, 38], 2, hasOneKeyCell, not(isCross)),
    recipe(3, 'medium', chain(2, 2), [34, 52], 2, hasHastyClear, not(isCross)),
    recipe(3, 'medium', chain(3, 3), [46, 62], 2, hasOneKeyCell, not(isCross)),
    recipe(2, 'hard', chain(2, 3), [48, 64], 2, not(isCross)),
    coming(recipe(4, 'hard', chain(2, 3), [68, 76], 2, not(isCross))),
  ],
};
