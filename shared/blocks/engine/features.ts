// The network's input features for a stack. A stack and its mirror image have the same features.
import { countBits, lowestBit } from '../../core/bits';
import { featureNumbering, type FeatureList } from '../../core/network';
import { PIECES } from '../rules/shapes';
import { WAIT_KINDS } from './outlook';
import type { Stack } from './stack';

const T = PIECES.indexOf('T');
/** Mirrored pieces are one kind. The last is an empty hold. */
const KINDS = [0, 1, 2, 3, 3, 4, 4, 5];
const STEPS = 9;

const reserve = featureNumbering();
const ALWAYS = reserve(1);
const HEIGHTS = reserve(23);
const HEIGHTS_OVER_DIG = reserve(16);
const ROWS = reserve(6 * 4 * 2 * 2);
const HOLES = reserve(6 * 2 * 3);
const WELLS = reserve(10 * 5);
const SURFACE = reserve(STEPS * STEPS * 3 * 4);
/** Only the network for attack has the features from here on. */
export const COMMON_FEATURE_COUNT: number = reserve(0);
const INCOMING = reserve(13);
const OPPONENT = reserve(23);
const COMBOS = reserve(2 * 8);
const RESERVES = reserve(6);
const LOW_STACKS = reserve(21 * 5 * 3);
const FLAT_SLOTS = reserve(4 * 4 * 5 * 2);
const UPRIGHT_SLOTS = reserve(3 * 6 * 2);
const WAITS = reserve(2 * WAIT_KINDS);
const SLOPES = reserve(7 * 7 * 7 * 2);
const COLUMNS = reserve(5 * 10);
const OVERHANGS = reserve(512);
export const FEATURE_COUNT: number = reserve(0);

const WALL = 60;
/** For three rows of three cells, the lesser of the pattern and its mirror image. */
const UNMIRRORED = Uint16Array.from({ length: 512 }, (_, cells) =>
  Math.min(cells, (cells & 0o222) | ((cells & 0o111) << 2) | ((cells & 0o444) >> 2)),
);

function slope(from: number, to: number): number {
  return Math.max(-3, Math.min(3, to - from)) + 3;
}

export class FeatureExtractor {
  /** By column, offset by two for the left wall. */
  private readonly heights = new Int32Array(20);
  /** 0 for a solid column, 1 if its top hole is open from the side, and 2 if that hole is enclosed. */
  private readonly overhangs = new Int32Array(20);

  constructor(
    private readonly list: FeatureList,
    private readonly width: number,
    private readonly includesAttack: boolean,
  ) {
    this.heights.fill(WALL);
  }

  /** Also measures the columns. Returns the number of filled cells. */
  private addRows({ rows, height }: Stack): number {
    const { width, list, heights, overhangs } = this;
    const fullRow = (1 << width) - 1;
    let covered = 0;
    let holesAbove = 0;
    let holeCount = 0;
    let wellRows = 0;
    let wellColumn = 0;
    let cells = 0;
    for (let y = height - 1; y >= 0; y--) {
      const row = rows[y];
      const empty = ~row & fullRow;
      const holes = empty & covered;
      const sky = empty & ~covered;
      const open = holes & ((sky << 1) | (sky >> 1));
      const emptyCount = countBits(empty);
      for (let bits = row & ~covered; bits !== 0; bits &= bits - 1) heights[2 + lowestBit(bits)] = y + 1;
      for (let bits = holes & ~holesAbove; bits !== 0; bits &= bits - 1) {
        const x = 2 + lowestBit(bits);
        const isOpen = open & bits & -bits ? 1 : 0;
        overhangs[x] ||= 2 - isOpen;
        list.add(HOLES + (Math.min(heights[x] - y - 2, 5) * 2 + isOpen) * 3 + Math.min(holeCount++, 2));
      }
      const holeKind =
        holes === 0 ? 0 : Math.min(countBits(holes), 3) * 4 + (open ? 2 : 0) + (holes & ~holesAbove ? 1 : 0);
      list.add(ROWS + Math.min(Math.max(emptyCount - 1, 0), 5) * 16 + holeKind);
      if (emptyCount === 1 && holes === 0) {
        wellRows++;
        wellColumn = lowestBit(empty);
      }
      cells += width - emptyCount;
      covered |= row;
      holesAbove = holes;
    }
    list.add(WELLS + Math.min(wellRows, 9) * 5 + Math.min(wellColumn, width - 1 - wellColumn, 4));
    return cells;
  }

  private addSurface(): void {
    const { width, list, heights, overhangs } = this;
    for (let x = 2; x < width + 2; x++) {
      const left = Math.max(-4, Math.min(4, heights[x - 1] - heights[x])) + 4;
      const right = Math.max(-4, Math.min(4, heights[x + 1] - heights[x])) + 4;
      const fromWall = Math.min(x - 2, width + 1 - x);
      const steps = fromWall === x - 2 ? left * STEPS + right : right * STEPS + left;
      list.add(SURFACE + (steps * 3 + overhangs[x]) * 4 + Math.min(fromWall, 3));
    }
  }

  /** The slopes across each four columns, and each column's height over the lowest. */
  private addRelief(): void {
    const { width, list, heights } = this;
    let lowest = WALL;
    for (let x = 2; x < width + 2; x++) lowest = Math.min(lowest, heights[x]);
    for (let x = 0; x < width; x++)
      list.add(COLUMNS + Math.min(x, width - 1 - x, 4) * 10 + Math.min(heights[x + 2] - lowest, 9));
    let first = slope(heights[2], heights[3]);
    let second = slope(heights[3], heights[4]);
    for (let x = 5; x < width + 2; x++) {
      const third = slope(heights[x - 1], heights[x]);
      const forward = (first * 7 + second) * 7 + third;
      const backward = 342 - ((third * 7 + second) * 7 + first);
      const slopes = x === 5 ? 343 + forward : x === width + 1 ? 343 + backward : Math.min(forward, backward);
      list.add(SLOPES + slopes);
      first = second;
      second = third;
    }
  }

  /** The cells around the top hole of each column, where that hole is open from the side. */
  private addOverhangs({ rows }: Stack): void {
    const { width, list, heights, overhangs } = this;
    const walls = 1 | (2 << width);
    for (let x = 0; x < width; x++) {
      if (overhangs[x + 2] !== 1) continue;
      let y = heights[x + 2] - 2;
      while ((rows[y] >> x) & 1) y--;
      const low = y > 0 ? rows[y - 1] : -1;
      const cells =
        ((((low << 1) | walls) >> x) & 7) |
        (((((rows[y] << 1) | walls) >> x) & 7) << 3) |
        (((((rows[y + 1] << 1) | walls) >> x) & 7) << 6);
      // The hole's own cell is always empty, so its bit says whether the overhang is thick.
      list.add(OVERHANGS + (UNMIRRORED[cells] | (heights[x + 2] > y + 2 ? 0o020 : 0)));
    }
  }

  /** Chequerboard parity, on which a perfect clear depends: 0 when even, 1 when one T can mend it, else 2. */
  private imbalanceOf({ rows, height }: Stack): number {
    let difference = 0;
    for (let y = 0; y < height; y++)
      difference += countBits(rows[y] & (0x5555 << (y & 1))) - countBits(rows[y] & (0xaaaa >> (y & 1)));
    return Math.min(Math.abs(difference) >> 1, 2);
  }

  /** The state of a slot for a T that points down: 0 open, 1 with a wall to build an overhang on, 2 with an overhang, 3 blocked. */
  private flatSlotState({ rows }: Stack, x: number, y: number): number {
    const { heights } = this;
    const left = (rows[y + 1] >> (x - 1)) & 1;
    const right = (rows[y + 1] >> (x + 1)) & 1;
    const isLeftOpen = heights[x + 1] <= y;
    const isRightOpen = heights[x + 3] <= y;
    if (isLeftOpen && isRightOpen) return heights[x] === y + 1 || heights[x + 4] === y + 1 ? 1 : 0;
    return (left && isRightOpen) || (right && isLeftOpen) ? 2 : 3;
  }

  /** Slots for an upright T that enters from `side`. Their state is 0 open, 1 with the overhang that the kick needs, or 2 blocked. */
  private addUprightSlots({ rows }: Stack, bits: number, y: number, side: number, hasT: number): void {
    const { width, list, heights } = this;
    for (; bits !== 0; bits &= bits - 1) {
      const x = lowestBit(bits);
      const missing = 3 * width - 4 - countBits(rows[y - 1]) - countBits(rows[y]) - countBits(rows[y + 1]);
      const hasEntrance =
        heights[2 + x + side] === y + 2 &&
        heights[2 + x + 2 * side] <= y + 2 &&
        ((rows[y + 2] >> x) & 1) === 0;
      const state = !hasEntrance ? 2 : heights[2 + x] < y ? 0 : (rows[y + 3] >> x) & 1 ? 1 : 2;
      list.add(UPRIGHT_SLOTS + (state * 6 + Math.min(missing, 5)) * 2 + hasT);
    }
  }

  private addSlots(stack: Stack): void {
    const { width, list, heights } = this;
    const { rows, height } = stack;
    const fullRow = (1 << width) - 1;
    const hasT = stack.reserve === T ? 1 : 0;
    for (let y = 1; y <= height; y++) {
      const low = ~rows[y - 1] & fullRow;
      const middle = ~rows[y] & fullRow;
      const high = ~rows[y + 1] & fullRow;
      const shaft = low & middle & high;
      if (shaft === 0) continue;
      for (
        let bits = shaft & (middle << 1) & (middle >> 1) & ~(low << 1) & ~(low >> 1);
        bits !== 0;
        bits &= bits - 1
      ) {
        const x = lowestBit(bits);
        if (heights[2 + x] < y)
          list.add(
            FLAT_SLOTS +
              ((this.flatSlotState(stack, x, y) * 4 + Math.min(countBits(low) - 1, 3)) * 5 +
                Math.min(countBits(middle) - 3, 4)) *
                2 +
              hasT,
          );
      }
      const notch = middle & ~low & ~high;
      if (notch === 0) continue;
      this.addUprightSlots(stack, shaft & (notch >> 1) & ~((low & high) << 1), y, 1, hasT);
      this.addUprightSlots(stack, shaft & (notch << 1) & ~((low & high) >> 1), y, -1, hasT);
    }
  }

  /** Replaces the contents of `list`. */
  extract(stack: Stack): void {
    const { width, list, heights, overhangs } = this;
    const { height, incoming, risen } = stack;
    for (let x = 2; x < width + 2; x++) heights[x] = overhangs[x] = 0;

    list.count = 0;
    list.add(ALWAYS);
    list.add(HEIGHTS + Math.min(height + risen + incoming, 22));
    const cells = this.addRows(stack);
    this.addSurface();
    if (stack.dig > 0) list.add(HEIGHTS_OVER_DIG + Math.min(height - stack.dig, 15));
    if (!this.includesAttack) return;
    list.add(RESERVES + KINDS[stack.reserve]);
    list.add(COMBOS + Math.min(stack.combo + 1, 7) * 2 + (stack.backToBack ? 1 : 0));
    list.add(WAITS + Math.floor(stack.outlook / WAIT_KINDS));
    list.add(WAITS + WAIT_KINDS + (stack.outlook % WAIT_KINDS));
    if (stack.hasOpponent) list.add(OPPONENT + Math.min(height + risen + incoming, 22));
    if (incoming + risen > 0) list.add(INCOMING + Math.min(incoming + risen, 12));
    else if (height <= 4)
      list.add(LOW_STACKS + (Math.min(cells >> 1, 20) * 5 + height) * 3 + this.imbalanceOf(stack));
    this.addRelief();
    this.addOverhangs(stack);
    this.addSlots(stack);
  }
}
