// A position as the window sends it to an outside engine, and as the Gomocup protocol lists it.
import * as v from 'valibot';
import { integer } from '../../core/parse';
import type { GomokuState } from '../rules/position';
import { MAX_SIZE, MIN_SIZE, RULE_NAMES } from '../rules/rules';
import { BLACK, otherStone, WHITE, type Stone } from '../rules/stones';

export const positionSchema = v.pipe(
  v.strictObject({
    rule: v.picklist(RULE_NAMES),
    size: integer(MIN_SIZE, MAX_SIZE),
    board: v.custom<Uint8Array>((raw) => raw instanceof Uint8Array),
    toMove: v.picklist([BLACK, WHITE]),
    /** The last moves, oldest first. */
    recent: v.pipe(v.array(v.number()), v.maxLength(MAX_SIZE ** 2)),
  }),
  v.check(({ board, size }) => board.length === size ** 2),
);
export type OutsidePosition = v.InferOutput<typeof positionSchema>;

export function outsidePosition({ rules, board, toMove }: GomokuState, recent: number[]): OutsidePosition {
  return { rule: rules.name, size: rules.size, board, toMove, recent };
}

/**
 * The stones in the order for BOARD. The protocol has no pass and names no colours, so engines take the first stone
 * for black's and the last for the opponent's. Null where passes or set-up stones allow no such order.
 */
export function stoneOrder({ rule, board, toMove, recent }: OutsidePosition): number[] | null {
  const stonesOf = (stone: Stone): number[] =>
    [...board.keys()]
      .filter((cell) => board[cell] === stone)
      .sort((first, second) => recent.indexOf(first) - recent.indexOf(second));
  const [own, others] = [stonesOf(toMove), stonesOf(otherStone(toMove))];
  if (others.length === 0) return own.length === 0 && (rule !== 'renju' || toMove === BLACK) ? [] : null;
  const order: number[] = [];
  while (own.length + others.length > 0) order.unshift(...own.splice(-1), ...others.splice(-1));
  // Colour matters only in renju.
  if (rule !== 'renju' || board[order[0]] === BLACK) return order;
  const first = order.slice(0, -1).findIndex((cell) => board[cell] === BLACK);
  return first < 0 ? null : [order[first], ...order.toSpliced(first, 1)];
}
