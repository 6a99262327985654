// Finds the position, the task and the solutions in one game of a collection of problems.
import type { Note } from '../../core/meta';
import { Problem } from '../../core/problem';
import type { GameRecord } from '../../core/record';
import { mainLine, toTree, type MoveNode } from '../../core/tree';
import { isPoint } from '../rules/moves';
import type { GomokuTypes } from '../rules/position';

const MAX_LINES = 200;

/** The words count at the start of a comment. `RIGHT` in capitals counts anywhere, as problem collections use it. */
const SAYS_CORRECT =
  /^[^\p{L}]*(?:(?:also |тоже |также )?(?:correct|solution|solved|верно|правильно|решение)(?!\p{L})|right\s*(?:[.!]|$)|正解|正确|正確)/iu;
const SAYS_WRONG =
  /^[^\p{L}]*(?:wrong|incorrect|not correct|mistake|fail|неверн|неправильн|не верн|ошибк|失败|失敗|错|錯|不正[解确確])/iu;

function isWrong({ sgf, comment = '' }: Note): boolean {
  return sgf?.BM !== undefined || SAYS_WRONG.test(comment);
}

function isCorrect({ sgf, comment = '' }: Note): boolean {
  return sgf?.TE !== undefined || SAYS_CORRECT.test(comment) || /\bRIGHT\b/.test(comment);
}

export interface ProblemTree {
  /** The moves that lead to the position. */
  moves: string[];
  text: string;
  solutions: string[][];
  wrong: string[][];
}

/**
 * With set-up stones, the problem is the start. Otherwise it is where the moves first branch, have a comment or go on with a
 * marked one, or else their end.
 */
function pathToProblem(root: MoveNode, hasSetUp: boolean): MoveNode[] {
  const line = hasSetUp ? [] : mainLine(root);
  const isMarked = ({ note }: MoveNode): boolean => isCorrect(note) || isWrong(note);
  const last = line.findIndex(
    (node) => node.note.comment ?? (node.children.length > 1 || node.children.some(isMarked)),
  );
  return last < 0 ? line : line.slice(0, last + 1);
}

/** Every line from a node to an end, with the main line first. */
function linesFrom(start: MoveNode): MoveNode[][] {
  const lines: MoveNode[][] = [];
  const open = start.children.map((child) => [child]).reverse();
  for (let line = open.pop(); line; line = open.pop()) {
    const { children } = line[line.length - 1];
    if (children.length === 0 && lines.push(line) > MAX_LINES)
      throw new Problem('problems.error.lines', { max: MAX_LINES });
    for (const child of children.toReversed()) open.push([...line, child]);
  }
  return lines;
}

/** A line as far as it places stones. A puzzle has no way to pass or resign. */
function pointsOf(line: readonly MoveNode[]): string[] {
  const moves = line.map(({ move }) => String(move));
  const end = moves.findIndex((move) => !isPoint(move));
  return end < 0 ? moves : moves.slice(0, end);
}

export function titleOf(record: GameRecord<GomokuTypes>): string {
  return (toTree(record).note.sgf?.GN ?? []).join(' ');
}

export function readProblemTree(record: GameRecord<GomokuTypes>): ProblemTree {
  const root = toTree(record);
  const path = pathToProblem(root, record.start?.board?.some((row) => /[^.]/.test(row)) === true);
  const start = path.at(-1) ?? root;
  const lines = linesFrom(start);
  // A mark on the opponent's move says nothing of the player's, but a comment at the end speaks of the whole line.
  const says = (line: readonly MoveNode[], test: (note: Note) => boolean): boolean =>
    line.some(({ note }, index) =>
      test(index % 2 === 0 ? note : { comment: index === line.length - 1 ? note.comment : '' }),
    );
  const candidates = lines.filter((line) => !says(line, isWrong));
  const accepted = candidates.filter((line) => line === lines[0] || says(line, isCorrect));
  const [solutions, wrong] = [accepted, lines.filter((line) => !accepted.includes(line))].map((some) =>
    some.map(pointsOf).filter(({ length }) => length > 0),
  );
  const comments = [...new Set([root, start])].map(({ note }) => note.comment);
  return {
    moves: path.map(({ move }) => String(move)),
    text: [...(root.note.sgf?.GC ?? []), ...comments].filter(Boolean).join('\n'),
    solutions,
    wrong,
  };
}
