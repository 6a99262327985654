import { RULE_NAMES } from '../rules/rules';
import { codes } from './codes';
import { BINARY } from './kernel-binary.js';
import type * as KernelModule from './kernel/index';
import * as K from './kernel/layout';
import type { Imports } from './kernel/machine';
import freestyle from './networks/freestyle.json' with { type: 'json' };
import renju from './networks/renju.json' with { type: 'json' };
import standard from './networks/standard.json' with { type: 'json' };
import defaultParams from './params.json' with { type: 'json' };
import { patterns } from './patterns';
import { SharedTable } from './shared-table';
import { loadWeights, type Weights } from './weights';

const KERNEL_RULES = [...RULE_NAMES, 'overline-caro'] as const;
type KernelRule = (typeof KERNEL_RULES)[number];

/** Caro has no network of its own. */
const NETWORKS: Record<KernelRule, Weights> = {
  freestyle,
  standard,
  renju,
  caro: standard,
  'overline-caro': freestyle,
};

export type Kernel = typeof KernelModule;
/**
 * The keys are in the order of `kernel/params.ts`. The last two are not the kernel's: they scale the
 * reduction table, and the reductions at the root.
 */
export type SearchParams = typeof defaultParams;

export interface KernelOptions {
  /** The memory limit for all of the kernel's tables. */
  memoryBytes?: number | undefined;
  /** Replaces the network of every rule set. */
  weights?: Weights | undefined;
  params?: Partial<SearchParams> | undefined;
  /** Replaces the WebAssembly kernel, for tests and benchmarks. */
  start?: ((memory: WebAssembly.Memory, imports: Imports) => Kernel) | undefined;
}

const PAGE = 65536;
const MIN_HASH_BYTES = PAGE;
const HASH_BYTES_A_NODE = 12;
/** Shallower results are too many to pass through the host, and quick to find again. */
const SHARED_DEPTH = 2 * K.ONE_PLY;
const DEFAULT_MEMORY = 26 * 2 ** 20;
const MIN_MEMORY = Math.ceil(K.HASH_TABLE / PAGE) * PAGE + MIN_HASH_BYTES;

function hashBytesWithin(memoryBytes: number): number {
  return 2 ** Math.floor(Math.log2(Math.max(0, memoryBytes - MIN_MEMORY) + MIN_HASH_BYTES));
}

let compiled: WebAssembly.Module | undefined;

function startWebAssembly(memory: WebAssembly.Memory, imports: Imports): Kernel {
  compiled ??= new WebAssembly.Module(BINARY);
  return new WebAssembly.Instance(compiled, { env: { memory }, host: { ...imports } }).exports as Kernel;
}

/** Owns a kernel's memory and tables, and converts between the rules' cells and the kernel's padded cells. */
export class KernelHost {
  readonly kernel: Kernel;
  readonly buffer: ArrayBuffer;
  params: SearchParams = defaultParams;
  shouldStop: () => boolean = () => false;
  private hashBytes = MIN_HASH_BYTES;
  private maxHashBytes: number;
  private sharedTable: SharedTable | undefined;
  private readonly memoryBytes: number;
  private readonly weights: Weights | undefined;
  private size = 0;
  private rule: KernelRule | null = null;
  private stoneCount = 0;

  constructor({
    memoryBytes = DEFAULT_MEMORY,
    weights,
    params,
    start = startWebAssembly,
  }: KernelOptions = {}) {
    this.memoryBytes = memoryBytes;
    this.weights = weights;
    this.maxHashBytes = hashBytesWithin(memoryBytes);
    const memory = new WebAssembly.Memory({
      initial: (MIN_MEMORY - MIN_HASH_BYTES + this.maxHashBytes) / PAGE,
    });
    this.buffer = memory.buffer;
    this.kernel = start(memory, {
      shouldStop: () => this.shouldStop(),
      fetchShared: (address, key, checksum) => this.sharedTable?.fetch(address, key, checksum),
      publishShared: (address, key) => this.sharedTable?.publish(address, key),
    });
    const { minCodes, threatCounts, unrestricted } = codes();
    new Int32Array(this.buffer, K.MIN_CODES).set(minCodes);
    new Int32Array(this.buffer, K.THREAT_COUNTS).set(threatCounts);
    new Int16Array(this.buffer, K.CODE_OF_SHAPES).set(unrestricted, unrestricted.length);
    new Int16Array(this.buffer, K.PATTERN_OF_KEY).set(patterns().ofKey);
    this.setParams(params);
  }

  setParams(changes: Partial<SearchParams> = {}): void {
    const params = (this.params = { ...defaultParams, ...changes });
    new Int32Array(this.buffer, K.PARAMS).set(Object.values(params));
    const reductions = new Uint8Array(this.buffer, K.REDUCTIONS, 32 * 64);
    for (const index of reductions.keys()) {
      reductions[index] =
        (Math.log((index >> 6) + 1) * Math.log((index & 63) + 1) * params.lateReduction) / K.ONE_PLY;
    }
  }

  /** How much of the memory the tables take up. */
  get usedBytes(): number {
    return K.HASH_TABLE + this.hashBytes;
  }

  limitMemory(bytes: number): void {
    this.maxHashBytes = hashBytesWithin(Math.min(bytes, this.memoryBytes));
    if (this.hashBytes > this.maxHashBytes) this.clearHash();
  }

  /** Clears the hash table and the move history. */
  clearHash(): void {
    this.kernel.clearTable((this.hashBytes = MIN_HASH_BYTES));
  }

  /** Grows the hash table, which clears it. Memory that is never touched costs nothing, so it starts small. */
  makeRoomFor(nodes: number): void {
    const bytes = Math.min(this.maxHashBytes, 2 ** Math.ceil(Math.log2(nodes * HASH_BYTES_A_NODE)));
    if (bytes > this.hashBytes) this.kernel.clearTable((this.hashBytes = bytes));
  }

  /** Pools deep results with the other threads that have this table. Without one, it stops. */
  share(table: SharedArrayBuffer | undefined): void {
    this.sharedTable = table && new SharedTable(table, new Int32Array(this.buffer));
    this.kernel.shareFrom(table ? SHARED_DEPTH : K.MAX_PLY * K.ONE_PLY);
  }

  /**
   * `recent` holds the last moves, oldest first. They are placed last, because move ordering favours cells
   * near them.
   */
  load(rule: KernelRule, size: number, board: Uint8Array, recent: readonly number[] = []): void {
    if (rule !== this.rule || size !== this.size) {
      new Int16Array(this.buffer, K.CODE_OF_SHAPES).set(
        rule === 'renju' ? codes().restricted : codes().unrestricted,
      );
      if (rule !== this.rule) loadWeights(this.buffer, this.weights ?? NETWORKS[rule]);
      this.kernel.reset(size, KERNEL_RULES.indexOf(rule));
      this.clearHash();
      [this.rule, this.size, this.stoneCount] = [rule, size, 0];
    }
    for (; this.stoneCount > 0; this.stoneCount--) this.kernel.unmake();
    const put = (cell: number): void => {
      if (!board[cell]) return;
      this.kernel.make(board[cell] - 1, this.toKernel(cell));
      this.stoneCount++;
    };
    for (let cell = 0; cell < board.length; cell++) if (!recent.includes(cell)) put(cell);
    new Set(recent).forEach(put);
  }

  toKernel(cell: number): number {
    return (Math.floor(cell / this.size) + K.PADDING) * K.STRIDE + (cell % this.size) + K.PADDING;
  }

  fromKernel(cell: number): number {
    return (Math.floor(cell / K.STRIDE) - K.PADDING) * this.size + (cell % K.STRIDE) - K.PADDING;
  }

  /** The threat that a side would make on a cell, as a constant of `kernel/layout.ts`. */
  threatAt(side: number, cell: number): number {
    const code = this.kernel.codeAt(side, this.toKernel(cell));
    return codes().threats[code];
  }

  /** Calls one of the kernel's move generators, and returns its cells. */
  generateMoves(list: (side: number, address: number) => number, side: number): number[] {
    return Array.from(new Int32Array(this.buffer, K.MOVE_LISTS, list(side, K.MOVE_LISTS)), (move) =>
      this.fromKernel(move & 1023),
    );
  }

  /** Sorts cells by the move ordering policy, best first. */
  orderMoves(side: number, cells: readonly number[]): number[] {
    const list = new Int32Array(this.buffer, K.MOVE_LISTS, cells.length);
    list.set(cells.map((cell) => this.toKernel(cell)));
    this.kernel.rankMoves(side, K.MOVE_LISTS, cells.length);
    return Array.from(list.sort().reverse(), (move) => this.fromKernel(move & 1023));
  }

  /** The principal variation after the root move that was searched last. */
  variation(): number[] {
    const line = new Int16Array(this.buffer, K.VARIATIONS + 256, 128);
    return Array.from(line.subarray(0, line.indexOf(K.NONE)), (cell) => this.fromKernel(cell));
  }
}
