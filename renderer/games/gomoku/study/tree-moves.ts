// What the moves of a tree say by themselves. Those of a variation from a file have not been checked, and may be anything.
import { NO_CELL, pointName, readPoint } from '#shared/core/grid';
import { pointOf, stoneOf } from '#shared/gomoku/rules/moves';

/** The name of the point that a move holds, if any. */
export function pointIn(move: unknown): string | null {
  return pointOf(String(move).toLowerCase());
}

/** `NO_CELL` if the move holds no point of the board. */
export function cellIn(move: unknown, size: number): number {
  const point = pointIn(move);
  try {
    return point ? readPoint(point, size) : NO_CELL;
  } catch {
    return NO_CELL;
  }
}

export function withCell(move: unknown, cell: number, size: number): string {
  return String(move)
    .toLowerCase()
    .replace(/[^:]*$/, pointName(cell, size));
}

/** Whether a move has a number, and hands the turn to the other colour. An offered stone does so only when it is picked. */
export function isTurn(move: unknown): boolean {
  return move === 'pass' || stoneOf(String(move).toLowerCase()) !== null;
}

/** The number of the move that put a stone on each cell. */
export function numbersOf(moves: readonly unknown[], size: number): Map<number, number> {
  const numbers = new Map(moves.filter(isTurn).map((move, index) => [cellIn(move, size), index + 1]));
  numbers.delete(NO_CELL);
  return numbers;
}

const WORD_SYMBOLS: Record<string, string> = {
  swap: '⇄',
  keep: '=',
  pass: '–',
  draw: '½',
  'take-black': '●',
  'take-white': '○',
  'add-two': '+2',
};

/** What fits on a node of the tree. Its tooltip has the move's name. */
export function symbolOf(move: unknown): string {
  const text = String(move);
  if (Object.hasOwn(WORD_SYMBOLS, text)) return WORD_SYMBOLS[text];
  return pointIn(move) ?? (text.startsWith('declare:') ? text.replace('declare:', '×') : '■');
}
