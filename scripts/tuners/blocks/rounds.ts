import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOST, type Objective } from '#shared/blocks/engine/objectives';
import { COMMON_FEATURE_COUNT, FEATURE_COUNT } from '#shared/blocks/engine/features';
import type { NetworkWeights } from '#shared/core/network';
import { createRandom } from '#shared/core/random';
import { CORES, inParallel } from '../../parallel';
import { ROOT } from '../../tools';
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

/** Shifts the labels so that their median is 0, which keeps `LOST` a fixed distance below a typical stack. */
function centred(dataset: Dataset): Dataset {
  const median = dataset.labels.toSorted()[dataset.labels.length >> 1];
  return { ...dataset, labels: dataset.labels.map((label) => Math.max(LOST, label - median)) };
}

export async function tuneBlocks(
  objective: Objective,
  { samples, width, depth, seed, rounds, rate, keep, fresh }: RoundOptions & { depth: number },
): Promise<void> {
  const file = `shared/blocks/engine/networks/${objective}.json`;
  const random = createRandom(seed);
  let weights = fresh
    ? objective === 'attack'
      ? freshNetwork(FEATURE_COUNT, 64, random)
      : freshNetwork(COMMON_FEATURE_COUNT, 16, random)
    : (JSON.parse(readFileSync(join(ROOT, file), 'utf8')) as NetworkWeights);
  const learner = new NetworkLearner(await Vectors.create(), weights);
  let kept: Dataset[] = [];
  for (let round = seed; round < seed + rounds; round++) {
    const jobs = Array.from({ length: CORES }, (_, core) => ({
      objective,
      weights,
      depth,
      width,
      samples: samples / CORES,
      seed: round * 1000 + core,
    }));
    const played = await inParallel(new URL('self-play.ts', import.meta.url).href, selfPlay, jobs);
    kept = [...kept, centred(joinDatasets(played.map(({ dataset }) => dataset)))].slice(-keep);
    const error = learner.learn(joinDatasets(kept), { epochs: fresh ? 2 : 1, rate }, random);
    weights = learner.weights;
    writeWeights(file, weights, 4);
    console.log(
      `round ${round}: ${played[0].earned.toFixed(3)} a piece, a loss in ${played[0].piecesPerLoss.toFixed(0)} pieces, held-out error ${error.toFixed(3)}`,
    );
  }
}
