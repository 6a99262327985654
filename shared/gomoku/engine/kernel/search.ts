// Principal-variation search.
import { codeAt, isEmpty, lastCell, make, threatCountsOf, unmake } from './board';
import {
  FOUR,
  THREE,
  MAX_PLY,
  ONE_PLY,
  MOVE_LIST_SIZE,
  MOVE_LISTS,
  NONE,
  PROVEN,
  REDUCTIONS,
  VARIATIONS,
  WIN,
} from './layout';
import { getByte, getShort, getWord, setShort, type int } from './machine';
import { isThreatened, listMoves, updateHistory, takeBest } from './moves';
import { evaluate } from './network';
import { countNode, isStopped } from './node-counter';
import {
  DEFENCE_COST,
  FOUR_COST,
  FUTILITY_MARGIN,
  GAP_PER_DEPTH,
  GAP_BASE,
  GAP_REDUCTION,
  param,
  MOVES_PER_DEPTH,
  MOVES_BASE,
  NULL_REDUCTION,
  RAZOR_MARGIN,
  NO_HASH_MOVE_REDUCTION,
  THREE_COST,
  FUTILITY_BASE,
  RAZOR_BASE,
} from './params';
import {
  LOWER_BOUND,
  UPPER_BOUND,
  boundIn,
  depthIn,
  EXACT,
  findEntry,
  holdsPosition,
  moveIn,
  scoreIn,
  storeEntry,
} from './table';
import { FIVES, minCodeOf, isForbidden, listBlocks, quickWin } from './threats';
import { firstFour, searchVcf } from './vcf';

/** Sets this ply's principal variation to `cell` followed by the next ply's. NONE ends a variation. */
function extendVariation(ply: int, cell: int): void {
  const line = VARIATIONS + (ply << 8);
  setShort(line, 0, cell);
  for (let index = 0; cell !== NONE; index++) {
    cell = getShort(line + 256, index);
    setShort(line, index + 1, cell);
  }
}

function searchMove(side: int, cell: int, alpha: int, beta: int, depth: int, ply: int): int {
  make(side, cell);
  const score = -search(side ^ 1, -beta, -alpha, depth, ply + 1);
  unmake();
  return score;
}

/** A forced reply costs no depth. */
function blockFive(side: int, alpha: int, beta: int, depth: int, ply: int): int {
  const list = MOVE_LISTS + ply * MOVE_LIST_SIZE;
  const count = listBlocks(side, list);
  let best = ply + 2 - WIN;
  for (let index = 0; index < count && best < beta; index++) {
    const score = searchMove(side, getWord(list, index), best > alpha ? best : alpha, beta, depth, ply);
    if (score <= best) continue;
    best = score;
    if (beta - alpha > 1) extendVariation(ply, getWord(list, index));
  }
  return best;
}

function costOf(side: int, cell: int, threatened: boolean): int {
  const code = codeAt(side, cell);
  if (code >= minCodeOf(FOUR)) return param(FOUR_COST);
  return threatened ? param(DEFENCE_COST) : code >= minCodeOf(THREE) ? param(THREE_COST) : ONE_PLY;
}

function searchMoves(side: int, alpha: int, beta: int, depth: int, ply: int, entry: int, hashMove: int): int {
  const isPvNode = beta - alpha > 1;
  const threatened = isThreatened(side);
  const list = MOVE_LISTS + ply * MOVE_LIST_SIZE;
  const moves = depth >> 3;
  const maxMoves = param(MOVES_BASE) + ((param(MOVES_PER_DEPTH) * depth) >> 5);
  const maxGap = param(GAP_BASE) + ((param(GAP_PER_DEPTH) * depth) >> 3);
  let best = -WIN;
  let bestMove = NONE;
  let bound = UPPER_BOUND;
  let tried = 0;
  let count = -1;
  let left = 0;
  let topRank = 0;

  while (best < beta) {
    let cell = hashMove;
    let gap = 0;
    if (tried > 0 || hashMove === NONE) {
      // The hash move often causes a cut-off, so the other moves are generated only when needed.
      if (count < 0) left = count = listMoves(side, list);
      if (left === 0) break;
      const move = takeBest(list, left);
      if (left-- === count) topRank = move >> 10;
      cell = move & 1023;
      gap = topRank - (move >> 10);
      // Do not prune while every move so far loses, so that a proven loss is reliable.
      if (best > -PROVEN && (gap > maxGap || (tried >= maxMoves && !threatened))) break;
      if (cell === hashMove) continue;
    }
    if (isForbidden(side, cell)) continue;

    const next = depth - costOf(side, cell, threatened);
    let score = alpha + 1;
    if (tried > 0) {
      const reduction =
        getByte(REDUCTIONS, ((moves < 31 ? moves : 31) << 6) + (tried < 63 ? tried : 63)) +
        ((gap * param(GAP_REDUCTION)) >> 9);
      if (reduction > 0 && next > 0) score = searchMove(side, cell, alpha, alpha + 1, next - reduction, ply);
      if (score > alpha && isPvNode) score = searchMove(side, cell, alpha, alpha + 1, next, ply);
    }
    if (score > alpha) score = searchMove(side, cell, alpha, beta, next, ply);
    if (isStopped) return 0;
    tried++;
    if (score > best) best = score;
    if (score > alpha) {
      bestMove = cell;
      bound = score >= beta ? LOWER_BOUND : EXACT;
      alpha = score;
      if (isPvNode) extendVariation(ply, cell);
    }
  }

  if (tried === 0) return threatened ? ply + 4 - WIN : 0;
  if (bound === LOWER_BOUND && !threatened) {
    const bonus = moves < 12 ? 40 * (moves + 1) : 520;
    updateHistory(side, bestMove, bonus);
    for (let index = left + 1; index < count; index++)
      updateHistory(side, getWord(list, index) & 1023, -bonus);
  }
  storeEntry(entry, side, bestMove === NONE ? hashMove : bestMove, best, bound, depth, ply);
  return best;
}

export function search(side: int, alpha: int, beta: int, depth: int, ply: int): int {
  setShort(VARIATIONS + (ply << 8), 0, NONE);
  countNode();
  const quick = quickWin(side);
  if (quick > 0) return WIN - ply - quick;
  if (isStopped || ply >= MAX_PLY) return 0;
  if ((threatCountsOf(side ^ 1) & FIVES) !== 0) return blockFive(side, alpha, beta, depth, ply);
  // Mate distance pruning: a win from here takes at least five plies, and a loss at least four.
  if (alpha >= WIN - ply - 5) return alpha;
  if (beta <= ply + 4 - WIN) return beta;

  const isPvNode = beta - alpha > 1;
  const entry = findEntry(side, depth);
  const hasEntry = holdsPosition(entry, side);
  const hashMove = hasEntry ? moveIn(entry) : NONE;
  if (hasEntry && !isPvNode) {
    const score = scoreIn(entry, ply);
    const isDeepEnough = depthIn(entry) >= depth || (score >= beta ? score > PROVEN : score < -PROVEN);
    if (isDeepEnough && (boundIn(entry) & (score >= beta ? LOWER_BOUND : UPPER_BOUND)) !== 0) return score;
  }

  const staticScore = evaluate(side);
  const threatened = isThreatened(side);
  const mayPrune = !isPvNode && beta > -PROVEN && beta < PROVEN;
  if (
    staticScore >= beta &&
    (depth <= 0 ||
      (mayPrune &&
        staticScore - param(FUTILITY_BASE) - ((param(FUTILITY_MARGIN) * depth) >> 3) >= beta &&
        !threatened))
  )
    return staticScore;
  if (!hasEntry || isPvNode || depth <= 0) {
    const length = searchVcf(side, ply);
    if (length > 0) {
      storeEntry(entry, side, firstFour, WIN - ply - length, LOWER_BOUND, 0, ply);
      return WIN - ply - length;
    }
  }
  if (depth <= 0) {
    if (!hasEntry) storeEntry(entry, side, NONE, staticScore, EXACT, 0, ply);
    return staticScore;
  }
  if (mayPrune && staticScore + param(RAZOR_BASE) + ((param(RAZOR_MARGIN) * depth) >> 3) < alpha)
    return staticScore;

  if (mayPrune && !threatened && staticScore >= beta && depth >= 2 * ONE_PLY && lastCell(0) !== NONE) {
    const score = searchMove(side, NONE, alpha, beta, depth - param(NULL_REDUCTION) - (depth >> 2), ply);
    if (score >= beta) return score > PROVEN ? beta : score;
  }
  if (hashMove === NONE && depth >= 4 * ONE_PLY) depth -= param(NO_HASH_MOVE_REDUCTION);
  return searchMoves(side, alpha, beta, depth, ply, entry, isEmpty(hashMove) ? hashMove : NONE);
}
