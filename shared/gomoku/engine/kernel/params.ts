// Indexes of the search parameters in PARAMS. The host loads the values from params.json.
import { PARAMS } from './layout';
import { getWord, type int } from './machine';

export const FUTILITY_MARGIN = 0;
export const NULL_REDUCTION = 1;
export const MOVES_BASE = 2;
export const MOVES_PER_DEPTH = 3;
export const GAP_BASE = 4;
export const GAP_PER_DEPTH = 5;
export const GAP_REDUCTION = 6;
export const DEFENCE_COST = 7;
export const FOUR_COST = 8;
export const VCF_BUDGET = 9;
export const HISTORY_WEIGHT = 10;
export const RAZOR_MARGIN = 11;
export const NO_HASH_MOVE_REDUCTION = 12;
export const THREE_COST = 13;
export const FUTILITY_BASE = 14;
export const RAZOR_BASE = 15;

export function param(index: int): int {
  return getWord(PARAMS, index);
}
