// Whether the computer accepts a draw. The answer is the same at every level and however often it is asked, so that
// a draw in a score table has been earned.
import type { Control } from '../../core/thinking';
import type { GomokuState } from '../rules/position';
import { winningChance } from './scores';
import { positionOf, sharedSearcher } from './tasks';

/** Before this many moves it declines every offer. */
const EARLIEST = 30;
/** From this many moves on, or once half the board is full, an even game is enough. */
const LATE = 60;
/** Its winning chance must be below these. */
const CHANCES = { middle: 0.35, late: 0.55 };
/** It plays on against someone who has less time than this, and less than it has. */
const TIME_TROUBLE_MS = 30_000;
const NODES = 200_000;

export interface DrawRequest {
  /** The side to move makes the offer. */
  state: GomokuState;
  /** Infinite in a game without clocks. */
  msLeft: { offerer: number; computer: number };
}

export type DrawAnswer = 'accepted' | 'tooEarly' | 'declined';

export function answerDrawOffer({ state, msLeft }: DrawRequest, control: Control): DrawAnswer {
  if (state.turns < EARLIEST) return 'tooEarly';
  if (msLeft.offerer < Math.min(TIME_TROUBLE_MS, msLeft.computer)) return 'declined';
  const searcher = sharedSearcher();
  searcher.host.clearHash();
  const { lines } = searcher.search(positionOf(state), {
    nodes: NODES,
    scoresForcedMove: true,
    shouldStop: () => control.isStopped(),
  });
  const chance = winningChance(-(lines.at(0)?.score ?? 0));
  const isLate = state.turns >= Math.min(LATE, state.board.length / 2);
  return chance < (isLate ? CHANCES.late : CHANCES.middle) ? 'accepted' : 'declined';
}
