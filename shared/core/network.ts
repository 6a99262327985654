import { BINARY } from './network-binary.js';

/** A network with one hidden layer over sparse features. */
export interface NetworkWeights {
  /** Whole numbers of `1 / HIDDEN_SCALE`, by feature and then by unit. */
  hidden: number[];
  /** One weight per unit, between -8 and 8, and then the bias. */
  output: number[];
}

/** A unit's sum must fit in 16 bits, so it must stay between -64 and 64. */
export const HIDDEN_SCALE = 512;
const OUTPUT_SCALE = 4096;
const UNITS_AT_ONCE = 64;
const MAX_ACTIVE = 512;

/** The active features of one position. A feature may occur more than once. */
export class FeatureList {
  count = 0;

  constructor(readonly items: Uint16Array) {}

  add(feature: number): void {
    this.items[this.count++] = feature;
  }
}

/** Returns an allocator: each call reserves `count` feature indexes, and returns the first. */
export function featureNumbering(): (count: number) => number {
  let next = 0;
  return (count) => (next += count) - count;
}

type Evaluate = (count: number, output: number, hidden: number, rowBytes: number) => number;

/** Its memory holds the features, the output weights and the hidden ones, all as 16-bit numbers. */
export class Network {
  /** Fill these, and then ask for their `value`. */
  readonly features: FeatureList;
  private readonly evaluate: Evaluate;
  private readonly rowBytes: number;
  private readonly bias: number;

  constructor({ hidden, output }: NetworkWeights) {
    const units = output.length - 1;
    const row = Math.ceil(units / UNITS_AT_ONCE) * UNITS_AT_ONCE;
    const length = MAX_ACTIVE + row * (1 + hidden.length / units);
    const memory = new WebAssembly.Memory({ initial: Math.ceil(length / 32768) });
    const weights = new Int16Array(memory.buffer, 2 * MAX_ACTIVE);
    weights.set(output.slice(0, units).map((weight) => Math.round(weight * OUTPUT_SCALE)));
    for (let at = 0; at < hidden.length; at += units)
      weights.set(hidden.slice(at, at + units), row * (1 + at / units));
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(BINARY), { env: { memory } });
    this.features = new FeatureList(new Uint16Array(memory.buffer, 0, MAX_ACTIVE));
    this.evaluate = exports.evaluate as Evaluate;
    this.rowBytes = 2 * row;
    this.bias = output[units];
  }

  value(): number {
    const { rowBytes } = this;
    const total = this.evaluate(this.features.count, 2 * MAX_ACTIVE, 2 * MAX_ACTIVE + rowBytes, rowBytes);
    return this.bias + total / (HIDDEN_SCALE * OUTPUT_SCALE);
  }
}
