import type { Match } from '#shared/play/match';

/** How a match of several rounds stands, once a round has ended. */
export interface Rounds {
  /** The seat that won this round. */
  winner: number;
  /** By seat. */
  wins: number[];
  /** The seat that won each round. It is empty if an earlier release played the first rounds, and did not note them. */
  winners: number[];
}

/** Null for a match of one game. */
export function roundsOf({ game, session: { meta }, state, winsToCarry }: Match): Rounds | null {
  const before = meta.wins ?? winsToCarry?.map(() => 0);
  const winner = winsToCarry
    ? winsToCarry.findIndex((wins, seat) => wins !== before?.at(seat))
    : game.standing(state, meta).winner;
  if (!before || winner === undefined) return null;
  const wins = before.map((own, seat) => own + Number(seat === winner));
  const count = wins.reduce((sum, own) => sum + own);
  const winners = [...(meta.roundWinners ?? []), winner];
  return { winner, wins, winners: winners.length === count ? winners : [] };
}
