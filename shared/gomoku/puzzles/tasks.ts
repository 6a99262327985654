// The engine tasks behind puzzles: posing a problem from a file, and refuting a wrong defence.
import { pointName, readPoint } from '../../core/grid';
import { Problem } from '../../core/problem';
import { playMoves, replay, type GameRecord } from '../../core/record';
import type { Puzzle, PuzzleTasks } from '../../training/puzzles';
import { describeTurn } from '../describe-turn';
import { positionOf } from '../engine/tasks';
import { sharedAnalyst } from '../review/analyst';
import { pliesOf, stepsOf } from '../review/steps';
import { gomoku } from '../rules/game';
import { isInOpening, type GomokuState, type GomokuTypes } from '../rules/position';
import { otherStone } from '../rules/stones';
import { readProblemTree, titleOf } from './problem-tree';
import { fewDefences, refutationOf } from './proofs';

/** For a win, and for each move that may be a defence. */
const NODES = { win: 200_000, defence: 20_000 };
const LONGEST = { title: 80, text: 1000 };
const ASKS_FOR_FOURS = /\bVCF\b|连续冲四|連續衝四|四追い|на четв[её]рках/i;

type Answer = Pick<Puzzle, 'goal' | 'solution' | 'others' | 'wrong'>;

function cut(text: string, most: number): string {
  const characters = Array.from(text.trim());
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text.trim();
}

/** A win for the side to move or, if it has none, its few defences. */
function solve(state: GomokuState, byFours: boolean, shouldStop: () => boolean): Answer {
  const [{ solver }, position] = [sharedAnalyst(), positionOf(state)];
  const name = (cell: number): string => pointName(cell, position.size);
  const win = solver.findWin(position, {
    nodes: NODES.win,
    shouldStop,
    ...(byFours ? { threats: 'fours' } : { quietMoves: true }),
  });
  if (win.result === 'win')
    return { goal: { kind: byFours ? 'fours' : 'five', turns: win.moves }, solution: win.cells.map(name) };
  const defences = fewDefences(solver, position, { nodes: NODES.defence, shouldStop });
  if (!defences) throw new Problem('problems.error.unsolved', { rules: describeTurn(state) });
  const [solution, ...others] = defences.map((cell) => [name(cell)]);
  return { goal: { kind: 'defence', turns: 1 }, solution, others };
}

function pose(record: GameRecord<GomokuTypes>, shouldStop: () => boolean): Omit<Puzzle, 'id'> {
  // A variation that was left out may have been a solution, or a problem of its own.
  if (record.meta.omitted) throw new Problem('problems.error.omitted');
  const { moves, text, solutions, wrong } = readProblemTree(record);
  const title = titleOf(record);
  const rules = { ...record.rules, clock: null };
  const state = replay(gomoku, { ...record, rules, moves });
  if (state.ending) throw new Problem('problems.error.over');
  if (isInOpening(state) || !state.board.some(Boolean)) throw new Problem('problems.error.noPosition');
  for (const line of [...solutions, ...wrong])
    playMoves(gomoku, gomoku.clone(state), [...moves, ...line], moves.length);
  const [solution, ...others] = solutions;
  const answer: Answer =
    solutions.length > 0
      ? { goal: { kind: 'line', turns: Math.ceil(solution.length / 2) }, solution, others, wrong }
      : solve(state, ASKS_FOR_FOURS.test(`${title} ${text}`), shouldStop);
  return {
    ...answer,
    ...(title.trim() && { title: cut(title, LONGEST.title) }),
    ...(text.trim() && { text: cut(text, LONGEST.text) }),
    rules,
    ...(record.start && { start: record.start }),
    moves,
  };
}

export const puzzleTasks: PuzzleTasks<GomokuTypes> = {
  pose(record, control) {
    try {
      return { puzzle: pose(record, () => control.isStopped()) };
    } catch (error) {
      if (error instanceof Problem)
        return { problem: error.phrase, title: cut(titleOf(record), LONGEST.title) };
      throw error;
    }
  },
  refute({ state, turn }, control) {
    const position = positionOf(state);
    const { size, toMove } = position;
    const cell = readPoint(turn, size);
    const win = refutationOf(sharedAnalyst().solver, position, cell, {
      nodes: 10 * NODES.win,
      shouldStop: () => control.isStopped(),
    });
    return win && stepsOf(pliesOf(position, [cell, ...win.cells]), size, toMove, otherStone(toMove));
  },
};
