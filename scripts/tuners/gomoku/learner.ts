// The network of `kernel/network.ts` in floating point, with its gradients.
import { KernelHost } from '#shared/gomoku/engine/kernel-host';
import * as K from '#shared/gomoku/engine/kernel/layout';
import { patterns } from '#shared/gomoku/engine/patterns';
import * as W from '#shared/gomoku/engine/weights';
import type { RuleName } from '#shared/gomoku/rules/rules';
import { Adam } from '../adam';
import { CellTables, HALF_ROW } from './cell-tables';
import { SIZE } from './games';
import type { Sample } from './samples';
import { GRADIENT, type Vectors } from '../vectors';

const POINTS = SIZE * SIZE;
const ROW = 2 * HALF_ROW;
/** How much choosing the move counts beside the winning chance. */
const POLICY_WEIGHT = 0.1;
/** In a position this bad, all moves are alike. */
const LOST = 0.05;
const HEAD_PARTS = ['first', 'second', 'policy', 'output'] as const;
type Head = Record<(typeof HEAD_PARTS)[number], number>;

export class Learner {
  private readonly host: KernelHost;
  private readonly tables: CellTables;
  private readonly heads: Head[];
  private readonly headRange: readonly [number, number];
  private readonly distances: Adam;
  /** Addresses of the values that one position gives. */
  private readonly at: Record<'inputs' | 'cells' | 'sums' | 'first' | 'second' | 'policy', number>;
  private readonly kernelCells: number[];
  private readonly kernelCodes: Int16Array;
  private readonly moveList: Int32Array;
  private readonly rowOfCell = new Int32Array(K.CELLS);
  private readonly isTaken = new Uint8Array(K.CELLS);
  private readonly odds = new Float32Array(POINTS);
  private readonly distanceClasses = Uint8Array.from({ length: 2 * K.CELLS }, (_, step) =>
    W.distanceClassOf(step - K.CELLS),
  );
  /** The moves on the kernel's board, as its cells. */
  private readonly played: number[] = [];
  private cellCount = 0;
  private steps = 0;

  constructor(
    private readonly vectors: Vectors,
    private readonly start: W.Weights,
    rule: RuleName,
  ) {
    this.host = new KernelHost({ weights: start });
    this.host.load(rule, SIZE, new Uint8Array(POINTS));
    this.kernelCells = Array.from({ length: POINTS }, (_, cell) => this.host.toKernel(cell));
    this.kernelCodes = new Int16Array(this.host.buffer, K.CODES, 2 * K.CELLS);
    this.moveList = new Int32Array(this.host.buffer, K.MOVE_LISTS, K.CELLS);
    this.tables = new CellTables(vectors, start);
    this.heads = start.sides.map(
      (side) => Object.fromEntries(HEAD_PARTS.map((part) => [part, vectors.store(side[part])])) as Head,
    );
    this.headRange = [this.heads[0].first, vectors.end];
    this.distances = new Adam(start.distances);
    const [inputs, cells] = [10, W.WIDTH].map((length) => vectors.allocate(POINTS * length));
    const [sums, first, second, policy] = Array.from({ length: 4 }, () => vectors.allocate(W.WIDTH));
    this.at = { inputs, cells, sums, first, second, policy };
  }

  get weights(): W.Weights {
    const { vectors, tables, start } = this;
    const sides = this.heads.map((head, side) => {
      const [first, second, policy, output] = HEAD_PARTS.map((part) =>
        vectors.read(head[part], start.sides[side][part].length),
      );
      return { codes: tables.codeWeights(side), first, second, policy, output };
    });
    return { patterns: tables.patternWeights(), sides, distances: [...this.distances.values] };
  }

  /** The log odds that the side to move wins. */
  evaluate(moves: ArrayLike<number>): number {
    const { vectors, at } = this;
    const head = this.heads[moves.length % this.heads.length];
    this.playTo(moves);
    this.listInputs(moves.length % 2);
    vectors.clear(at.sums, at.sums + ROW);
    vectors.run.embed(at.cells, at.sums, at.inputs, this.cellCount, W.ACCUMULATOR_WEIGHT);
    vectors.run.multiply(at.first, at.sums, head.first, true);
    vectors.run.multiply(at.second, at.first, head.second, true);
    return vectors.run.dot(at.second, head.output) + vectors.floats[(head.output + ROW) / 4];
  }

  /** Returns the squared error of the chance, and the log loss of the move if it counts. */
  visit(sample: Sample, isTraining: boolean): { value: number; policy: number | null } {
    const { vectors, at } = this;
    const { run } = vectors;
    const head = this.heads[sample.moves.length % this.heads.length];
    const error = 1 / (1 + Math.exp(-this.evaluate(sample.moves))) - sample.chance;
    vectors.clear(at.sums + GRADIENT, at.policy + ROW + GRADIENT);
    const policy = sample.chance > LOST ? this.visitPolicy(head, sample.best, isTraining) : null;
    if (isTraining) {
      vectors.floats[(head.output + ROW + GRADIENT) / 4] += error;
      run.addScaled(head.output + GRADIENT, at.second, error);
      run.addScaled(at.second + GRADIENT, head.output, error);
      run.multiplyBack(at.second, at.first, head.second, true, GRADIENT);
      run.multiplyBack(at.first, at.sums, head.first, true, GRADIENT);
      run.embedBack(at.cells, at.sums, at.inputs, this.cellCount, W.ACCUMULATOR_WEIGHT, GRADIENT);
    }
    return { value: error * error, policy };
  }

  /** Applies the gradients, and clears them. */
  step(rate: number, decay: number): void {
    this.steps++;
    this.tables.spreadGradients();
    for (const [from, to] of [this.tables.factors, this.headRange])
      this.vectors.adam(from, to, this.steps, rate, decay);
    this.tables.sumFactors();
    this.distances.step(rate, decay);
  }

  /** Neighbouring samples share most of their moves, so only the difference is played. */
  private playTo(moves: ArrayLike<number>): void {
    const { played, kernelCells, isTaken } = this;
    const { kernel } = this.host;
    let shared = 0;
    while (shared < Math.min(moves.length, played.length) && played[shared] === kernelCells[moves[shared]])
      shared++;
    for (const cell of played.splice(shared)) {
      kernel.unmake();
      isTaken[cell] = 0;
    }
    while (played.length < moves.length) {
      const cell = kernelCells[moves[played.length]];
      kernel.make(played.length % 2, cell);
      played.push(cell);
      isTaken[cell] = 1;
    }
  }

  /** Lists the rows that each cell sums: four patterns and a code in the mover's view, then in the opponent's. */
  private listInputs(side: number): void {
    const { patternRows, codeRows } = this.tables;
    const { words } = this.vectors;
    const { swapped } = patterns();
    const { patternAt } = this.host.kernel;
    this.cellCount = 0;
    for (const cell of this.kernelCells) {
      if (this.isTaken[cell]) continue;
      const black = this.at.inputs / 4 + 10 * this.cellCount + 5 * side;
      const white = black + 5 - 10 * side;
      let any = 0;
      for (let direction = 0; direction < 4; direction++) {
        const pattern = patternAt(cell, direction);
        words[black + direction] = patternRows + pattern * HALF_ROW;
        words[white + direction] = patternRows + swapped[pattern] * HALF_ROW;
        any |= pattern;
      }
      words[black + 4] = codeRows[0] + this.kernelCodes[cell] * HALF_ROW;
      words[white + 4] = codeRows[codeRows.length - 1] + this.kernelCodes[K.CELLS + cell] * HALF_ROW;
      // A cell that sees no stone has a row of zeros, so it is left out.
      this.rowOfCell[cell] = any === 0 ? 0 : this.at.cells + ROW * this.cellCount++;
    }
  }

  private distanceIndexOf(cell: number, movesAgo: number): number {
    const step = cell - this.played[this.played.length - 1 - movesAgo];
    return movesAgo * W.DISTANCE_CLASSES + this.distanceClasses[step + K.CELLS];
  }

  /** Null if the best move is not among those that the search generates. */
  private visitPolicy(head: Head, best: number, isTraining: boolean): number | null {
    const { at, odds, moveList, rowOfCell } = this;
    const { run } = this.vectors;
    const { kernel } = this.host;
    const { values, gradient } = this.distances;
    const side = this.played.length % 2;
    const count = kernel.listUnranked(side, K.MOVE_LISTS);
    run.multiply(at.policy, at.first, head.policy, false);
    let [total, chosen] = [0, -1];
    for (let move = 0; move < count; move++) {
      const cell = moveList[move];
      if (cell === this.kernelCells[best]) chosen = move;
      const logOdds =
        run.dot(rowOfCell[cell], at.policy) +
        values[this.distanceIndexOf(cell, 0)] +
        values[this.distanceIndexOf(cell, 1)];
      total += odds[move] = Math.exp(Math.max(-60, Math.min(60, logOdds)));
    }
    if (chosen < 0) return null;
    if (isTraining) {
      for (let move = 0; move < count; move++) {
        const error = POLICY_WEIGHT * (odds[move] / total - (move === chosen ? 1 : 0));
        const row = rowOfCell[moveList[move]];
        run.addScaled(at.policy + GRADIENT, row, error);
        run.addScaled(row + GRADIENT, at.policy, error);
        for (let ago = 0; ago < 2; ago++) gradient[this.distanceIndexOf(moveList[move], ago)] += error;
      }
      run.multiplyBack(at.policy, at.first, head.policy, false, GRADIENT);
    }
    return -Math.log(odds[chosen] / total);
  }
}
