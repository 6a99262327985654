// The rows of patterns and codes while they are being learned. Each is a sum of factors that it shares with
// similar ones, so that rare patterns learn from common ones.
import { codes, FEATURE_COUNT } from '#shared/gomoku/engine/codes';
import { KernelHost } from '#shared/gomoku/engine/kernel-host';
import { LINE_TABLES } from '#shared/gomoku/engine/kernel/layout';
import { patterns } from '#shared/gomoku/engine/patterns';
import { CHANNELS, packPatterns, unpackPatterns, type Weights } from '#shared/gomoku/engine/weights';
import { SIZE } from './games';
import { GRADIENT, type Vectors } from '../vectors';

export const HALF_ROW: number = 4 * CHANNELS;
const SHAPE_PAIRS = 256;
/** A stone is of either colour, at one of four distances. */
const STONE_KINDS = 8;

function stoneKindsIn(key: number): number[] {
  const stones = key & ~((key >> 8) | (key << 8));
  const bits = [...Array(16).keys()].filter((bit) => (stones >> bit) & 1);
  return bits.map((bit) => (bit >> 3) * 4 + Math.floor(Math.abs((bit & 7) - 3.5)));
}

export class CellTables {
  readonly patternRows: number;
  /** One table for each set of side weights. */
  readonly codeRows: number[];
  /** The range of addresses that is learned. */
  readonly factors: readonly [number, number];
  private readonly codeFactors: number[];
  private readonly rowsEnd: number;
  private readonly links: number;
  private readonly linkCount: number;

  constructor(
    private readonly vectors: Vectors,
    weights: Weights,
  ) {
    const { keys } = patterns();
    const { features } = codes();
    const rows = (count: number): number => vectors.allocate(count * CHANNELS);
    this.patternRows = rows(keys.length);
    this.codeRows = weights.sides.map(() => rows(features.length));
    this.rowsEnd = vectors.end;
    // The factors hold only the change, so weight decay pulls a pattern back to where it began.
    const start = vectors.store([...unpackPatterns(weights.patterns)]);
    const [own, shapes, stones] = [keys.length, SHAPE_PAIRS, STONE_KINDS].map(rows);
    this.codeFactors = weights.sides.map((side) => vectors.store(side.codes));
    this.factors = [own, vectors.end];

    const host = new KernelHost({ weights });
    host.load('freestyle', SIZE, new Uint8Array(SIZE * SIZE));
    const shapesOf = new Uint8Array(host.buffer, LINE_TABLES);
    const links: number[] = [];
    const link = (table: number, row: number, factors: number, factor: number): number =>
      links.push(table + row * HALF_ROW, factors + factor * HALF_ROW);
    keys.forEach((key, pattern) => {
      if (pattern === 0) return;
      link(this.patternRows, pattern, start, pattern);
      link(this.patternRows, pattern, own, pattern);
      link(this.patternRows, pattern, shapes, shapesOf[key]);
      for (const kind of stoneKindsIn(key)) link(this.patternRows, pattern, stones, kind);
    });
    this.codeRows.forEach((table, side) =>
      features.forEach((list, code) =>
        list.forEach((feature) => link(table, code, this.codeFactors[side], feature)),
      ),
    );
    this.links = vectors.allocate(links.length);
    this.linkCount = links.length / 2;
    vectors.words.set(links, this.links / 4);
    this.sumFactors();
  }

  sumFactors(): void {
    this.vectors.clear(this.patternRows, this.rowsEnd);
    this.vectors.run.addLinked(this.links, this.linkCount, 0, 0);
  }

  /** Moves the rows' gradients to their factors. */
  spreadGradients(): void {
    this.vectors.run.addLinked(this.links, this.linkCount, 4, GRADIENT);
    this.vectors.clear(this.patternRows + GRADIENT, this.rowsEnd + GRADIENT);
  }

  patternWeights(): string {
    return packPatterns(this.vectors.read(this.patternRows, patterns().keys.length * CHANNELS));
  }

  codeWeights(side: number): number[] {
    return this.vectors.read(this.codeFactors[side], FEATURE_COUNT * CHANNELS);
  }
}
