// Rows of floats in WebAssembly memory, and the operations on them that `vectors.as` implements.
import { compileAssemblyScript } from '../kernel';

/** The distance from a value to its gradient, and on to each of the optimiser's two averages. */
export const GRADIENT: number = 4 * 2 ** 20;

type SparseNetwork = [
  sums: number,
  table: number,
  list: number,
  count: number,
  rowBytes: number,
  output: number,
];

/** Arguments are addresses. A row is 32 floats, and a layer is 33 rows. `shift` is always `GRADIENT`. */
interface Operations {
  dot(first: number, second: number): number;
  addScaled(to: number, from: number, factor: number): void;
  /** For each pair of addresses, adds one half-row to the other. `toOffset` is 0 to add to the first, and 4 to the second. */
  addLinked(links: number, count: number, toOffset: number, shift: number): void;
  /** Makes each half of each cell's row from five inputs, and adds its weighted squares to `sums`. */
  embed(cells: number, sums: number, inputs: number, count: number, weight: number): void;
  /** Passes the gradients of the cells and the sums on to the inputs, and clears those of the cells. */
  embedBack(cells: number, sums: number, inputs: number, count: number, weight: number, shift: number): void;
  multiply(to: number, inputs: number, layer: number, isRectified: boolean): void;
  multiplyBack(to: number, inputs: number, layer: number, isRectified: boolean, shift: number): void;
  /** The value of a network of `core/network.ts` for a list of features. It leaves the units' values in `sums`. */
  forward(...network: SparseNetwork): number;
  backward(...network: [...SparseNetwork, error: number, shift: number]): void;
  /** One step of Adam on a range, which clears its gradients. */
  adam(from: number, to: number, shift: number, rate: number, shrink: number): void;
}

export class Vectors {
  readonly floats: Float32Array;
  readonly words: Int32Array;
  /** The first free address. */
  end = 1024;

  private constructor(
    readonly run: Operations,
    buffer: ArrayBuffer,
  ) {
    this.floats = new Float32Array(buffer);
    this.words = new Int32Array(buffer);
  }

  static async create(): Promise<Vectors> {
    const memory = new WebAssembly.Memory({ initial: (4 * GRADIENT) / 65536 });
    const binary = await compileAssemblyScript(import.meta.dirname, 'vectors');
    const { instance } = await WebAssembly.instantiate(binary, { env: { memory } });
    return new Vectors(instance.exports as unknown as Operations, memory.buffer);
  }

  /** Returns the address of that many zeros. */
  allocate(length: number): number {
    const address = this.end;
    this.end += Math.ceil(length / 16) * 64;
    if (this.end > GRADIENT) throw new Error('The network does not fit the learner’s memory.');
    return address;
  }

  store(values: readonly number[]): number {
    const address = this.allocate(values.length);
    this.floats.set(values, address / 4);
    return address;
  }

  read(address: number, length: number): number[] {
    return [...this.floats.subarray(address / 4, address / 4 + length)];
  }

  /** The step of that number, from 1, for a range of weights. */
  adam(from: number, to: number, step: number, rate: number, decay: number): void {
    const corrected = (rate * Math.sqrt(1 - 0.998 ** step)) / (1 - 0.9 ** step);
    this.run.adam(from, to, GRADIENT, corrected, 1 - rate * decay);
  }

  clear(from: number, to: number): void {
    this.floats.fill(0, from / 4, to / 4);
  }
}
