// Makes a lesson's task of a diagram, which is set in the middle of a small board.
// X is black and O is white. The digits are the player's moves, and * is another first move that is as good.
// The opponent's blocks, a closing open four and the five follow by themselves.
import { pointName, readPoint } from '../../core/grid';
import type { Highlight } from '../../core/judge';
import { rowsOf, type LessonTask } from '../../training/course';
import type { Puzzle } from '../../training/puzzles';
import { positionOf } from '../engine/tasks';
import { refereePuzzle } from '../puzzles/referee';
import { afterPass, threatsAt } from '../review/threats';
import { gomoku } from '../rules/game';
import { begin, play, type GomokuState, type GomokuTypes } from '../rules/position';
import type { RuleName } from '../rules/rules';
import { isTrapped, praise, refereeThree, refereeWin, replyTo, winningPoints } from './referee';

const SIZE = 11;

const AIMS = {
  win: { kind: 'five', referee: refereeWin },
  fours: { kind: 'fours', referee: refereeWin },
  defend: { kind: 'defence', referee: refereePuzzle },
  three: { kind: 'line', referee: refereeThree },
} as const;

function centred(rows: readonly string[]): string[] {
  const [top, left] = [(SIZE - rows.length) >> 1, (SIZE - rows[0].length) >> 1];
  return Array.from({ length: SIZE }, (_, row) =>
    ('.'.repeat(left) + (rows[row - top] ?? '')).padEnd(SIZE, '.'),
  );
}

function playOut(first: GomokuState, keyMoves: readonly string[]): string[] {
  const [state, line] = [gomoku.clone(first), [] as string[]];
  while (!state.ending && !isTrapped(state)) {
    const move =
      line.length % 2 === 1
        ? replyTo(state)
        : (keyMoves.at(line.length / 2) ?? pointName(winningPoints(positionOf(state))[0], SIZE));
    if (!move) throw new Error(`Nothing is threatened after ${line.join(' ')}.`);
    play(state, move, null);
    line.push(move);
  }
  return line;
}

/** The stones that the first move builds on, or that it hinders. */
function focusOf(first: GomokuState, move: string, isDefence: boolean): Highlight[] {
  const [position, cell] = [positionOf(first), readPoint(move, SIZE)];
  return threatsAt(isDefence ? afterPass(position) : position, cell).map(({ stones }) => ({
    shape: 'cells',
    tone: isDefence ? 'bad' : 'good',
    cells: stones.filter((stone) => stone !== cell),
  }));
}

/** The side to move follows from the number of stones. */
export function task(
  aim: keyof typeof AIMS,
  diagram: string,
  name: RuleName = 'freestyle',
): LessonTask<GomokuTypes> {
  const rows = centred(rowsOf(diagram));
  const pointsOf = (symbol: string): string[] =>
    Array.from(rows.join('')).flatMap((found, cell) => (found === symbol ? [pointName(cell, SIZE)] : []));
  const rules = gomoku.readRules({ name, size: SIZE });
  const start = { board: rows.map((row) => row.replace(/[^XO]/g, '.')) };
  const first = begin({ rules, seed: 0, start });
  const keyMoves = ['1', '2', '3', '4'].flatMap(pointsOf);
  const { kind, referee } = AIMS[aim];
  const solution = referee === refereeWin ? playOut(first, keyMoves) : keyMoves;
  const puzzle: Puzzle = {
    id: '',
    goal: { kind, turns: Math.ceil(solution.length / 2) },
    rules,
    start,
    moves: [],
    solution,
    others: pointsOf('*').map((point) => [point]),
  };
  return { puzzle, referee, praise, focus: focusOf(first, solution[0], aim === 'defend') };
}
