// The trained weights, and their conversion to the kernel's integer tables.
import { codes } from './codes';
import * as K from './kernel/layout';
import { patterns } from './patterns';
import { SCORE_UNIT } from './scores';

/** How many values a cell has in each side's view. */
export const CHANNELS = 16;
/** The width of every layer of the head. */
export const WIDTH: number = 2 * CHANNELS;
/** The accumulators are multiplied by this on their way into the head. */
export const ACCUMULATOR_WEIGHT: number = 1 / 16;
/** Pattern weights are most of a file, so they are stored as one signed byte each, of this unit. */
const PATTERN_UNIT: number = 1 / 64;
const NEAR = 4;
export const DISTANCE_CLASSES: number = (NEAR + 1) ** 2;

/** A layer is indexed by input and then by output, and its last row holds the biases. The mover's half comes first. */
export interface SideWeights {
  /** Indexed by a code's feature, then by channel. */
  codes: number[];
  first: number[];
  second: number[];
  policy: number[];
  /** One weight per unit, then the bias. */
  output: number[];
}

export interface Weights {
  /** In Base64. Indexed by pattern, then by channel. */
  patterns: string;
  /** Black's and white's, or one set for both where the rules treat them alike. */
  sides: SideWeights[];
  /** What a move's distance from the last move, and from the one before, adds to its rank. */
  distances: number[];
}

export function packPatterns(weights: ArrayLike<number>): string {
  const toByte = (weight: number): number => Math.max(-128, Math.min(127, Math.round(weight / PATTERN_UNIT)));
  return btoa(Array.from(weights, (weight) => String.fromCharCode(toByte(weight) & 255)).join(''));
}

export function unpackPatterns(packed: string): Float32Array {
  const bytes = atob(packed);
  return new Float32Array(bytes.length).map(
    (_, index) => ((bytes.charCodeAt(index) << 24) >> 24) * PATTERN_UNIT,
  );
}

/** Classifies the offset between two kernel cells. 0 means far apart. */
export function distanceClassOf(step: number): number {
  const rows = Math.round(step / K.STRIDE);
  const [across, along] = [Math.abs(rows), Math.abs(step - rows * K.STRIDE)];
  const long = Math.max(across, along);
  return long > NEAR ? 0 : long * (NEAR + 1) + Math.min(across, along);
}

/** What stands for 1 in the kernel. A squared cell value comes to 32, which suits `ACCUMULATOR_WEIGHT`. */
const CELL_SCALE = 1024;
const UNIT_SCALE = 512;
const LAYER_SCALE = 4096;
const RANK_SCALE = 64;

function loadCellRows(buffer: ArrayBuffer, side: number, weights: Weights, own: SideWeights): void {
  const patternWeights = unpackPatterns(weights.patterns);
  const patternRows = new Int16Array(buffer, K.PATTERN_ROWS + (side * K.ROW_SIZE) / 2);
  patterns().swapped.forEach((swapped, pattern) => {
    const from = (side === 0 ? pattern : swapped) * CHANNELS;
    for (let channel = 0; channel < CHANNELS; channel++)
      patternRows[pattern * WIDTH + channel] = patternWeights[from + channel] * CELL_SCALE;
  });
  const codeRows = new Int16Array(buffer, K.CODE_ROWS + (side * K.ROW_SIZE) / 2);
  codes().features.forEach((features, code) => {
    for (let channel = 0; channel < CHANNELS; channel++) {
      let total = 0;
      for (const feature of features) total += own.codes[feature * CHANNELS + channel];
      codeRows[code * WIDTH + channel] = Math.round(total * CELL_SCALE);
    }
  });
}

/** The kernel's rows have black's half first, so for white the halves of the inputs or the outputs change places. */
function loadHead(buffer: ArrayBuffer, side: number, { first, second, policy, output }: SideWeights): void {
  const head = K.HEADS + side * K.HEAD_SIZE;
  const loadLayer = (
    offset: number,
    weights: readonly number[],
    flipInput: number,
    flipOutput: number,
  ): void => {
    const layer = new Int16Array(buffer, head + offset);
    const biases = new Int32Array(buffer, head + offset + WIDTH * K.ROW_SIZE);
    weights.forEach((weight, index) => {
      const [from, to] = [Math.floor(index / WIDTH) ^ flipInput, (index % WIDTH) ^ flipOutput];
      if (from >= WIDTH) biases[to] = Math.round(weight * LAYER_SCALE * UNIT_SCALE);
      else layer[(from >> 1) * 2 * WIDTH + to * 2 + (from & 1)] = Math.round(weight * LAYER_SCALE);
    });
  };
  loadLayer(0, first, side * CHANNELS, 0);
  loadLayer(K.SECOND_LAYER, second, 0, 0);
  loadLayer(K.POLICY_LAYER, policy, 0, side * CHANNELS);
  const scaled = output.map((weight) => weight * SCORE_UNIT * LAYER_SCALE);
  new Int16Array(buffer, head + K.OUTPUT_WEIGHTS).set(
    scaled.slice(0, WIDTH).map((weight) => Math.round(weight / UNIT_SCALE)),
  );
  new Int32Array(buffer, head + K.OUTPUT_WEIGHTS + K.ROW_SIZE)[0] = Math.round(scaled[WIDTH]);
}

function loadDistances(buffer: ArrayBuffer, weights: readonly number[]): void {
  const distances = new Int16Array(buffer, K.DISTANCE_WEIGHTS);
  const isLinked = new Uint8Array(buffer, K.IS_LINKED);
  for (let step = -K.CELLS; step < K.CELLS; step++) {
    const kind = distanceClassOf(step);
    const [long, short] = [Math.floor(kind / (NEAR + 1)), kind % (NEAR + 1)];
    isLinked[step + K.CELLS] = Number(kind > 0 && (short === 0 || short === long || long <= 2));
    for (const move of [0, 1])
      distances[(2 * move + 1) * K.CELLS + step] = Math.round(
        weights[move * DISTANCE_CLASSES + kind] * RANK_SCALE,
      );
  }
}

export function loadWeights(buffer: ArrayBuffer, weights: Weights): void {
  for (const side of [0, 1]) {
    const own = weights.sides[side % weights.sides.length];
    loadCellRows(buffer, side, weights, own);
    loadHead(buffer, side, own);
  }
  loadDistances(buffer, weights.distances);
}
