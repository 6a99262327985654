// What a player's card says.
import { seatToAct, type GomokuState } from '#shared/gomoku/rules/position';

/** With less time than this a clock turns red, and the board's rim begins to glow. */
const LOW_TIME_MS = 15_000;

/** A case of the message `gomoku.status`. The loser's is the reason for the ending. */
export function statusOf(state: GomokuState, seat: number, isComputer: boolean): string {
  const { ending } = state;
  if (!ending) return seatToAct(state) !== seat ? 'waiting' : isComputer ? 'thinking' : 'toMove';
  if (ending.winner === 'draw') return 'draw';
  return (ending.winner === 'black') === (seat === state.blackSeat) ? 'won' : ending.reason;
}

/** From 0 with time enough to 1 with none. It moves once a second, as the clock's figures do. */
export function timePressureOf(ms: number): number {
  return Math.max(0, Math.min(1, 1 - (Math.ceil(ms / 1000) * 1000 - 1000) / LOW_TIME_MS));
}
