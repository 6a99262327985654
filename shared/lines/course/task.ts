// Makes a lesson's task of a diagram. Digits are balls by colour, and the letters a to h are coming balls of those colours.
import { pointName } from '../../core/grid';
import { phrase } from '../../text/phrase';
import { rowsOf, type LessonTask } from '../../training/course';
import type { PuzzleTry, Ruling } from '../../training/puzzles';
import { refereePuzzle } from '../puzzles/referee';
import { freeCells, routesFrom } from '../rules/board';
import { cellsOfMove, type LinesTypes } from '../rules/position';
import { LINE_LENGTH, SIZE } from '../rules/rules';

const COMING = 'abcdefgh';

type Try = PuzzleTry<LinesTypes>;

interface Setting {
  /** `reach` is the solution's very move, and `connect` leaves a path between all empty cells. The others are the puzzles' goals. */
  goal: 'reach' | 'connect' | 'balls' | 'chain';
  count?: number;
  solution: string;
}

function isConnected(board: Uint8Array): boolean {
  const free = freeCells(board);
  const reached = routesFrom(board, free[0]);
  return free.every((cell) => reached.has(cell));
}

function judge(goal: Setting['goal'], attempt: Try): Ruling {
  const { puzzle, now, played } = attempt;
  if (played.length === 0) return { kind: 'open' };
  if (goal === 'reach' || goal === 'connect') {
    const isMet = goal === 'reach' ? played[0] === puzzle.solution[0] : isConnected(now.board);
    return isMet ? { kind: 'solved' } : { kind: 'failed', why: phrase('course.lines.missed', { goal }) };
  }
  const ruling = refereePuzzle(attempt);
  // That message points to the diagonals, which would mislead in a lesson about something else.
  return ruling.kind === 'failed' && ruling.why.key === 'lines.puzzle.none'
    ? { kind: 'failed', why: phrase('course.lines.missed', { goal }) }
    : ruling;
}

export function task(
  { goal, count = LINE_LENGTH, solution }: Setting,
  diagram: string,
): LessonTask<LinesTypes> {
  const [rows, moves] = [rowsOf(diagram), solution.split(' ')];
  const next = Array.from(rows.join('')).flatMap((symbol, cell) =>
    COMING.includes(symbol) ? [{ color: COMING.indexOf(symbol) + 1, at: pointName(cell, SIZE) }] : [],
  );
  const [from, to] = cellsOfMove(moves[0]);
  return {
    puzzle: {
      id: '',
      goal: { kind: goal === 'chain' ? goal : 'balls', turns: moves.length, lines: count },
      rules: { arrivals: 'given' },
      start: { board: rows.map((row) => row.replace(/\D/g, '.')), next },
      moves: [],
      solution: moves,
    },
    referee: (attempt) => judge(goal, attempt),
    praise: ({ now }) => phrase('course.lines.praise', { goal, points: now.score }),
    focus: [{ shape: 'cells', tone: 'good', cells: goal === 'reach' ? [from, to] : [from] }],
    showsFocus: goal === 'reach',
  };
}
