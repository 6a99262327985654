// Teaches the shortlist to put first the moves that the network values most.
import { FeatureList } from '#shared/core/network';
import type { Random } from '#shared/core/random';
import { BitBoard } from '#shared/lines/engine/bit-board';
import {
  addSourceFeatures,
  addTargetFeatures,
  MOVE_FEATURE_COUNT,
  SHAPE_FEATURE_COUNT,
  shapesOfColor,
} from '#shared/lines/engine/move-features';
import { ballsIn, blockersIn, lookUpShape, NO_SHAPE, ROW_AT, SHAPE_COUNT } from '#shared/lines/engine/rows';
import { MAX_LISTED, MoveList } from '#shared/lines/engine/shortlist';
import type { TurnSearcher } from '#shared/lines/engine/turn-search';
import { CELLS } from '#shared/lines/rules/rules';
import { Adam, train } from '../adam';

/** A move that is worth this many cells less should be ranked first e times less often. */
const TEMPERATURE = 0.3;

/** One position's moves, each with the features that it adds and removes, and the network's value. */
export type Ranking = { added: number[]; removed: number[]; value: number }[];

/** It prefers longer lines. */
export function firstShortlist(): number[] {
  return Array.from({ length: MOVE_FEATURE_COUNT }, (_, feature) => {
    const shape = feature % SHAPE_COUNT;
    const isLine = feature < SHAPE_FEATURE_COUNT && shape !== NO_SHAPE;
    return isLine ? 2.5 ** (ballsIn(shape) - blockersIn(shape)) / 10 : 0;
  });
}

function shapeFeatures({ masks, pairs }: BitBoard, rows: Set<number>, balls: readonly number[]): number[] {
  return [...rows].flatMap((row) =>
    balls.flatMap((count, color) => {
      const shape =
        (pairs[row] >> color) & 1
          ? lookUpShape(row, masks[row * 16 + color], masks[row * 16]) & 127
          : NO_SHAPE;
      return shape === NO_SHAPE ? [] : shapesOfColor(count) + shape;
    }),
  );
}

/** Null if a line can be cleared, since then no other move is considered. */
export function rankingOf(searcher: TurnSearcher, board: BitBoard, nextBalls: Int8Array): Ranking | null {
  const [quiet, clearing] = [new MoveList(), new MoveList()];
  quiet.reset(MAX_LISTED);
  clearing.reset(1);
  searcher.shortlister.list(board, nextBalls, searcher.colorCount, quiet, clearing);
  if (clearing.count > 0 || quiet.count < 2) return null;
  const [landed, after] = [new BitBoard(), new BitBoard()];
  landed.copy(searcher.shortlister.landed);
  const cells = landed.colors.subarray(0, CELLS);
  const balls = Array.from({ length: 9 }, (_, color) => cells.filter((other) => other === color).length);
  const list = new FeatureList(new Uint16Array(8));
  const ranking = Array.from(quiet.moves.subarray(0, quiet.count), (move) => {
    const [from, to] = [Math.floor(move / CELLS), move % CELLS];
    const rows = new Set([from, to].flatMap((cell) => [...ROW_AT.subarray(4 * cell, 4 * cell + 4)]));
    after.copy(landed);
    if (after.colors[to] !== 0) after.take(to);
    after.put(to, after.take(from));
    list.count = 0;
    addSourceFeatures(list, board, landed, from);
    addTargetFeatures(list, board, landed, to);
    const added = [...list.items.subarray(0, list.count), ...shapeFeatures(after, rows, balls)];
    return { move, added, removed: shapeFeatures(landed, rows, balls) };
  });
  return ranking.map(({ move, ...features }) => ({
    ...features,
    value: searcher.valueOfMove(board, nextBalls, move, 2),
  }));
}

function softmax(scores: number[]): number[] {
  const most = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - most));
  const total = powers.reduce((sum, power) => sum + power);
  return powers.map((power) => power / total);
}

export function learnShortlist(
  start: readonly number[],
  rankings: readonly Ranking[],
  rate: number,
  random: Random,
): number[] {
  const weights = new Adam(start);
  const sumOf = (features: number[]): number =>
    features.reduce((sum, feature) => sum + weights.values[feature], 0);
  const visit = (sample: number, isTraining: boolean): number => {
    const moves = rankings[sample];
    const wanted = softmax(moves.map(({ value }) => value / TEMPERATURE));
    const given = softmax(moves.map(({ added, removed }) => sumOf(added) - sumOf(removed)));
    moves.forEach(({ added, removed }, index) => {
      const error = isTraining ? given[index] - wanted[index] : 0;
      for (const feature of added) weights.gradient[feature] += error;
      for (const feature of removed) weights.gradient[feature] -= error;
    });
    return -wanted.reduce((sum, share, index) => sum + share * Math.log(given[index]), 0);
  };
  train({ samples: rankings.length, epochs: 4, rate, decay: 0, parts: [weights], visit }, random);
  return [...weights.values];
}
