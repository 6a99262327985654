// Principal-variation search.
import { codeAt, isEmpty, lastCell, make, talliesOf, unmake } from './board';
import { countNode, isStopped } from './clock';
import { firstFour, winByFours } from './fours';
import {
  DEFENCE_COST,
  FOUR_COST,
  FUTILITY_MARGIN,
  GAP_A_DEPTH,
  GAP_BASE,
  GAP_REDUCTION,
  knob,
  MOVES_A_DEPTH,
  MOVES_BASE,
  NULL_REDUCTION,
  RAZOR_MARGIN,
  UNHASHED_REDUCTION,
} from './knobs';
import {
  FOUR,
  MAX_PLY,
  MOVE,
  MOVE_LIST_SIZE,
  MOVE_LISTS,
  NONE,
  PROVEN,
  REDUCTIONS,
  VARIATIONS,
  WIN,
} from './layout';
import { getByte, getShort, getWord, setShort, type int } from './machine';
import { isThreatened, listMoves, remember, takeBest } from './moves';
import { evaluate } from './network';
import {
  AT_LEAST,
  AT_MOST,
  boundIn,
  depthIn,
  EXACT,
  findEntry,
  holdsPosition,
  moveIn,
  scoreIn,
  storeEntry,
} from './table';
import { FIVES, floorOf, isForbidden, listBlocks, quickWin } from './threats';

/** The line from a ply on, ended by NONE. */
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

function searchMoves(side: int, alpha: int, beta: int, depth: int, ply: int, entry: int, hashMove: int): int {
  const isPrincipal = beta - alpha > 1;
  const threatened = isThreatened(side);
  const list = MOVE_LISTS + ply * MOVE_LIST_SIZE;
  const moves = depth >> 3;
  const mostMoves = knob(MOVES_BASE) + ((knob(MOVES_A_DEPTH) * depth) >> 5);
  const widestGap = knob(GAP_BASE) + ((knob(GAP_A_DEPTH) * depth) >> 3);
  const fourFloor = floorOf(FOUR);
  let best = -WIN;
  let bestMove = NONE;
  let bound = AT_MOST;
  let tried = 0;
  let count = -1;
  let left = 0;
  let topRank = 0;

  while (best < beta) {
    let cell = hashMove;
    let gap = 0;
    if (tried > 0 || hashMove === NONE) {
      // The hashed move often ends the node before any other is listed.
      if (count < 0) left = count = listMoves(side, list);
      if (left === 0) break;
      const move = takeBest(list, left);
      if (left-- === count) topRank = move >> 10;
      cell = move & 1023;
      gap = topRank - (move >> 10);
      // Nothing is pruned while every move so far loses, so that a proven loss is one.
      if (best > -PROVEN && (gap > widestGap || (tried >= mostMoves && !threatened))) break;
      if (cell === hashMove) continue;
    }
    if (isForbidden(side, cell)) continue;

    const next =
      depth - (codeAt(side, cell) >= fourFloor ? knob(FOUR_COST) : threatened ? knob(DEFENCE_COST) : MOVE);
    let score = alpha + 1;
    if (tried > 0) {
      let reduction =
        getByte(REDUCTIONS, ((moves < 31 ? moves : 31) << 6) + (tried < 63 ? tried : 63)) +
        ((gap * knob(GAP_REDUCTION)) >> 9);
      if (isPrincipal) reduction -= MOVE;
      if (reduction > 0 && next > 0) score = searchMove(side, cell, alpha, alpha + 1, next - reduction, ply);
      if (score > alpha && isPrincipal) score = searchMove(side, cell, alpha, alpha + 1, next, ply);
    }
    if (score > alpha) score = searchMove(side, cell, alpha, beta, next, ply);
    if (isStopped) return 0;
    tried++;
    if (score > best) best = score;
    if (score > alpha) {
      bestMove = cell;
      bound = score >= beta ? AT_LEAST : EXACT;
      alpha = score;
      if (isPrincipal) extendVariation(ply, cell);
    }
  }

  if (tried === 0) return threatened ? ply + 4 - WIN : 0;
  if (bound === AT_LEAST && !threatened) {
    const bonus = moves < 12 ? 40 * (moves + 1) : 520;
    remember(side, bestMove, bonus);
    for (let index = left + 1; index < count; index++) remember(side, getWord(list, index) & 1023, -bonus);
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
  if ((talliesOf(side ^ 1) & FIVES) !== 0) return blockFive(side, alpha, beta, depth, ply);
  // No win from here is quicker than five moves, nor any loss than four.
  if (alpha >= WIN - ply - 5) return alpha;
  if (beta <= ply + 4 - WIN) return beta;

  const isPrincipal = beta - alpha > 1;
  const entry = findEntry(side);
  const isKnown = holdsPosition(entry, side);
  const hashMove = isKnown ? moveIn(entry) : NONE;
  if (isKnown && !isPrincipal) {
    const score = scoreIn(entry, ply);
    const isDeepEnough = depthIn(entry) >= depth || (score >= beta ? score > PROVEN : score < -PROVEN);
    if (isDeepEnough && (boundIn(entry) & (score >= beta ? AT_LEAST : AT_MOST)) !== 0) return score;
  }

  const standing = evaluate(side);
  const threatened = isThreatened(side);
  const mayPrune = !isPrincipal && beta > -PROVEN && beta < PROVEN;
  if (
    standing >= beta &&
    (depth <= 0 || (mayPrune && standing - ((knob(FUTILITY_MARGIN) * depth) >> 3) >= beta && !threatened))
  )
    return standing;
  if (!isKnown || isPrincipal || depth <= 0) {
    const length = winByFours(side, ply);
    if (length > 0) {
      storeEntry(entry, side, firstFour, WIN - ply - length, AT_LEAST, 0, ply);
      return WIN - ply - length;
    }
  }
  if (depth <= 0) {
    if (!isKnown) storeEntry(entry, side, NONE, standing, EXACT, 0, ply);
    return standing;
  }
  if (mayPrune && standing + ((knob(RAZOR_MARGIN) * depth) >> 3) < alpha) return standing;

  if (mayPrune && !threatened && standing >= beta && depth >= 2 * MOVE && lastCell(0) !== NONE) {
    const score = searchMove(side, NONE, alpha, beta, depth - knob(NULL_REDUCTION) - (depth >> 2), ply);
    if (score >= beta) return score > PROVEN ? beta : score;
  }
  if (hashMove === NONE && depth >= 4 * MOVE) depth -= knob(UNHASHED_REDUCTION);
  return searchMoves(side, alpha, beta, depth, ply, entry, isEmpty(hashMove) ? hashMove : NONE);
}
