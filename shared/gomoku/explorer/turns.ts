// A turn as one number: the cell in the low nine bits, and above them whether the stone is white.
import { BLACK, WHITE, type Stone } from '../rules/stones';

/** In place of a cell. */
export const PASS = 511;
export const TURN_COUNT = 1024;

export function turnOf(cell: number, stone: Stone): number {
  return stone === WHITE ? cell | 512 : cell;
}

export function cellOfTurn(turn: number): number {
  return turn & PASS;
}

export function stoneOfTurn(turn: number): Stone {
  return turn > PASS ? WHITE : BLACK;
}
