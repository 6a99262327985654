// The VCF search (victory by continuous fours), which runs at the leaves of the main search.
import { codeAt, lastCell, make, rule, size, threatCountsOf, unmake } from './board';
import {
  CELLS,
  FIVE,
  FOUR,
  FOUR_AND_MORE,
  IS_LINKED,
  MOVE_LIST_SIZE,
  MOVE_LISTS,
  NONE,
  RENJU,
  STRIDE,
} from './layout';
import { getByte, getWord, lowestBit, setWord, type int } from './machine';
import { countNode } from './node-counter';
import { VCF_BUDGET, param } from './params';
import { findThreat, FIRST_CELL, FIVES, minCodeOf, FOURS, listBlocks, quickWin, rowCells } from './threats';

const MAX_VCF_PLIES = 36;

let budget: int = 0;
/** The first move of the most recently found win. */
export let firstFour: int = NONE;

/** The length in plies of the win that starts with this four, or 0. */
function tryFour(side: int, cell: int, list: int, plies: int): int {
  make(side, cell);
  countNode();
  const blocks = (threatCountsOf(side ^ 1) & FIVES) !== 0 ? -1 : listBlocks(side ^ 1, list);
  let longest = blocks < 0 ? 0 : 3;
  for (let index = 0; index < blocks && longest > 0; index++) {
    make(side ^ 1, getWord(list, index));
    countNode();
    const rest = attack(side, list + MOVE_LIST_SIZE, plies + 2);
    unmake();
    longest = rest === 0 ? 0 : rest + 2 > longest ? rest + 2 : longest;
  }
  unmake();
  if (longest > 0) firstFour = cell;
  return longest;
}

function attack(side: int, list: int, plies: int): int {
  const quick = quickWin(side);
  if (quick > 0) return quick;
  if ((threatCountsOf(side) & FOURS) === 0 || plies >= MAX_VCF_PLIES) return 0;
  if ((threatCountsOf(side ^ 1) & FIVES) !== 0) {
    const block = findThreat(side ^ 1, FIVE);
    return codeAt(side, block) >= minCodeOf(FOUR) ? tryFour(side, block, list, plies) : 0;
  }

  // Skip fours that make no other threat, unless the block may make a point forbidden. After the first four, try only
  // those connected to the previous one.
  const previous = plies > 0 ? lastCell(1) : NONE;
  const minCode = minCodeOf(rule === RENJU && side === 1 ? FOUR : FOUR_AND_MORE);
  let count = 0;
  for (let row = FIRST_CELL; row < FIRST_CELL + size * STRIDE; row += STRIDE) {
    for (let cells = rowCells(side, row, minCode); cells !== 0; cells &= cells - 1) {
      const cell = row + lowestBit(cells);
      if (previous !== NONE && getByte(IS_LINKED, cell - previous + CELLS) === 0) continue;
      const packed = (codeAt(side, cell) << 10) | cell;
      let at = count++;
      for (; at > 0 && getWord(list, at - 1) < packed; at--) setWord(list, at, getWord(list, at - 1));
      setWord(list, at, packed);
    }
  }
  for (let index = 0; index < count && budget-- > 0; index++) {
    const length = tryFour(side, getWord(list, index) & 1023, list + (count << 2), plies);
    if (length > 0) return length;
  }
  return 0;
}

/** The length in plies of a win by fours for the side to move, or 0 if none is found. */
export function searchVcf(side: int, ply: int): int {
  budget = param(VCF_BUDGET);
  return attack(side, MOVE_LISTS + ply * MOVE_LIST_SIZE, 0);
}
