// Picks a few of the roughly 1,000 legal moves for the network to evaluate. It uses a linear score, which a
// move changes only at its source and its target.
import { lowestBit } from '../../core/bits';
import { FeatureList } from '../../core/network';
import { CELLS } from '../rules/rules';
import { BitBoard } from './bit-board';
import { addSourceFeatures, addTargetFeatures, shapesOfColor } from './move-features';
import { BIT_AT, FIRST_FIVE, lookUpShape, ROW_AT, ROW_BITS, ROW_CELLS, ROW_COUNT } from './rows';

export const MAX_LISTED = 64;

/** The best moves so far, best first. A move is `from * CELLS + to`. */
export class MoveList {
  readonly moves = new Int32Array(MAX_LISTED + 1);
  readonly gains = new Float64Array(MAX_LISTED + 1);
  count = 0;
  /** The gain that a move must exceed to enter the list. */
  threshold = -Infinity;
  private limit = 0;

  reset(limit: number): void {
    this.count = 0;
    this.limit = limit;
    this.threshold = -Infinity;
  }

  offer(move: number, gain: number): void {
    if (gain <= this.threshold) return;
    const { moves, gains } = this;
    let at = this.count;
    for (; at > 0 && gains[at - 1] < gain; at--) {
      moves[at] = moves[at - 1];
      gains[at] = gains[at - 1];
    }
    moves[at] = move;
    gains[at] = gain;
    this.count = Math.min(this.count + 1, this.limit);
    if (this.count === this.limit) this.threshold = gains[this.limit - 1];
  }
}

export class Shortlister {
  /** The board of the last call to `list`, after the next balls have landed. */
  readonly landed = new BitBoard();
  private readonly weights: Float64Array;
  private readonly features = new FeatureList(new Uint16Array(8));
  /** By colour, its first shape feature. */
  private readonly shapes = new Uint16Array(9);
  private readonly rowScores = new Float64Array(ROW_COUNT + 1);
  private readonly removalGains = new Float64Array(CELLS);
  /** From `cell * 9`, by colour. */
  private readonly placementGains = new Float64Array(9 * CELLS);
  /** By cell, a bit for each colour that might complete five there. */
  private readonly fiveColors = new Uint16Array(CELLS);
  /** From `color * CELLS`: the movable balls of that colour, sorted by the gain from removing them. */
  private readonly movable = new Uint8Array(9 * CELLS);
  private readonly movableCounts = new Uint8Array(9);
  private colorCount = 0;

  /** There is one weight for each feature of `move-features.ts`. */
  constructor(weights: readonly number[]) {
    this.weights = Float64Array.from(weights);
  }

  /** `nextBalls` holds three pairs of a colour and a cell. A negative cell is unknown. */
  list(
    bitBoard: BitBoard,
    nextBalls: Int8Array,
    colorCount: number,
    quiet: MoveList,
    clearing: MoveList,
  ): void {
    const { landed, removalGains, placementGains, movable, movableCounts } = this;
    const { colors, regions } = bitBoard;
    this.colorCount = colorCount;
    bitBoard.findRegions();
    landed.copy(bitBoard);
    for (let at = 0; at < nextBalls.length; at += 2)
      if (nextBalls[at + 1] >= 0 && colors[nextBalls[at + 1]] === 0)
        landed.put(nextBalls[at + 1], nextBalls[at]);
    this.countColors();
    this.rankMovable(bitBoard);
    this.scorePlacements(bitBoard);
    for (let to = 0; to < CELLS; to++) {
      if (colors[to] !== 0) continue;
      addTargetFeatures(this.features, bitBoard, landed, to);
      const forAny = placementGains[to * 9] + this.takeFeatures();
      for (let color = 1; color <= colorCount; color++) {
        const mayClear = ((this.fiveColors[to] >> color) & 1) === 1 && bitBoard.makesFive(to, color);
        for (let index = 0; index < movableCounts[color]; index++) {
          const from = movable[color * CELLS + index];
          const gain = removalGains[from] + forAny + placementGains[to * 9 + color];
          if (gain <= quiet.threshold && !mayClear) break;
          if ((regions[from] & regions[to]) === 0) continue;
          if (mayClear && bitBoard.makesFive(to, color, from)) clearing.offer(from * CELLS + to, gain);
          else quiet.offer(from * CELLS + to, gain + this.overlap(from, to, color));
        }
      }
    }
  }

  private countColors(): void {
    const { shapes, landed } = this;
    shapes.fill(0);
    for (let cell = 0; cell < CELLS; cell++) shapes[landed.colors[cell]]++;
    for (let color = 1; color <= this.colorCount; color++) shapes[color] = shapesOfColor(shapes[color]);
  }

  /** Sums the weights of the listed features, and empties the list. */
  private takeFeatures(): number {
    const { features, weights } = this;
    let total = 0;
    while (features.count > 0) total += weights[features.items[--features.count]];
    return total;
  }

  private score(row: number, color: number, own: number, filled: number): number {
    return own & (own - 1) ? this.weights[this.shapes[color] + (lookUpShape(row, own, filled) & 127)] : 0;
  }

  /** A row's score after a ball of colour `mover` leaves the bits `left` and occupies the bits `taken`. */
  private rowScore(row: number, mover: number, left: number, taken: number): number {
    const { masks, pairs } = this.landed;
    const filled = (masks[row * 16] & ~left) | taken;
    let total = 0;
    for (let bits = pairs[row] | (mover ? 1 << mover : 0); bits !== 0; bits &= bits - 1) {
      const color = lowestBit(bits);
      const own = masks[row * 16 + color] & ~(left | taken);
      total += this.score(row, color, color === mover ? own | taken : own, filled);
    }
    return total;
  }

  private rankMovable(bitBoard: BitBoard): void {
    const { colors, regions } = bitBoard;
    const { removalGains, movable, movableCounts, rowScores } = this;
    movableCounts.fill(0);
    for (let row = 0; row < ROW_COUNT; row++) rowScores[row] = this.rowScore(row, 0, 0, 0);
    for (let cell = 0; cell < CELLS; cell++) {
      const color = colors[cell];
      if (color === 0 || regions[cell] === 0) continue;
      addSourceFeatures(this.features, bitBoard, this.landed, cell);
      let removalGain = this.takeFeatures();
      for (let at = cell * 4; at < cell * 4 + 4; at++)
        removalGain += this.rowScore(ROW_AT[at], 0, BIT_AT[at], 0) - rowScores[ROW_AT[at]];
      removalGains[cell] = removalGain;
      let at = color * CELLS + movableCounts[color]++;
      for (; at > color * CELLS && removalGains[movable[at - 1]] < removalGain; at--)
        movable[at] = movable[at - 1];
      movable[at] = cell;
    }
  }

  /**
   * Computes the gains from a ball on each free cell, row by row. The gain is that of any ball, at index 0,
   * plus that of its colour.
   */
  private scorePlacements({ masks: before }: BitBoard): void {
    const { placementGains, fiveColors, weights } = this;
    const { masks } = this.landed;
    placementGains.fill(0);
    fiveColors.fill(0);
    for (let row = 0; row < ROW_COUNT; row++) {
      const filled = masks[row * 16];
      const free = ROW_BITS[row] & ~before[row * 16];
      for (let color = 1; color <= this.colorCount; color++) {
        const own = masks[row * 16 + color];
        if (own === 0) continue;
        const now = this.score(row, color, own, filled);
        for (let bits = free; bits !== 0; bits &= bits - 1) {
          const bit = bits & -bits;
          const cell = ROW_CELLS[row * 16 + lowestBit(bit)];
          const blocked = this.score(row, color, own & ~bit, filled | bit);
          const joined = lookUpShape(row, own | bit, filled | bit) & 127;
          if (joined >= FIRST_FIVE) fiveColors[cell] |= 1 << color;
          placementGains[cell * 9] += blocked - now;
          placementGains[cell * 9 + color] += weights[this.shapes[color] + joined] - blocked;
        }
      }
    }
  }

  /**
   * The correction for a move whose source and target share a row, so that their gains are not independent.
   */
  private overlap(from: number, to: number, color: number): number {
    for (let axis = 0; axis < 4; axis++) {
      const row = ROW_AT[from * 4 + axis];
      const left = BIT_AT[from * 4 + axis];
      const taken = BIT_AT[to * 4 + axis];
      if (row === ROW_AT[to * 4 + axis] && left !== 0)
        return (
          this.rowScore(row, color, left, taken) +
          this.rowScores[row] -
          this.rowScore(row, 0, left, 0) -
          this.rowScore(row, color, 0, taken)
        );
    }
    return 0;
  }
}
