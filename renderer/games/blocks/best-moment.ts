import type { BlocksTypes } from '#shared/blocks/rules/well';
import type { BestMomentUi } from '../contract';

/** More than any stack is high. */
const PER_LINE = 100;

/** The piece that is about to clear the most lines. Of equal clears, that under the highest stack shows most. */
export const biggestClear: BestMomentUi<BlocksTypes> = {
  weigh(events) {
    const lock = events.find((event) => event.type === 'lock');
    return lock?.seat === 0 && lock.rows.length > 0
      ? lock.rows.length * PER_LINE + lock.before.stackHeight()
      : 0;
  },
};
