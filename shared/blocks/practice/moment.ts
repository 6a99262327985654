import { newRecord, type GameRecord } from '../../core/record';
import { customOf } from '../rules/custom';
import { blocks } from '../rules/game';
import { PRESETS } from '../rules/presets';
import type { BlocksStart, Handling } from '../rules/rules';
import { snapshotOf } from '../rules/snapshot';
import { waitingRows, type BlocksState, type BlocksTypes } from '../rules/well';

/** Only `modern` has a practice board, so a game under other rules fits only if its well is as wide. */
export function fitsPractice({ spec }: BlocksState): boolean {
  return spec.width === PRESETS.modern.spec.width;
}

/** The game as if this player's well were its only one. */
export function seenFrom(state: BlocksState, seat: number): BlocksState {
  return { ...state, wells: [state.wells[seat]] };
}

/** The first well's position with all that decides its next attack. */
export function startAt(state: BlocksState): BlocksStart {
  const [{ backToBack, chain, combo }] = state.wells;
  const waiting = waitingRows(state.wells[0]);
  return {
    ...snapshotOf(state),
    ...(backToBack && { backToBack: chain > 1 ? chain : true }),
    ...(combo >= 0 && { combo }),
    ...(waiting > 0 && { incoming: waiting }),
  };
}

/** A practice board with the first well's position, under the game's own kicks, spins and attack. Time brings it no garbage. */
export function practiceAt(state: BlocksState, handling: Handling, seed: number): GameRecord<BlocksTypes> {
  const rules = blocks.readRules({
    ...customOf({ ...state.rules, garbage: undefined }),
    mode: 'practice',
    gravity: 'off',
    handling,
  });
  return newRecord(blocks, { rules, seed, start: startAt(state) });
}
