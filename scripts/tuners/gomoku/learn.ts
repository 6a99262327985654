import { createRandom, randomFraction } from '#shared/core/random';
import { FEATURE_COUNT } from '#shared/gomoku/engine/codes';
import { patterns } from '#shared/gomoku/engine/patterns';
import { CHANNELS, DISTANCE_CLASSES, packPatterns, WIDTH, type Weights } from '#shared/gomoku/engine/weights';
import type { RuleName } from '#shared/gomoku/rules/rules';
import { train } from '../adam';
import { Learner } from './learner';
import type { PackedSamples } from './samples';
import { Vectors } from '../vectors';

/** Samples are shuffled in runs of this length, because a position is quick to set up from the one before. */
const RUN = 6;
const DECAY = 0.03;

export function randomWeights(seed: number): Weights {
  const random = createRandom(seed);
  const noise = (length: number, spread: number): number[] =>
    Array.from({ length }, () => (2 * randomFraction(random) - 1) * spread);
  const layer = (spread: number): number[] => [
    ...noise(WIDTH * WIDTH, spread),
    ...Array<number>(WIDTH).fill(0.1),
  ];
  const side = {
    codes: noise(FEATURE_COUNT * CHANNELS, 0.1),
    first: layer(0.2),
    second: layer(0.3),
    policy: layer(0.02),
    output: noise(WIDTH + 1, 0.15),
  };
  return {
    patterns: packPatterns(
      noise(patterns().keys.length * CHANNELS, 1 / 32).map((weight, index) =>
        index < CHANNELS ? 0 : weight + 1 / 32,
      ),
    ),
    sides: [side],
    distances: Array<number>(2 * DISTANCE_CLASSES).fill(0),
  };
}

export interface Lesson {
  rule: RuleName;
  epochs: number;
  rate: number;
  seed: number;
}

/** The losses are those of the held-out samples. */
export async function learn(
  start: Weights,
  samples: PackedSamples,
  { rule, epochs, rate, seed }: Lesson,
): Promise<{ weights: Weights; valueLoss: number; policyLoss: number }> {
  const learner = new Learner(await Vectors.create(), start, rule);
  const policyLosses: number[] = [];
  const visit = (run: number, isTraining: boolean): number => {
    let loss = 0;
    for (let index = run * RUN; index < (run + 1) * RUN; index++) {
      const { value, policy } = learner.visit(samples.at(index), isTraining);
      loss += value / RUN;
      if (!isTraining && policy !== null) policyLosses.push(policy);
    }
    return loss;
  };
  const plan = {
    samples: Math.floor(samples.length / RUN),
    epochs,
    rate,
    decay: DECAY,
    parts: [learner],
    visit,
  };
  const valueLoss = train(plan, createRandom(seed));
  const policyLoss = policyLosses.reduce((sum, loss) => sum + loss, 0) / policyLosses.length;
  return { weights: learner.weights, valueLoss, policyLoss };
}
