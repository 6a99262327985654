// The search at the leaves: can the side to move win by fours alone?
import { codeAt, lastCell, make, size, talliesOf, unmake } from './board';
import { countNode } from './clock';
import { FOURS_BUDGET, knob } from './knobs';
import {
  CELLS,
  FIVE,
  FOUR,
  FOUR_AND_MORE,
  IS_LINKED,
  MOVE_LIST_SIZE,
  MOVE_LISTS,
  NONE,
  STRIDE,
} from './layout';
import { getByte, getWord, lowestBit, setWord, type int } from './machine';
import { findThreat, FIRST_CELL, FIVES, floorOf, FOURS, listBlocks, quickWin, rowCells } from './threats';

const MOST_PLIES = 36;

let budget: int = 0;
/** The first move of the win that was found last. */
export let firstFour: int = NONE;

/** The length of the win that a four begins, or 0. */
function tryFour(side: int, cell: int, list: int, plies: int): int {
  make(side, cell);
  countNode();
  const blocks = (talliesOf(side ^ 1) & FIVES) !== 0 ? -1 : listBlocks(side ^ 1, list);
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
  if ((talliesOf(side) & FOURS) === 0 || plies >= MOST_PLIES) return 0;
  if ((talliesOf(side ^ 1) & FIVES) !== 0) {
    const block = findThreat(side ^ 1, FIVE);
    return codeAt(side, block) >= floorOf(FOUR) ? tryFour(side, block, list, plies) : 0;
  }

  // A four that makes nothing else leads nowhere, and after the first one only those that build on it are tried.
  const previous = plies > 0 ? lastCell(1) : NONE;
  const floor = floorOf(FOUR_AND_MORE);
  let count = 0;
  for (let row = FIRST_CELL; row < FIRST_CELL + size * STRIDE; row += STRIDE) {
    for (let cells = rowCells(side, row, floor); cells !== 0; cells &= cells - 1) {
      const cell = row + lowestBit(cells);
      if (previous !== NONE && getByte(IS_LINKED, cell - previous + CELLS) === 0) continue;
      const ranked = (codeAt(side, cell) << 10) | cell;
      let at = count++;
      for (; at > 0 && getWord(list, at - 1) < ranked; at--) setWord(list, at, getWord(list, at - 1));
      setWord(list, at, ranked);
    }
  }
  for (let index = 0; index < count && budget-- > 0; index++) {
    const length = tryFour(side, getWord(list, index) & 1023, list + (count << 2), plies);
    if (length > 0) return length;
  }
  return 0;
}

/** In how many moves the side to move wins by fours, or 0 if no way is found. */
export function winByFours(side: int, ply: int): int {
  budget = knob(FOURS_BUDGET);
  return attack(side, MOVE_LISTS + ply * MOVE_LIST_SIZE, 0);
}
