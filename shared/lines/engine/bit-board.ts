// The engine's board, which keeps a bit mask of each colour on each row.
import { lowestBit } from '../../core/bits';
import { NEIGHBOURS } from '../rules/board';
import { CELLS } from '../rules/rules';
import { BIT_AT, ROW_AT, ROW_CELLS, ROW_COUNT } from './rows';

/**
 * The four neighbours of a cell, from `cell * 4`. Off-board neighbours point to a dummy cell that is never
 * empty.
 */
const SIDES = Uint8Array.from(NEIGHBOURS.flatMap((cells) => [...cells, CELLS, CELLS].slice(0, 4)));
const MAX_REGIONS = 31;
// Scratch buffers, shared to avoid allocation. They keep nothing between calls.
const frontier = new Uint8Array(CELLS + 1);
const toClear = new Uint8Array(4 * CELLS);

export class BitBoard {
  readonly colors = new Uint8Array(CELLS + 1).fill(255, CELLS);
  /** The mask at `row * 16 + color`. Colour 0 holds all balls. */
  readonly masks = new Uint16Array((ROW_COUNT + 1) * 16);
  /** For each row, a bit for each colour that has at least two balls in it. */
  readonly pairs = new Uint16Array(ROW_COUNT + 1);
  balls = 0;
  /**
   * A region is a connected group of empty cells. After `findRegions`, this holds the bit of an empty cell's
   * region, or the bits of the regions next to a ball.
   */
  readonly regions = new Int32Array(CELLS + 1);
  readonly regionSizes = new Uint8Array(MAX_REGIONS);
  regionCount = 0;

  load(board: Uint8Array): this {
    this.colors.fill(0, 0, CELLS);
    this.masks.fill(0);
    this.pairs.fill(0);
    this.balls = 0;
    for (let cell = 0; cell < CELLS; cell++) if (board[cell] !== 0) this.put(cell, board[cell]);
    return this;
  }

  copy(other: BitBoard): void {
    this.colors.set(other.colors);
    this.masks.set(other.masks);
    this.pairs.set(other.pairs);
    this.balls = other.balls;
  }

  put(cell: number, color: number): void {
    this.flip(cell, color);
    this.colors[cell] = color;
    this.balls++;
  }

  take(cell: number): number {
    const color = this.colors[cell];
    this.flip(cell, color);
    this.colors[cell] = 0;
    this.balls--;
    return color;
  }

  /** Whether a ball of this colour on `cell` would complete five, ignoring the ball on `without`. */
  makesFive(cell: number, color: number, without = cell): boolean {
    for (let axis = 0; axis < 4; axis++) {
      const row = ROW_AT[cell * 4 + axis];
      const gone = ROW_AT[without * 4 + axis] === row ? BIT_AT[without * 4 + axis] : 0;
      if (fivesIn((this.masks[row * 16 + color] & ~gone) | BIT_AT[cell * 4 + axis]) & BIT_AT[cell * 4 + axis])
        return true;
    }
    return false;
  }

  /** Clears the completed lines through the given cells, and returns the number of balls removed. */
  clearThrough(cells: ArrayLike<number>, count: number): number {
    let found = 0;
    for (let index = 0; index < count; index++) {
      const cell = cells[index];
      for (let axis = 0; axis < 4; axis++) {
        const row = ROW_AT[cell * 4 + axis];
        const fives = fivesIn(this.masks[row * 16 + this.colors[cell]]);
        if (fives & BIT_AT[cell * 4 + axis])
          for (let bits = fives; bits !== 0; bits &= bits - 1)
            toClear[found++] = ROW_CELLS[row * 16 + lowestBit(bits)];
      }
    }
    const before = this.balls;
    for (let index = 0; index < found; index++)
      if (this.colors[toClear[index]] !== 0) this.take(toClear[index]);
    return before - this.balls;
  }

  /** Regions beyond the 31st are treated as unreachable. Such a board is lost anyway. */
  findRegions(): void {
    const { colors, regions } = this;
    regions.fill(0);
    let region = 0;
    for (let first = 0; first < CELLS && region < MAX_REGIONS; first++) {
      if (colors[first] !== 0 || regions[first] !== 0) continue;
      const bit = 1 << region;
      let size = 1;
      frontier[0] = first;
      regions[first] = bit;
      for (let index = 0; index < size; index++) {
        for (let side = frontier[index] * 4, end = side + 4; side < end; side++) {
          const next = SIDES[side];
          frontier[size] = next;
          // Counts the cell if it is empty and new, without a branch that would often be mispredicted.
          size += ((colors[next] | regions[next]) - 1) >>> 31;
          regions[next] |= bit;
        }
      }
      this.regionSizes[region++] = size;
    }
    this.regionCount = region;
  }

  private flip(cell: number, color: number): void {
    for (let at = cell * 4, end = at + 4; at < end; at++) {
      const row = ROW_AT[at];
      const own = (this.masks[row * 16 + color] ^= BIT_AT[at]);
      this.masks[row * 16] ^= BIT_AT[at];
      this.pairs[row] = (this.pairs[row] & ~(1 << color)) | ((-(own & (own - 1)) >>> 31) << color);
    }
  }
}

/** The bits that lie in a run of five or more. */
function fivesIn(bits: number): number {
  const starts = bits & (bits >> 1) & (bits >> 2) & (bits >> 3) & (bits >> 4);
  return starts | (starts << 1) | (starts << 2) | (starts << 3) | (starts << 4);
}
