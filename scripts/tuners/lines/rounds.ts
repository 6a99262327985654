import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Network } from '#shared/core/network';
import { createRandom, type Random } from '#shared/core/random';
import {
  ACCESS_KINDS,
  FEATURE_COUNT,
  CELL_CLASS_COUNT,
  BALL_PLACES,
  GRADES,
  SHAPES,
} from '#shared/lines/engine/features';
import { ballsIn, blockersIn, FIRST_FIVE, NO_SHAPE, SHAPE_COUNT } from '#shared/lines/engine/rows';
import type { Weights } from '#shared/lines/engine/turn-search';
import { CORES, inParallel } from '../../parallel';
import { ROOT } from '../../tools';
import { Adam, train } from '../adam';
import {
  freshNetwork,
  joinDatasets,
  NetworkLearner,
  writeWeights,
  type Dataset,
  type RoundOptions,
} from '../learn-network';
import { Vectors } from '../vectors';
import { selfPlay } from './self-play';

const WEIGHTS_FILE = 'shared/lines/engine/weights.json';
const UNITS = 64;
const SHORTLIST_SAMPLES = 40_000;

/** Training positions never contain a five, so its weight is fixed by hand. */
function withFixedWeights(shortlist: readonly number[]): number[] {
  return shortlist
    .slice(0, SHAPE_COUNT + CELL_CLASS_COUNT)
    .map((weight, index) =>
      index === NO_SHAPE ? 0 : index >= FIRST_FIVE && index < SHAPE_COUNT ? 5 : weight,
    );
}

/** A random network, and a shortlist that prefers longer lines. */
function firstWeights(random: Random): Weights {
  const shortlist = Array.from({ length: SHAPE_COUNT + CELL_CLASS_COUNT }, (_, shape) =>
    shape < SHAPE_COUNT ? 3 ** (ballsIn(shape) - blockersIn(shape)) / 40 : 0,
  );
  return { network: freshNetwork(FEATURE_COUNT, UNITS, random), shortlist: withFixedWeights(shortlist) };
}

/**
 * Fits a linear model over shapes and cell classes. Whole-board features are fitted too, so that they do not
 * bias the rest.
 */
function learnShortlist({ features, ends }: Dataset, network: Network, random: Random): number[] {
  // The network's values are far less noisy than the labels that it learned from.
  const labels = Array.from(ends.subarray(0, SHORTLIST_SAMPLES), (end, example) => {
    network.features.count = 0;
    for (let index = ends[example - 1] ?? 0; index < end; index++) network.features.add(features[index]);
    return network.value();
  });
  const unused = SHAPE_COUNT + CELL_CLASS_COUNT;
  const slots = Uint16Array.from({ length: FEATURE_COUNT }, (_, feature) => {
    if (feature < SHAPES) return unused + 1 + feature;
    return feature < BALL_PLACES
      ? Math.floor((feature - SHAPES) / ACCESS_KINDS)
      : Math.min(SHAPE_COUNT + Math.floor((feature - BALL_PLACES) / GRADES), unused);
  });
  const sum = new Adam(Array<number>(unused + 1 + SHAPES).fill(0));
  const visit = (example: number, isTraining: boolean): number => {
    let error = -labels[example];
    const from = example > 0 ? ends[example - 1] : 0;
    for (let index = from; index < ends[example]; index++) error += sum.values[slots[features[index]]];
    for (let index = from; index < ends[example] && isTraining; index++)
      sum.gradient[slots[features[index]]] += error;
    sum.gradient[unused] = 0;
    return error * error;
  };
  train(
    {
      samples: labels.length,
      epochs: 3,
      rate: 0.02,
      decay: 0,
      parts: [sum],
      visit,
    },
    random,
  );
  return withFixedWeights([...sum.values]);
}

export async function tuneLines({ samples, width, seed, rounds, rate, keep, fresh }: RoundOptions): Promise<void> {
  const random = createRandom(seed);
  let weights = fresh
    ? firstWeights(random)
    : (JSON.parse(readFileSync(join(ROOT, WEIGHTS_FILE), 'utf8')) as Weights);
  const learner = new NetworkLearner(await Vectors.create(), weights.network);
  let kept: Dataset[] = [];
  for (let round = seed; round < seed + rounds; round++) {
    const jobs = Array.from({ length: CORES }, (_, core) => ({
      weights,
      width,
      turns: samples / CORES,
      seed: round * 1000 + core,
    }));
    const played = await inParallel(new URL('self-play.ts', import.meta.url).href, selfPlay, jobs);
    const dataset = joinDatasets(played.map(({ dataset: part }) => part));
    kept = [...kept, dataset].slice(-keep);
    const error = learner.learn(joinDatasets(kept), { epochs: 1, rate }, random);
    const network = learner.weights;
    weights = { network, shortlist: learnShortlist(dataset, new Network(network), random) };
    writeWeights(WEIGHTS_FILE, weights, 4);
    console.log(
      `round ${round}: a loss in ${(samples / played.reduce((sum, { losses }) => sum + losses, 0)).toFixed(0)} turns, held-out error ${error.toFixed(3)}`,
    );
  }
}
