// Move generation and ordering. A listed move packs its rank and its cell into one word.
import { lastCell, size, threatCountsOf } from './board';
import { CELLS, WEAK, FOUR, HISTORY, DISTANCE_WEIGHTS, STRIDE, TWO } from './layout';
import { getShort, getWord, lowestBit, setShort, setWord, type int } from './machine';
import { policyAt, preparePolicy } from './network';
import { HISTORY_WEIGHT, param } from './params';
import { FIRST_CELL, minCodeOf, listDefences, rowCells, WINNING_FOURS } from './threats';

const NO_CODE = 0x7fff;

function listCells(side: int, list: int, from: int, ownMinCode: int, otherMinCode: int): int {
  let count = from;
  for (let row = FIRST_CELL; row < FIRST_CELL + size * STRIDE; row += STRIDE) {
    for (
      let cells = rowCells(side, row, ownMinCode) | rowCells(side ^ 1, row, otherMinCode);
      cells !== 0;
      cells &= cells - 1
    ) {
      setWord(list, count++, row + lowestBit(cells));
    }
  }
  return count;
}

export function isThreatened(side: int): boolean {
  return (threatCountsOf(side ^ 1) & WINNING_FOURS) !== 0;
}

/** A rank is the learned log odds that the move is best, in 64ths, plus its history score. */
export function rankMoves(side: int, list: int, count: int): void {
  const nearLast = DISTANCE_WEIGHTS + ((CELLS - lastCell(0)) << 1);
  const nearOwn = DISTANCE_WEIGHTS + ((3 * CELLS - lastCell(1)) << 1);
  const history = HISTORY + (side << 11);
  const weight = param(HISTORY_WEIGHT);
  preparePolicy(side);
  for (let index = 0; index < count; index++) {
    const cell = getWord(list, index);
    const learned = policyAt(cell) + getShort(nearLast, cell) + getShort(nearOwn, cell);
    setWord(list, index, ((learned + ((getShort(history, cell) * weight) >> 12)) << 10) | cell);
  }
}

/**
 * Against an open three, lists only defences and the side's own fours. Requires that the opponent cannot make
 * five.
 */
export function listUnranked(side: int, list: int): int {
  const count = isThreatened(side)
    ? listCells(side, list, listDefences(side, list, minCodeOf(FOUR)), minCodeOf(FOUR), NO_CODE)
    : listCells(side, list, 0, minCodeOf(TWO), minCodeOf(TWO));
  return count > 0 ? count : listCells(side, list, 0, minCodeOf(WEAK), minCodeOf(WEAK));
}

export function listMoves(side: int, list: int): int {
  const count = listUnranked(side, list);
  rankMoves(side, list, count);
  return count;
}

/** Returns the best of the first `count` moves, and swaps it to the end of that range. */
export function takeBest(list: int, count: int): int {
  let best = getWord(list, 0);
  let bestIndex = 0;
  for (let index = 1; index < count; index++) {
    const move = getWord(list, index);
    bestIndex = move > best ? index : bestIndex;
    best = move > best ? move : best;
  }
  setWord(list, bestIndex, getWord(list, count - 1));
  setWord(list, count - 1, best);
  return best;
}

/** Updates a cell's history score, which saturates at ±4096. */
export function updateHistory(side: int, cell: int, bonus: int): void {
  const history = getShort(HISTORY, (side << 10) + cell);
  setShort(HISTORY, (side << 10) + cell, history + bonus - ((history * (bonus < 0 ? -bonus : bonus)) >> 12));
}
