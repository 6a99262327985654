import { randomInt, createRandom, type Random } from '#shared/core/random';
import { BitBoard } from '#shared/lines/engine/bit-board';
import {
  DISCOUNT,
  sampleNextBalls,
  land,
  LOST,
  makeMove,
  TurnSearcher,
  NO_MOVE,
  type Weights,
} from '#shared/lines/engine/turn-search';
import { CELLS } from '#shared/lines/rules/rules';
import { DatasetBuilder, type Dataset } from '../learn-network';
import { rankingOf, type Ranking } from './learn-shortlist';

/** The TD(λ) weight: how much of a label comes from later turns, not from the next turn alone. */
const LAMBDA = 0.5;
const MAX_GAME_LENGTH = 150;
/** One turn in this many also teaches the shortlist. */
const RANKING_INTERVAL = 30;
const COLOR_COUNTS = [8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 7, 7, 7, 6, 5];

export interface Job {
  weights: Weights;
  turns: number;
  width: number;
  seed: number;
}

/** Crowded boards matter most but are rare in good play, so games start at every level of crowding. */
function scatter(random: Random, colorCount: number): BitBoard {
  const bitBoard = new BitBoard();
  const nextBalls = new Int8Array(6);
  for (let rounds = 1 + randomInt(random, 19); rounds > 0; rounds--) {
    sampleNextBalls(bitBoard, nextBalls, colorCount, true, random);
    land(bitBoard, nextBalls, random);
  }
  return bitBoard;
}

export function selfPlay({ weights, turns, width, seed }: Job): {
  dataset: Dataset;
  rankings: Ranking[];
  losses: number;
} {
  const turnSearcher = new TurnSearcher(weights);
  const random = createRandom(seed);
  const builder = new DatasetBuilder();
  const nextBalls = new Int8Array(6);
  const rankings: Ranking[] = [];
  let losses = 0;
  while (builder.labels.length < turns) {
    turnSearcher.colorCount = COLOR_COUNTS[randomInt(random, COLOR_COUNTS.length)];
    const bitBoard = scatter(random, turnSearcher.colorCount);
    const steps: { freeCells: number; value: number }[] = [];
    while (
      bitBoard.balls < CELLS &&
      steps.length < (turnSearcher.colorCount < 7 ? MAX_GAME_LENGTH / 3 : MAX_GAME_LENGTH)
    ) {
      steps.push({ freeCells: CELLS - bitBoard.balls, value: turnSearcher.value(bitBoard) });
      builder.add(turnSearcher.network.features, 0);
      sampleNextBalls(bitBoard, nextBalls, turnSearcher.colorCount, true, random);
      const ranking =
        builder.labels.length % RANKING_INTERVAL === 0 && rankingOf(turnSearcher, bitBoard, nextBalls);
      if (ranking) rankings.push(ranking);
      do turnSearcher.best(bitBoard, nextBalls, width);
      while (turnSearcher.chosen !== NO_MOVE && makeMove(bitBoard, turnSearcher.chosen));
      land(bitBoard, nextBalls, random);
    }
    if (bitBoard.balls === CELLS) losses++;
    let later = bitBoard.balls === CELLS ? LOST : turnSearcher.value(bitBoard);
    steps.toReversed().forEach(({ freeCells, value }, back) => {
      const label = freeCells + DISCOUNT * (later - freeCells);
      builder.labels[builder.labels.length - 1 - back] = label - freeCells;
      later = value + LAMBDA * (label - value);
    });
  }
  return { dataset: builder.close(), rankings, losses };
}
