// The search's settings, by their place in KNOBS. The host sets them from knobs.json.
import { KNOBS } from './layout';
import { getWord, type int } from './machine';

export const FUTILITY_MARGIN = 0;
export const NULL_REDUCTION = 1;
export const MOVES_BASE = 2;
export const MOVES_A_DEPTH = 3;
export const GAP_BASE = 4;
export const GAP_A_DEPTH = 5;
export const GAP_REDUCTION = 6;
export const DEFENCE_COST = 7;
export const FOUR_COST = 8;
export const FOURS_BUDGET = 9;
export const HISTORY_WEIGHT = 10;
export const RAZOR_MARGIN = 11;
export const UNHASHED_REDUCTION = 12;

export function knob(index: int): int {
  return getWord(KNOBS, index);
}
