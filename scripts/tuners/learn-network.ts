// Fits a network to labelled positions, for Blocks and Lines alike.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HIDDEN_SCALE, type NetworkWeights } from '#shared/core/network';
import { randomFraction, type Random } from '#shared/core/random';
import { ROOT } from '../tools';
import { train } from './adam';
import { GRADIENT, type Vectors } from './vectors';

export interface RoundOptions {
  samples: number;
  /** How many moves or positions the self-play search keeps at each step. */
  width: number;
  seed: number;
  rounds: number;
  rate: number;
  /** How many of the latest rounds are learned from. */
  keep: number;
  fresh?: boolean;
}

/** Labelled positions in flat arrays, which are fast to send between processes. */
export interface Dataset {
  features: Uint16Array;
  /** Where each position's features end. */
  ends: Uint32Array;
  labels: Float32Array;
}

export class DatasetBuilder {
  readonly labels: number[] = [];
  private features = new Uint16Array(1 << 16);
  private readonly ends: number[] = [];

  add({ items, count }: { items: Uint16Array; count: number }, label: number): void {
    const start = this.ends.at(-1) ?? 0;
    if (start + count > this.features.length) {
      const grown = new Uint16Array(2 * this.features.length);
      grown.set(this.features);
      this.features = grown;
    }
    this.features.set(items.subarray(0, count), start);
    this.ends.push(start + count);
    this.labels.push(label);
  }

  close(): Dataset {
    return {
      features: this.features.slice(0, this.ends.at(-1)),
      ends: Uint32Array.from(this.ends),
      labels: Float32Array.from(this.labels),
    };
  }
}

export function joinDatasets(parts: readonly Dataset[]): Dataset {
  const total = (key: 'features' | 'ends'): number => parts.reduce((sum, part) => sum + part[key].length, 0);
  const joined = {
    features: new Uint16Array(total('features')),
    ends: new Uint32Array(total('ends')),
    labels: new Float32Array(total('ends')),
  };
  let [featureCount, count] = [0, 0];
  for (const { features, ends, labels } of parts) {
    joined.features.set(features, featureCount);
    joined.ends.set(
      ends.map((end) => featureCount + end),
      count,
    );
    joined.labels.set(labels, count);
    featureCount += features.length;
    count += ends.length;
  }
  return joined;
}

/** Feature 0 is in every position, and so holds the biases. */
export function freshNetwork(features: number, units: number, random: Random): NetworkWeights {
  return {
    hidden: Array.from({ length: features * units }, (_, index) =>
      Math.round(HIDDEN_SCALE * (index < units ? 0.2 : 0.1 * (randomFraction(random) - 0.5))),
    ),
    output: Array.from({ length: units + 1 }, (_, unit) => (unit === units ? 0 : unit % 2 ? 0.1 : -0.1)),
  };
}

const DECAY = 0.01;

/** Keeps its weights unrounded, and its optimiser's state, from one round to the next. */
export class NetworkLearner {
  private readonly units: number;
  private readonly size: number;
  private readonly at: Record<'hidden' | 'output' | 'sums' | 'list', number>;
  private steps = 0;

  constructor(
    private readonly vectors: Vectors,
    { hidden, output }: NetworkWeights,
  ) {
    this.units = output.length - 1;
    this.size = hidden.length;
    this.at = {
      hidden: vectors.store(hidden.map((weight) => weight / HIDDEN_SCALE)),
      output: vectors.store(output),
      sums: vectors.allocate(this.units),
      list: vectors.allocate(256),
    };
  }

  get weights(): NetworkWeights {
    const { vectors, at } = this;
    return {
      hidden: vectors.read(at.hidden, this.size).map((weight) => Math.round(weight * HIDDEN_SCALE)),
      output: vectors.read(at.output, this.units + 1),
    };
  }

  /** Returns the error on the held-out positions. */
  learn(
    { features, ends, labels }: Dataset,
    schedule: { epochs: number; rate: number },
    random: Random,
  ): number {
    const { run, floats } = this.vectors;
    const { sums, hidden, list, output } = this.at;
    const items = new Uint16Array(floats.buffer, list);
    const rowBytes = 4 * this.units;
    const visit = (example: number, isTraining: boolean): number => {
      const active = features.subarray(example > 0 ? ends[example - 1] : 0, ends[example]);
      items.set(active);
      const error = run.forward(sums, hidden, list, active.length, rowBytes, output) - labels[example];
      if (isTraining) run.backward(sums, hidden, list, active.length, rowBytes, output, error, GRADIENT);
      return error * error;
    };
    const plan = { samples: labels.length, ...schedule, decay: DECAY, parts: [this], visit };
    return Math.sqrt(train(plan, random));
  }

  step(rate: number, decay: number): void {
    this.vectors.adam(this.at.hidden, this.at.sums, ++this.steps, rate, decay);
  }
}

export function writeWeights(file: string, weights: object, decimals: number): void {
  const rounded = (_key: string, weight: unknown): unknown =>
    typeof weight === 'number' ? Number(weight.toFixed(decimals)) : weight;
  writeFileSync(join(ROOT, file), `${JSON.stringify(weights, rounded)}\n`);
}
