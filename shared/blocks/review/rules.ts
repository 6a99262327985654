import type { ReviewRules } from '../../core/judge';
import { phrase } from '../../text/phrase';
import { meetsGoal } from '../puzzle';
import { lock } from '../rules/locking';
import { hold, spawnNext } from '../rules/spawning';
import { LAST_MOVE_OF } from '../rules/spins';
import type { BlocksTypes } from '../rules/well';
import { finesseMiss } from './finesse';
import { KINDS } from './kinds';

export const blocksReview: ReviewRules<BlocksTypes> = {
  version: 4,
  kinds: KINDS,
  playTurn(state, { placement, spin, holds }, events) {
    const [well] = state.wells;
    if (holds) hold(state, well, events);
    well.lastMove = LAST_MOVE_OF[spin];
    lock(state, well, placement, events);
    if (!well.active && !state.ending) spawnNext(state, well, events);
  },
  referee(goal, _first, { wells: [{ lastLock, pieces }], ending }) {
    if (lastLock && meetsGoal(goal, lastLock)) return true;
    return pieces >= goal.turns || ending ? false : null;
  },
  checkKeys({ turn, presses }, state, events) {
    const locked = events.find((event) => event.type === 'lock');
    return locked ? finesseMiss(state, locked, turn.placement, presses) : phrase('blocks.drill.elsewhere');
  },
};
