import type { BlocksTypes } from '#shared/blocks/rules/well';
import type { BestMomentUi } from '../contract';

/** More than any stack is high. */
const PER_LINE = 100;
/** A stack of this height fills a square picture, with room for the piece above it. */
const BEST_HEIGHT = 5;

/** The piece that is about to clear the most lines. */
export const biggestClear: BestMomentUi<BlocksTypes> = {
  weigh(events) {
    const lock = events.find((event) => event.type === 'lock');
    if (lock?.seat !== 0 || lock.rows.length === 0) return 0;
    return lock.rows.length * PER_LINE - Math.abs(lock.before.stackHeight() - BEST_HEIGHT);
  },
};
