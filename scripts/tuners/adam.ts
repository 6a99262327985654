import { shuffled, type Random } from '#shared/core/random';

/** The Adam optimiser, over one list of numbers. */
export class Adam {
  readonly values: Float32Array;
  readonly gradient: Float32Array;
  private readonly mean: Float32Array;
  private readonly square: Float32Array;
  private steps = 0;

  constructor(values: readonly number[]) {
    this.values = Float32Array.from(values);
    this.gradient = new Float32Array(values.length);
    this.mean = new Float32Array(values.length);
    this.square = new Float32Array(values.length);
  }

  /** Applies the gradient, and clears it. */
  step(rate: number, decay: number): void {
    const { values, gradient, mean, square } = this;
    const corrected = (rate * Math.sqrt(1 - 0.999 ** ++this.steps)) / (1 - 0.9 ** this.steps);
    for (let index = 0; index < values.length; index++) {
      mean[index] += 0.1 * (gradient[index] - mean[index]);
      square[index] += 0.001 * (gradient[index] * gradient[index] - square[index]);
      values[index] -=
        (corrected * mean[index]) / (Math.sqrt(square[index]) + 1e-3) + rate * decay * values[index];
    }
    gradient.fill(0);
  }
}

const BATCH = 256;
const HELD_OUT = 0.03;

interface TrainingPlan {
  samples: number;
  epochs: number;
  rate: number;
  decay: number;
  parts: readonly Pick<Adam, 'step'>[];
  /** Returns a sample's loss. When `isTraining` is true, also accumulates the gradients. */
  visit(sample: number, isTraining: boolean): number;
}

/**
 * Trains with a learning rate that decays to zero. Returns the mean loss on the last samples, which are held
 * out.
 */
export function train(plan: TrainingPlan, random: Random): number {
  const { samples, epochs, rate, decay, parts } = plan;
  const trainingSamples = Math.floor(samples * (1 - HELD_OUT));
  let seen = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const sample of shuffled(random, [...Array(trainingSamples).keys()])) {
      plan.visit(sample, true);
      if (++seen % BATCH === 0)
        for (const part of parts) part.step(rate * (1 - seen / (epochs * trainingSamples)), decay);
    }
  }
  let loss = 0;
  for (let sample = trainingSamples; sample < samples; sample++) loss += plan.visit(sample, false);
  return loss / (samples - trainingSamples);
}
