// The learned weights, and how they become the kernel's tables of whole numbers.
import { codes, FEATURE_COUNT } from './codes';
import * as K from './kernel/layout';
import { SCORE_UNIT } from './scores';

export const SUMS = 32;
export const HIDDEN = 16;
/** The sums are clamped to between 0 and this. */
export const SUM_CEILING = 8;
const NEAR = 4;
export const NEARNESS_KINDS: number = (NEAR + 1) ** 2;

export interface Weights {
  /** By feature, then by sum. The last row is the biases. */
  embeddings: number[];
  /** By input, with the mover's sums first, then by unit. The last row is the biases. */
  hidden: number[];
  /** The last is the bias. */
  output: number[];
  /** By whether the mover faces an open three, by whose code it is, and by feature. Then by nearness to the last two moves. */
  policy: number[];
}

export const POLICY_NEARNESS: number = 4 * FEATURE_COUNT;

/** The kind of step from one kernel cell to another. 0 is far. */
export function nearnessOf(step: number): number {
  const rows = Math.round(step / K.STRIDE);
  const [short, long] = [Math.abs(rows), Math.abs(step - rows * K.STRIDE)].sort((a, b) => a - b);
  return long > NEAR ? 0 : long * (NEAR + 1) + short;
}

const SUM_SCALE = 512;
const HIDDEN_SCALE = 256;
const RANK_SCALE = 64;

export function loadWeights(buffer: ArrayBuffer, { embeddings, hidden, output, policy }: Weights): void {
  const shorts = (address: number): Int16Array => new Int16Array(buffer, address);
  const [rows, ranks, nearness, layer] = [K.EMBEDDINGS, K.POLICY, K.NEARNESS, K.HIDDEN_WEIGHTS].map(shorts);
  codes().features.forEach((features, code) => {
    for (let sum = 0; sum < SUMS; sum++) {
      let total = 0;
      for (const feature of features) total += embeddings[feature * SUMS + sum];
      rows[code * SUMS + sum] = Math.round(total * SUM_SCALE);
    }
    for (let table = 0; table < 4; table++) {
      ranks[table * K.CODE_COUNT + code] = Math.round(
        features.reduce((total, feature) => total + policy[table * FEATURE_COUNT + feature], 0) * RANK_SCALE,
      );
    }
  });
  shorts(K.FIRST_BIASES).set(embeddings.slice(-SUMS).map((bias) => Math.round(bias * SUM_SCALE)));
  hidden.slice(0, -HIDDEN).forEach((weight, index) => {
    const input = Math.floor(index / HIDDEN);
    layer[(input >> 1) * 2 * HIDDEN + (index % HIDDEN) * 2 + (input & 1)] = Math.round(weight * HIDDEN_SCALE);
  });
  new Int32Array(buffer, K.HIDDEN_BIASES).set(
    hidden.slice(-HIDDEN).map((bias) => Math.round(bias * SUM_SCALE * HIDDEN_SCALE)),
  );
  new Int32Array(buffer, K.OUTPUT_WEIGHTS).set(
    output.map((weight, unit) => Math.round(weight * SCORE_UNIT * (unit < HIDDEN ? 4 : 1024))),
  );

  const isLinked = new Uint8Array(buffer, K.IS_LINKED);
  for (let step = -K.CELLS; step < K.CELLS; step++) {
    const kind = nearnessOf(step);
    const [long, short] = [Math.floor(kind / (NEAR + 1)), kind % (NEAR + 1)];
    isLinked[step + K.CELLS] = Number(kind > 0 && (short === 0 || short === long || long <= 2));
    for (const move of [0, 1])
      nearness[(2 * move + 1) * K.CELLS + step] = Math.round(
        policy[POLICY_NEARNESS + move * NEARNESS_KINDS + kind] * RANK_SCALE,
      );
  }
}
