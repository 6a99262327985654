import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '#shared/core/random';
import { FEATURE_COUNT } from '#shared/lines/engine/features';
import type { Weights } from '#shared/lines/engine/turn-search';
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
import { firstShortlist, learnShortlist } from './learn-shortlist';
import { selfPlay } from './self-play';

const WEIGHTS_FILE = 'shared/lines/engine/weights.json';
const UNITS = 64;
/** The shortlist has few samples and few weights, so it learns this many times faster than the network. */
const SHORTLIST_HASTE = 15;

export async function tuneLines({
  samples,
  width,
  seed,
  rounds,
  rate,
  keep,
  fresh,
}: RoundOptions): Promise<void> {
  const random = createRandom(seed);
  let weights: Weights = fresh
    ? { network: freshNetwork(FEATURE_COUNT, UNITS, random), shortlist: firstShortlist() }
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
    kept = [...kept, joinDatasets(played.map(({ dataset }) => dataset))].slice(-keep);
    const error = learner.learn(joinDatasets(kept), { epochs: 1, rate }, random);
    const rankings = played.flatMap((part) => part.rankings);
    // A network that is still random would only spoil the shortlist.
    const shortlist = fresh
      ? weights.shortlist
      : learnShortlist(weights.shortlist, rankings, SHORTLIST_HASTE * rate, random);
    weights = { network: learner.weights, shortlist };
    writeWeights(WEIGHTS_FILE, weights, 4);
    const losses = played.reduce((sum, part) => sum + part.losses, 0);
    console.log(
      `round ${round}: a loss in ${(samples / losses).toFixed(0)} turns, held-out error ${error.toFixed(3)}`,
    );
  }
}
