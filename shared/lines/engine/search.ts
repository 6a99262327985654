// Searches two turns ahead. Each round tests the best moves against the same sampled balls, and drops those
// that trail.
import { NO_CELL } from '../../core/grid';
import { createRandom } from '../../core/random';
import { CELLS } from '../rules/rules';
import { BitBoard } from './bit-board';
import type { Observation } from './observation';
import { MoveList } from './shortlist';
import {
  DISCOUNT,
  sampleNextBalls,
  land,
  LOST,
  makeMove,
  TurnSearcher,
  NO_MOVE,
  type Weights,
} from './turn-search';
import trained from './weights.json' with { type: 'json' };

const FIRST_WIDTH = 48;
const CLEARS_LISTED = 5;
const REPLY_WIDTH = 8;
const CANDIDATES = 12;
/** The one-turn value counts as this many samples. */
const PRIOR_SAMPLES = 6;
/** A move is dropped when it trails by this margin divided by the square root of the number of samples. */
const DROP_MARGIN = 2;
const UNKNOWN_BALL_SAMPLES = 8;

export interface ScoredMove {
  /** `from * CELLS + to`. */
  move: number;
  /** The expected number of free cells. */
  value: number;
}

interface Candidate extends ScoredMove {
  /** The board just before the balls arrive. */
  bitBoard: BitBoard;
  total: number;
}

export class LinesSearcher {
  private readonly turnSearcher: TurnSearcher;
  private readonly root = new BitBoard();
  private readonly future = new BitBoard();
  private readonly sampledBalls = new Int8Array(6);
  private readonly lists = [new MoveList(), new MoveList()];
  private nextBalls = new Int8Array(0);
  private hasMarkers = true;

  constructor(weights: Weights = trained) {
    this.turnSearcher = new TurnSearcher(weights);
  }

  /** Evaluates the shortlisted moves, plus `others`, one turn ahead. Best first. */
  rankMoves(observation: Observation, others: readonly number[] = []): ScoredMove[] {
    const { turnSearcher, root } = this;
    const [quiet, clearing] = this.lists;
    this.load(observation);
    quiet.reset(FIRST_WIDTH);
    clearing.reset(CLEARS_LISTED);
    turnSearcher.shortlister.list(root, this.nextBalls, observation.colors, quiet, clearing);
    const listed = clearing.count > 0 ? clearing : quiet;
    const moves = new Set([...listed.moves.subarray(0, listed.count), ...others]);
    return [...moves]
      .map((move) => ({ move, value: turnSearcher.valueOfMove(root, this.nextBalls, move, FIRST_WIDTH / 3) }))
      .sort(byValue);
  }

  /** Null when no ball can move. */
  choose(observation: Observation, shouldStop: (rounds: number) => boolean): ScoredMove | null {
    const ranked = this.rankMoves(observation).slice(0, CANDIDATES);
    let candidates = ranked.map((scored) => this.candidate(scored));
    for (let round = 0; candidates.length > 1 && !shouldStop(round); round++) {
      for (const candidate of candidates) this.addSample(candidate, round);
      const threshold =
        Math.max(...candidates.map(({ value }) => value)) -
        DROP_MARGIN / Math.sqrt(round + 1 + PRIOR_SAMPLES);
      candidates = candidates.sort(byValue).filter(({ value }, place) => value > threshold || place < 2);
    }
    return candidates.at(0) ?? null;
  }

  /** Refines moves from the last `rankMoves` call, each against the same sampled balls. */
  refine(moves: readonly ScoredMove[], rounds: number): ScoredMove[] {
    return moves.map((scored) => {
      const candidate = this.candidate(scored);
      for (let round = 0; round < rounds; round++) this.addSample(candidate, round);
      return { move: scored.move, value: candidate.value };
    });
  }

  private load({ board, colors, next }: Observation): void {
    const { turnSearcher, root, future } = this;
    root.load(board);
    turnSearcher.colorCount = colors;
    this.nextBalls = Int8Array.from(next.flatMap(({ color, at }) => [color, at]));
    this.hasMarkers = next.some(({ at }) => at !== NO_CELL);
    const random = createRandom(0);
    const unmarked = Int8Array.from(next.flatMap(({ color }) => [color, NO_CELL]));
    let cost = 0;
    for (let sample = 0; sample < UNKNOWN_BALL_SAMPLES; sample++) {
      future.copy(root);
      land(future, unmarked, random);
      cost -= turnSearcher.value(future) / UNKNOWN_BALL_SAMPLES;
    }
    turnSearcher.unknownBallCost = Math.max(
      0.2,
      (turnSearcher.value(root) + cost) / Math.max(1, next.length),
    );
  }

  private candidate({ move, value }: ScoredMove): Candidate {
    const bitBoard = new BitBoard();
    bitBoard.copy(this.root);
    for (let step = move; step !== NO_MOVE && makeMove(bitBoard, step); step = this.turnSearcher.chosen)
      this.turnSearcher.best(bitBoard, this.nextBalls, FIRST_WIDTH / 3);
    return { move, value, bitBoard, total: value * PRIOR_SAMPLES };
  }

  private addSample(candidate: Candidate, round: number): void {
    const { future, sampledBalls, turnSearcher } = this;
    future.copy(candidate.bitBoard);
    land(future, this.nextBalls, createRandom(round, 1));
    sampleNextBalls(future, sampledBalls, turnSearcher.colorCount, this.hasMarkers, createRandom(round, 2));
    const freeCells = CELLS - future.balls;
    candidate.total +=
      freeCells === 0
        ? LOST
        : freeCells === CELLS
          ? CELLS
          : freeCells + DISCOUNT * (turnSearcher.best(future, sampledBalls, REPLY_WIDTH) - freeCells);
    candidate.value = candidate.total / (PRIOR_SAMPLES + round + 1);
  }
}

function byValue(first: ScoredMove, second: ScoredMove): number {
  return second.value - first.value;
}
