// Takes positions from level 3 games, and keeps those with a proven win that the engine can also play out.
import { pointName } from '#shared/core/grid';
import type { Goal } from '#shared/core/judge';
import { createRandom } from '#shared/core/random';
import { chooseCell } from '#shared/gomoku/engine/levels';
import { movesToWin } from '#shared/gomoku/engine/scores';
import { Searcher, type Position } from '#shared/gomoku/engine/searcher';
import { positionOf } from '#shared/gomoku/engine/tasks';
import { gomokuReview } from '#shared/gomoku/review/rules';
import { threatsFaced } from '#shared/gomoku/review/threats';
import { gomoku } from '#shared/gomoku/rules/game';
import type { GomokuState } from '#shared/gomoku/rules/position';
import { Solver } from '#shared/gomoku/solver/solver';
import type { Puzzle } from '#shared/training/puzzles';
import { randomOpening, SIZE } from '../tuners/gomoku/games';

const LENGTHS = [2, 3, 4, 5, 6, 7, 8];
const PUZZLES_PER_LENGTH = 15;
const MAX_STONES = 44;
const NODES = 150_000;

/** The engine's moves against itself, or null unless it wins in exactly the proven number of moves. */
function playOut(searcher: Searcher, first: GomokuState, goal: Goal): string[] | null {
  const state = gomoku.clone(first);
  const moves: string[] = [];
  while (gomokuReview.referee(goal, first, state) === null) {
    moves.push(pointName(searcher.search(positionOf(state), { nodes: NODES }).lines[0].cells[0], SIZE));
    gomoku.play(state, moves[moves.length - 1], null);
  }
  return gomokuReview.referee(goal, first, state) && moves.length === 2 * goal.turns - 1 ? moves : null;
}

/** The fewest moves to five by fours and threes. Null unless it is also proved that fewer will not do. */
function shortestWin(solver: Solver, position: Position, most: number): number | null {
  for (let maxMoves = 1; maxMoves <= most; maxMoves++) {
    const { result } = solver.findWin(position, { maxMoves, nodes: NODES, shorteningNodes: 0 });
    if (result !== 'none') return result === 'win' ? maxMoves : null;
  }
  return null;
}

export function makeGomokuPuzzles(seed: number): Omit<Puzzle, 'id'>[] {
  const [player, engine, solver] = [new Searcher({ memoryBytes: 0 }), new Searcher(), new Solver()];
  const random = createRandom(seed);
  const puzzles: Omit<Puzzle, 'id'>[] = [];
  const isWanted = (turns: number): boolean =>
    LENGTHS.includes(turns) && puzzles.filter(({ goal }) => goal.turns === turns).length < PUZZLES_PER_LENGTH;
  const examine = (state: GomokuState, moves: string[]): boolean => {
    const position = positionOf(state);
    const guess = movesToWin(engine.search(position, { nodes: 4000 }).lines[0].score) ?? 0;
    if (!isWanted(guess) || threatsFaced(position).some(({ kind }) => kind === 'four')) return false;
    const goal = {
      kind: 'five',
      turns: shortestWin(solver, position, guess) ?? 0,
    } as const;
    const solution = isWanted(goal.turns) ? playOut(engine, state, goal) : null;
    if (solution) puzzles.push({ goal, rules: {}, moves, solution });
    return solution !== null;
  };
  while (LENGTHS.some(isWanted)) {
    const opening = randomOpening(player, random, 200);
    const state = gomoku.begin({ rules: gomoku.readRules({}), seed: 0 });
    const moves: string[] = [];
    // At most one puzzle per game, so that no two are alike.
    while (
      !state.ending &&
      moves.length < MAX_STONES &&
      !(moves.length >= 12 && examine(state, [...moves]))
    ) {
      moves.push(
        pointName(
          opening.at(moves.length) ?? chooseCell(player, positionOf(state), { level: 3, random }) ?? 0,
          SIZE,
        ),
      );
      gomoku.play(state, moves[moves.length - 1], null);
    }
  }
  return puzzles.sort(
    (first, second) => first.goal.turns - second.goal.turns || first.moves.length - second.moves.length,
  );
}
