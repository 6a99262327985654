import type { Control } from '#shared/core/thinking';

export const REAL_TIME: Control = {
  now: () => performance.now(),
  isStopped: () => false,
  report: () => undefined,
};

/** The trainers' seeds are all below this. */
export const FIRST_UNSEEN_SEED = 9_000_000;
