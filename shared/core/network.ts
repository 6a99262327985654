/** One hidden layer over a list of features, each a number. The count of units is a multiple of 16. */
export interface NetworkWeights {
  /** By feature, then by unit. */
  hidden: number[];
  /** By unit. The last is the bias. */
  output: number[];
}

/** The features of one position. One may be there several times. */
export class FeatureList {
  readonly items = new Uint16Array(512);
  count = 0;

  add(feature: number): void {
    this.items[this.count++] = feature;
  }
}

/** Numbers the features: each call of the result sets some aside, and gives the first of them. */
export function featureNumbering(): (count: number) => number {
  let next = 0;
  return (count) => (next += count) - count;
}

/** A weight counts in this many parts. A unit's sum must stay within 16 bits, and so between -64 and 64. */
const SCALE = 512;

/** Two units share each 32-bit word, and sixteen sums at a time stay in registers. That is several times faster than an array of sums. */
export class Network {
  private readonly hidden: Int32Array;
  private readonly output: Float64Array;
  private readonly bias: number;

  constructor({ hidden, output }: NetworkWeights) {
    const whole = (index: number): number => Math.round(hidden[index] * SCALE);
    this.hidden = Int32Array.from(
      { length: hidden.length / 2 },
      (_, word) => whole(2 * word) + (whole(2 * word + 1) << 16),
    );
    this.output = Float64Array.from(output.slice(0, -1), (weight) => weight / SCALE);
    this.bias = output[output.length - 1];
  }

  value({ items, count }: FeatureList): number {
    const { hidden, output } = this;
    const words = output.length >> 1;
    let total = this.bias;
    for (let word = 0; word < words; word += 8) {
      // prettier-ignore
      let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (let index = 0; index < count; index++) {
        const at = (Math.imul(items[index], words) + word) & 0xffffff;
        a = (a + hidden[at]) | 0;
        b = (b + hidden[at + 1]) | 0;
        c = (c + hidden[at + 2]) | 0;
        d = (d + hidden[at + 3]) | 0;
        e = (e + hidden[at + 4]) | 0;
        f = (f + hidden[at + 5]) | 0;
        g = (g + hidden[at + 6]) | 0;
        h = (h + hidden[at + 7]) | 0;
      }
      const unit = 2 * word;
      total +=
        weigh(a, output, unit) +
        weigh(b, output, unit + 2) +
        weigh(c, output, unit + 4) +
        weigh(d, output, unit + 6);
      total +=
        weigh(e, output, unit + 8) +
        weigh(f, output, unit + 10) +
        weigh(g, output, unit + 12) +
        weigh(h, output, unit + 14);
    }
    return total;
  }
}

/** What the two sums in a word add to the result. One below 0 adds nothing. */
function weigh(word: number, output: Float64Array, unit: number): number {
  const low = (word << 16) >> 16;
  const high = (word - low) >> 16;
  return (low & ~(low >> 31)) * output[unit] + (high & ~(high >> 31)) * output[unit + 1];
}
