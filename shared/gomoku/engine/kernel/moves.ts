// Lists the moves worth trying, each as its rank and its cell in one word.
import { codeAt, lastCell, size, talliesOf } from './board';
import { HISTORY_WEIGHT, knob } from './knobs';
import { CELLS, CODE_COUNT, FAINT, FOUR, HISTORY, NEARNESS, POLICY, STRIDE, TWO } from './layout';
import { getShort, getWord, lowestBit, setShort, setWord, type int } from './machine';
import { FIRST_CELL, floorOf, listDefences, rowCells, WINNING_FOURS } from './threats';

const NO_CODE = 0x7fff;

function listCells(side: int, list: int, from: int, ownFloor: int, otherFloor: int): int {
  let count = from;
  for (let row = FIRST_CELL; row < FIRST_CELL + size * STRIDE; row += STRIDE) {
    for (
      let cells = rowCells(side, row, ownFloor) | rowCells(side ^ 1, row, otherFloor);
      cells !== 0;
      cells &= cells - 1
    ) {
      setWord(list, count++, row + lowestBit(cells));
    }
  }
  return count;
}

export function isThreatened(side: int): boolean {
  return (talliesOf(side ^ 1) & WINNING_FOURS) !== 0;
}

/** A rank is the learned log odds of a move being best, in 64ths, with what the search has found since. */
export function rankMoves(side: int, list: int, count: int): void {
  const policy = POLICY + (isThreatened(side) ? 4 * CODE_COUNT : 0);
  const nearLast = NEARNESS + ((CELLS - lastCell(0)) << 1);
  const nearOwn = NEARNESS + ((3 * CELLS - lastCell(1)) << 1);
  const history = HISTORY + (side << 11);
  const weight = knob(HISTORY_WEIGHT);
  for (let index = 0; index < count; index++) {
    const cell = getWord(list, index);
    const learned =
      getShort(policy, codeAt(side, cell)) +
      getShort(policy, CODE_COUNT + codeAt(side ^ 1, cell)) +
      getShort(nearLast, cell) +
      getShort(nearOwn, cell);
    setWord(list, index, ((learned + ((getShort(history, cell) * weight) >> 12)) << 10) | cell);
  }
}

/** Against an open three there are only its defences and one's own fours. The opponent must have no five to make. */
export function listMoves(side: int, list: int): int {
  let count = isThreatened(side)
    ? listCells(side, list, listDefences(side, list, floorOf(FOUR)), floorOf(FOUR), NO_CODE)
    : listCells(side, list, 0, floorOf(TWO), floorOf(TWO));
  if (count === 0) count = listCells(side, list, 0, floorOf(FAINT), floorOf(FAINT));
  rankMoves(side, list, count);
  return count;
}

/** Takes the best of `count` moves out of a list, and leaves the rest at its front. */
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

/** Moves a cell's history toward ±4096. */
export function remember(side: int, cell: int, bonus: int): void {
  const history = getShort(HISTORY, (side << 10) + cell);
  setShort(HISTORY, (side << 10) + cell, history + bonus - ((history * (bonus < 0 ? -bonus : bonus)) >> 12));
}
