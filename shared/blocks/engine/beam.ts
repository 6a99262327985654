// A beam search over the preview and the hold. Each layer expands the best stacks of the one before, until its share of the budget is spent.
import type { Network } from '../../core/network';
import type { Placement } from '../rules/placement';
import type { RuleSpec } from '../rules/spec';
import { PIECES } from '../rules/shapes';
import { DISCOUNT, DIG_FINISHED, hasLost, LOST, rewardOf, type Objective } from './objectives';
import { DropFinder, type Mobility } from './drops';
import { FeatureExtractor } from './features';
import { outlookOf } from './outlook';
import { NO_PIECE, pieceOfDrop, shapeRowsOf, Stack } from './stack';

const MAX_CHILDREN = 1 << 16;
const MAX_PARENTS = 1500;
const TABLE_SIZE = 4 * MAX_CHILDREN;

export interface SearchRequest {
  stack: Stack;
  /** The pieces to come, as indexes into `PIECES`. */
  pieces: readonly number[];
  instantGravity: boolean;
  /** The first drops to choose from, each with a bonus to its value. By default, all drops from the spawn. */
  rootDrops?: ReadonlyMap<number, number> | undefined;
  /** The most stacks of a layer to expand. */
  width?: number | undefined;
  /** Whether a share of the whole budget, from 0 to 1, has been spent. */
  hasSpent?: ((share: number) => boolean) | undefined;
  /** Adds a last layer that averages over the seven pieces that may come next. */
  averagesNextPiece?: boolean | undefined;
  /** The outlook after a number of drops, if more is known than `pieces` say. */
  outlookAt?: ((drops: number) => number) | undefined;
  /** Multiplies the rewards within the search. Above 1, a set-up is used sooner. */
  urgency?: number | undefined;
}

interface Parent {
  stack: Stack;
  /** The rewards so far, and the first drop. */
  reward: number;
  rootDrop: number;
  /** Every drop that led here. */
  path?: readonly number[];
}

export interface SearchResult {
  drop: number;
  value: number;
  /** The best drops of the known pieces, from the first on. */
  path: readonly number[];
}

/** The stacks of one layer, each stored as a parent and a drop, and rebuilt only if it is expanded. */
class Layer {
  count = 0;
  readonly parents: Parent[] = [];
  readonly parentOf = new Uint16Array(MAX_CHILDREN);
  readonly drops = new Int32Array(MAX_CHILDREN);
  readonly reward = new Float64Array(MAX_CHILDREN);
  readonly totals = new Float64Array(MAX_CHILDREN);
  readonly hashes = new Int32Array(MAX_CHILDREN);
  piece = 0;
  outlook = 0;
  private readonly order = new Float64Array(MAX_CHILDREN);

  parentAt(index: number): Parent {
    return (this.parents[index] ??= { stack: new Stack(), reward: 0, rootDrop: 0 });
  }

  /** Sorting a typed array is fastest, so each total carries its index in its low digits. */
  sort(): void {
    for (let index = 0; index < this.count; index++)
      this.order[index] = Math.round((1000 - this.totals[index]) * 4096) * MAX_CHILDREN + index;
    this.order.subarray(0, this.count).sort();
  }

  ranked(rank: number): number {
    return this.order[rank] % MAX_CHILDREN;
  }
}

export class Beam {
  /** Where each piece spawns, by its index in `PIECES`. */
  readonly spawns: readonly Placement[];
  nodes = 0;
  /** The depth of the last search, in pieces. */
  depth = 0;
  private readonly finder: DropFinder;
  private readonly extractor: FeatureExtractor;
  private readonly shapeRows: Int32Array;
  private readonly child = new Stack();
  /** Finds a layer's child by its hash. A stale entry fails the comparison, so it is never cleared. */
  private readonly table = new Uint16Array(TABLE_SIZE);
  /** The discount at this depth. */
  private weight = 1;
  private urgency = 1;
  /** The search leaves out half rotations, which cost much time and add few placements. */
  private readonly mobility: Mobility = { allowsHalf: false, instantGravity: false };
  private last = new Layer();
  private next = new Layer();

  constructor(
    readonly spec: RuleSpec,
    readonly objective: Objective,
    private readonly network: Network,
  ) {
    this.finder = new DropFinder(spec);
    this.spawns = this.finder.spawns;
    this.extractor = new FeatureExtractor(network.features, spec.width, objective === 'attack');
    this.shapeRows = shapeRowsOf(spec);
  }

  /** The number of stacks in the last search's final layer. */
  get leafCount(): number {
    return this.last.count;
  }

  value(stack: Stack): number {
    this.extractor.extract(stack);
    return this.network.value();
  }

  /** Locks a piece, which is the next or the reserve, and returns the reward. */
  play(stack: Stack, drop: number, nextPiece: number): number {
    if (pieceOfDrop(drop) !== nextPiece) stack.reserve = nextPiece;
    stack.lock(drop, this.shapeRows, (1 << this.spec.width) - 1, this.spec.attack);
    return rewardOf(this.objective, stack);
  }

  dropsOf(stack: Stack, piece: number, mobility: Mobility, from?: Placement): number[] {
    this.finder.find(stack, piece, mobility, from);
    return [...this.finder.drops.subarray(0, this.finder.count)];
  }

  /** The best first drop with its value, or null if there is none. */
  search({
    stack,
    pieces,
    instantGravity,
    rootDrops,
    width = MAX_PARENTS,
    hasSpent,
    averagesNextPiece,
    outlookAt = (drops) => outlookOf(pieces, drops),
    urgency = 1,
  }: SearchRequest): SearchResult | null {
    const layers = pieces.length + (averagesNextPiece ? 1 : 0);
    const root = this.openLayer(pieces[0], outlookAt(1)).parentAt(0);
    root.stack.copy(stack);
    root.reward = 0;
    root.path = [];
    this.depth = 0;
    this.weight = 1;
    this.urgency = urgency;
    this.mobility.instantGravity = instantGravity;
    if (rootDrops) for (const [drop, bonus] of rootDrops) this.add(0, drop, bonus);
    else this.expand(0);
    if (this.next.count === 0) return null;
    this.swapLayers();
    while (this.depth < pieces.length && !this.hasFinishedDig()) {
      const next = this.openLayer(pieces[this.depth], outlookAt(this.depth + 1));
      const most = Math.min(width, MAX_PARENTS, this.last.count);
      for (
        let rank = 0;
        rank < most &&
        next.count < MAX_CHILDREN - 512 &&
        !(rank > 0 && hasSpent?.(this.depth / (layers - 1)));
        rank++
      )
        if (this.leaf(rank, next.parentAt(rank))) this.expand(rank);
      if (next.count === 0) break;
      this.swapLayers();
    }
    if (averagesNextPiece) return this.bestByNextPiece(width, hasSpent);
    const best = this.next.parentAt(0);
    this.leaf(0, best);
    return { drop: best.rootDrop, value: this.last.totals[this.last.ranked(0)], path: best.path ?? [] };
  }

  /** Rebuilds a stack of the last layer, by its rank. Returns false if it has lost. */
  leaf(rank: number, into: Parent): boolean {
    const { last } = this;
    const index = last.ranked(rank);
    const parent = last.parents[last.parentOf[index]];
    into.stack.copy(parent.stack);
    this.play(into.stack, last.drops[index], last.piece);
    into.stack.outlook = last.outlook;
    into.reward = last.reward[index];
    into.rootDrop = this.depth === 1 ? last.drops[index] : parent.rootDrop;
    into.path = parent.path?.concat(last.drops[index]);
    return !hasLost(this.spec, into.stack);
  }

  private hasFinishedDig(): boolean {
    return this.objective === 'dig' && this.last.reward[this.last.ranked(0)] > DIG_FINISHED / 2;
  }

  private openLayer(piece: number, outlook: number): Layer {
    this.next.outlook = outlook;
    this.next.count = 0;
    this.next.piece = piece;
    return this.next;
  }

  private swapLayers(): void {
    [this.last, this.next] = [this.next, this.last];
    this.last.sort();
    this.weight = DISCOUNT ** ++this.depth;
  }

  private expand(parent: number): void {
    const { finder, next } = this;
    const { stack } = next.parents[parent];
    const { reserve } = stack;
    for (let piece = next.piece; piece !== NO_PIECE; piece = piece === reserve ? NO_PIECE : reserve) {
      finder.find(stack, piece, this.mobility);
      for (let index = 0; index < finder.count; index++) this.add(parent, finder.drops[index], 0);
    }
  }

  private add(parent: number, drop: number, bonus: number): void {
    const { child, next, table, weight } = this;
    child.copy(next.parents[parent].stack);
    child.outlook = next.outlook;
    const reward =
      next.parents[parent].reward + bonus + weight * this.urgency * this.play(child, drop, next.piece);
    let hash =
      child.reserve +
      (child.backToBack ? 8 : 0) +
      (child.combo << 4) +
      (child.risen << 10) +
      (child.incoming << 16);
    for (let y = 0; y < child.height; y++)
      hash = (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + child.rows[y]) | 0;
    const slot = Math.imul(hash, 0x9e3779b1) >>> 14;
    let index = table[slot];
    if (index < next.count && next.hashes[index] === hash) {
      if (reward <= next.reward[index]) return;
      next.totals[index] += reward - next.reward[index];
    } else {
      table[slot] = index = next.count++;
      next.hashes[index] = hash;
      next.totals[index] = reward + weight * DISCOUNT * this.evaluate(child);
      this.nodes++;
    }
    next.parentOf[index] = parent;
    next.drops[index] = drop;
    next.reward[index] = reward;
  }

  /** A loss is worse than any other stack. Lower ones rank higher, because `hasLost` is pessimistic and play may go on. */
  private evaluate(stack: Stack): number {
    return hasLost(this.spec, stack) ? LOST - stack.height / 8 : Math.max(this.value(stack), LOST);
  }

  private bestByNextPiece(width: number, hasSpent: SearchRequest['hasSpent']): SearchResult {
    const { finder, child } = this;
    const parent = this.next.parentAt(0);
    const best = { drop: 0, value: -Infinity, path: [] };
    for (let rank = 0; rank < Math.min(width, this.last.count) && !(rank > 0 && hasSpent?.(1)); rank++) {
      const continues = this.leaf(rank, parent);
      let total = 0;
      for (let piece = 0; piece < PIECES.length; piece++) {
        let most = 2 * LOST;
        finder.find(parent.stack, piece, this.mobility);
        for (let index = 0; index < finder.count && continues; index++, this.nodes++) {
          child.copy(parent.stack);
          most = Math.max(
            most,
            this.play(child, finder.drops[index], piece) + DISCOUNT * this.evaluate(child),
          );
        }
        total += most;
      }
      const value = parent.reward + (this.weight * total) / PIECES.length;
      if (value > best.value) Object.assign(best, { drop: parent.rootDrop, value, path: parent.path });
    }
    return best;
  }
}
