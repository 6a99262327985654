// Searches one turn ahead: any clearing moves, which cost no turn, and then one move after which new balls
// land.
import { Network, type NetworkWeights } from '../../core/network';
import { randomInt, type Random } from '../../core/random';
import { BALLS_PER_TURN, CELLS } from '../rules/rules';
import { BitBoard } from './bit-board';
import { extractFeatures } from './features';
import { MoveList, Shortlister } from './shortlist';

export interface Weights {
  network: NetworkWeights;
  shortlist: number[];
}

/** The value of a full board. A value is the expected number of free cells over the next turns. */
export const LOST = -15;
/** The weight of the next turn's value, against the current number of free cells. */
export const DISCOUNT = 0.94;
export const NO_MOVE = -1;
const MAX_CLEARS = 4;
const CLEARS_TRIED = 3;

/** A scratch buffer, shared to avoid allocation. */
const landings = new Int8Array(BALLS_PER_TURN);

function randomFreeCell({ colors, balls }: BitBoard, random: Random): number {
  let cell = -1;
  for (let skipped = randomInt(random, CELLS - balls); skipped >= 0; skipped--)
    cell = colors.indexOf(0, cell + 1);
  return cell;
}

/** Returns whether the move cleared a line. */
export function makeMove(bitBoard: BitBoard, move: number): boolean {
  landings[0] = move % CELLS;
  bitBoard.put(landings[0], bitBoard.take(Math.floor(move / CELLS)));
  return bitBoard.clearThrough(landings, 1) > 0;
}

/**
 * Lands the next balls. Without `random`, skips those whose cell is unknown or taken. Returns how many did
 * not land.
 */
export function land(bitBoard: BitBoard, nextBalls: Int8Array, random: Random | null): number {
  let count = 0;
  let displaced = 0;
  for (let at = 0; at < nextBalls.length; at += 2) {
    if (nextBalls[at + 1] >= 0 && bitBoard.colors[nextBalls[at + 1]] === 0)
      bitBoard.put((landings[count++] = nextBalls[at + 1]), nextBalls[at]);
    else displaced |= 1 << at;
  }
  for (let at = 0; at < nextBalls.length && random; at += 2)
    if ((displaced >> at) & 1 && bitBoard.balls < CELLS)
      bitBoard.put((landings[count++] = randomFreeCell(bitBoard, random)), nextBalls[at]);
  bitBoard.clearThrough(landings, count);
  return nextBalls.length / 2 - count;
}

/**
 * Samples the next balls. Similar positions get the same balls from the same seed, which reduces noise in
 * comparisons.
 */
export function sampleNextBalls(
  { colors, balls }: BitBoard,
  nextBalls: Int8Array,
  colorCount: number,
  hasMarkers: boolean,
  random: Random,
): void {
  for (let at = 0; at < nextBalls.length; at += 2) {
    nextBalls[at] = 1 + randomInt(random, colorCount);
    nextBalls[at + 1] = -1;
  }
  for (let at = 0; at < nextBalls.length && hasMarkers && balls + at / 2 < CELLS; at += 2) {
    let cell = randomInt(random, CELLS);
    while (colors[cell] !== 0 || (at > 0 && nextBalls[1] === cell) || (at > 2 && nextBalls[3] === cell))
      cell = randomInt(random, CELLS);
    nextBalls[at + 1] = cell;
  }
}

export class TurnSearcher {
  colorCount = 7;
  /** The estimated cost of a ball whose landing cell is unknown. */
  unknownBallCost = 0.7;
  /** The move chosen by the last call to `best`. */
  chosen: number = NO_MOVE;
  readonly shortlister: Shortlister;
  readonly network: Network;
  private readonly levels = Array.from({ length: MAX_CLEARS + 1 }, () => ({
    after: new BitBoard(),
    quiet: new MoveList(),
    clearing: new MoveList(),
  }));

  constructor({ network, shortlist }: Weights) {
    this.network = new Network(network);
    this.shortlister = new Shortlister(shortlist);
  }

  /** Evaluates a board just after balls have landed, before the next ones are known. */
  value(bitBoard: BitBoard): number {
    if (bitBoard.balls === CELLS) return LOST;
    extractFeatures(bitBoard, this.colorCount, this.network.features);
    return CELLS - bitBoard.balls + this.network.value();
  }

  valueOfMove(bitBoard: BitBoard, nextBalls: Int8Array, move: number, width: number, level = 0): number {
    const { after } = this.levels[level];
    after.copy(bitBoard);
    if (makeMove(after, move) && after.balls > 0 && level < MAX_CLEARS)
      return this.best(after, nextBalls, width, level + 1);
    const unlanded = land(after, nextBalls, null);
    return after.balls + unlanded >= CELLS ? LOST : this.value(after) - unlanded * this.unknownBallCost;
  }

  /**
   * The value of the best of `width` shortlisted moves. Clearing moves come first, since they cost no turn.
   */
  best(bitBoard: BitBoard, nextBalls: Int8Array, width: number, level = 0): number {
    const { quiet, clearing } = this.levels[level];
    quiet.reset(width);
    clearing.reset(Math.min(CLEARS_TRIED, 1 + (width >> 3)));
    this.shortlister.list(bitBoard, nextBalls, this.colorCount, quiet, clearing);
    const { moves, count } = clearing.count > 0 ? clearing : quiet;
    let best = -Infinity;
    let chosen = NO_MOVE;
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      const value = this.valueOfMove(bitBoard, nextBalls, move, width, level);
      if (value <= best) continue;
      best = value;
      chosen = move;
    }
    this.chosen = chosen;
    return chosen === NO_MOVE ? LOST : best;
  }
}
