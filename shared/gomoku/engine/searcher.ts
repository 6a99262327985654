// The root of the search: iterative deepening with aspiration windows, for one or several best lines.
import { foulAt } from '../rules/renju';
import type { RuleName } from '../rules/rules';
import { BLACK, EMPTY, type Stone } from '../rules/stones';
import { KernelHost, type KernelOptions } from './kernel-host';
import { WEAK, FIVE, ONE_PLY, PROVEN, WIN, WINNING_FOUR } from './kernel/layout';
import { FIVES, WINNING_FOURS } from './kernel/threats';

export interface Position {
  rule: RuleName;
  /** In caro, lets six or more in a row win. Only the Gomocup protocol sets this. */
  overlineWins?: boolean;
  size: number;
  board: Uint8Array;
  toMove: Stone;
  /** The last moves, oldest first. */
  recent?: readonly number[] | undefined;
}

export interface Line {
  /** The move, followed by its principal variation. */
  cells: number[];
  /** For the side to move. See `movesToWin` and `winningChance`. */
  score: number;
}

export interface SearchResult {
  /** Best first. Empty when there is no legal move. */
  lines: Line[];
  depth: number;
  nodes: number;
}

export interface SearchOptions {
  nodes?: number | undefined;
  depth?: number | undefined;
  /** Polled every few hundred nodes. */
  shouldStop?: (() => boolean) | undefined;
  /** Polled between depths, where stopping wastes no work. */
  hasEnough?: (() => boolean) | undefined;
  lineCount?: number | undefined;
  /** Restricts the search to these root moves. */
  rootMoves?: readonly number[] | undefined;
  /** Added to a root move's score to vary the play. It never overrides a proven result. */
  bias?: ((cell: number) => number) | undefined;
  /** Searches even a forced move, instead of returning it at once. */
  scoresForcedMove?: boolean;
  /** Other threads that search the same position with this table make the search quicker. */
  sharedTable?: SharedArrayBuffer | undefined;
  onDepth?: ((resultAt: SearchResult) => void) | undefined;
}

interface RootMove extends Line {
  bias: number;
}

const MAX_DEPTH = 60;
const ASPIRATION_WINDOW = 40;
const MAX_NODES = 2 ** 31 - 1;
/** How many more depths are searched after a proof, for a shorter win or a longer defence. */
const DEPTHS_AFTER_PROOF = 4;

export function isLegal({ rule, size, board, toMove }: Position, cell: number): boolean {
  return board[cell] === EMPTY && (rule !== 'renju' || toMove !== BLACK || !foulAt(board, size, cell));
}

function biasedScore({ score, bias }: RootMove): number {
  return Math.abs(score) > PROVEN ? score : score + bias;
}

export class Searcher {
  readonly host: KernelHost;
  private side = 0;

  constructor(options?: KernelOptions) {
    this.host = new KernelHost(options);
  }

  search(position: Position, limits: SearchOptions): SearchResult {
    const { host } = this;
    const { kernel } = host;
    if (limits.rootMoves) this.load(position);
    const rootMoves = limits.rootMoves ?? this.candidates(position);
    const cells = host.orderMoves(this.side, rootMoves);
    const moves = cells.map((cell): RootMove => ({
      cells: [cell],
      score: -WIN,
      bias: limits.bias?.(cell) ?? 0,
    }));
    const lineCount = Math.min(limits.lineCount ?? 1, moves.length);
    let nodes = 0;
    const resultAt = (depth: number): SearchResult => ({
      lines: moves.slice(0, lineCount).map(({ cells: line, score }) => ({ cells: line, score })),
      depth,
      nodes,
    });

    host.makeRoomFor(limits.nodes ?? Infinity);
    host.share(limits.sharedTable);
    kernel.ageTable();
    const lastDepth =
      moves.length > 1 || limits.scoresForcedMove ? Math.min(limits.depth ?? MAX_DEPTH, MAX_DEPTH) : 1;
    let depth = 0;
    for (let provenDepths = 0; depth < lastDepth && provenDepths <= DEPTHS_AFTER_PROOF && moves.length > 0;) {
      // The first depth always completes, so that the result is never an unsearched move.
      host.shouldStop = depth === 0 ? () => false : (limits.shouldStop ?? (() => false));
      kernel.startCounting(depth === 0 ? MAX_NODES : Math.min((limits.nodes ?? Infinity) - nodes, MAX_NODES));
      for (let line = 0; line < lineCount && !kernel.wasStopped(); line++)
        this.aspirationSearch(moves, line, depth * ONE_PLY);
      nodes += kernel.nodeCount();
      if (kernel.wasStopped()) break;
      moves.splice(
        0,
        lineCount,
        ...moves.slice(0, lineCount).sort((first, second) => biasedScore(second) - biasedScore(first)),
      );
      limits.onDepth?.(resultAt(depth + 1));
      depth++;
      if (moves.slice(0, lineCount).every(({ score }) => Math.abs(score) > PROVEN)) provenDepths++;
      if (limits.hasEnough?.() || (lineCount === 1 && moves[0].score >= WIN - 3)) break;
    }
    return resultAt(depth);
  }

  load({ rule, overlineWins, size, board, toMove, recent }: Position): void {
    this.host.load(rule === 'caro' && overlineWins ? 'overline-caro' : rule, size, board, recent);
    this.side = toMove - 1;
  }

  /**
   * Loads a position and lists the root moves: fives, or else blocks, or else defences to a three, or else
   * any cell near the stones.
   */
  candidates(position: Position): number[] {
    this.load(position);
    const { size, board } = position;
    const { host, side } = this;
    const { kernel } = host;
    const empty = [...board.keys()].filter((cell) => board[cell] === EMPTY);
    if (empty.length === board.length) return [Math.floor(size / 2) * (size + 1)];
    const isNear = (cell: number): boolean => {
      const [x, y] = [cell % size, Math.floor(cell / size)];
      for (let row = Math.max(0, y - 2); row <= y + 2; row++)
        for (let column = Math.max(0, x - 2); column <= Math.min(size - 1, x + 2); column++)
          if (board[row * size + column]) return true;
      return false;
    };
    const cellsMaking = (who: number, threat: number): number[] =>
      empty.filter((cell) => host.threatAt(who, cell) >= threat);
    const [own, other] = [side, side ^ 1].map((who) => kernel.threatCountsOf(who));
    const stages = [
      () => (own & FIVES ? cellsMaking(side, FIVE) : []),
      () => (other & FIVES ? host.generateMoves(kernel.listBlocks, side) : []),
      () => (other & FIVES ? cellsMaking(side ^ 1, FIVE) : []),
      () =>
        other & WINNING_FOURS && !(other & FIVES)
          ? [...new Set([...cellsMaking(side, WINNING_FOUR), ...host.generateMoves(kernel.listMoves, side)])]
          : [],
      () =>
        empty.filter(
          (cell) => isNear(cell) || Math.max(host.threatAt(0, cell), host.threatAt(1, cell)) > WEAK,
        ),
      () => empty,
    ];
    for (const stage of stages) {
      const legal = stage().filter((cell) => !kernel.isForbidden(side, host.toKernel(cell)));
      if (legal.length > 0) return legal;
    }
    return [];
  }

  /**
   * Moves the best of `moves[first…]` to index `first`, widening the aspiration window until the score is
   * inside it.
   */
  private aspirationSearch(moves: RootMove[], first: number, depth: number): void {
    const expected = biasedScore(moves[first]);
    const isNarrow = depth >= 3 * ONE_PLY && Math.abs(expected) < PROVEN;
    let [alpha, beta] = isNarrow ? [expected - ASPIRATION_WINDOW, expected + ASPIRATION_WINDOW] : [-WIN, WIN];
    for (let width = 2 * ASPIRATION_WINDOW; ; width *= 3) {
      const score = this.searchMoves(moves, first, alpha, beta, depth);
      if (this.host.kernel.wasStopped() || (score > alpha && score < beta)) return;
      const isFar = Math.abs(score) > PROVEN || width > 1000;
      if (score <= alpha) alpha = isFar ? -WIN : score - width;
      else beta = isFar ? WIN : score + width;
    }
  }

  private searchMoves(
    moves: RootMove[],
    first: number,
    initialAlpha: number,
    beta: number,
    depth: number,
  ): number {
    const { host, side } = this;
    const { kernel } = host;
    let best = -WIN;
    for (let index = first; index < moves.length && best < beta; index++) {
      const move = moves[index];
      const [cell] = move.cells;
      const alpha = Math.max(initialAlpha, best);
      const withoutBias = (bound: number): number => (Math.abs(bound) > PROVEN ? bound : bound - move.bias);
      const reply = (high: number, replyDepth: number): number =>
        -kernel.search(side ^ 1, -withoutBias(high), -withoutBias(alpha), replyDepth, 1);
      const makesFive = host.threatAt(side, cell) === FIVE;
      let score = makesFive ? WIN - 1 : Infinity;
      kernel.make(side, host.toKernel(cell));
      if (!makesFive && index > first) {
        const reduction = Math.floor(
          (Math.log(depth / ONE_PLY + 1) * Math.log(index - first + 1) * host.params.rootReduction) / ONE_PLY,
        );
        score = reply(alpha + 1, depth - reduction);
        if (score > withoutBias(alpha) && reduction > 0) score = reply(alpha + 1, depth);
      }
      if (!makesFive && score > withoutBias(alpha)) score = reply(beta, depth);
      kernel.unmake();
      if (kernel.wasStopped()) break;

      const result = { cells: move.cells, score, bias: move.bias };
      best = Math.max(best, biasedScore(result));
      if (biasedScore(result) <= alpha) continue;
      moves.splice(index, 1);
      moves.splice(first, 0, { ...result, cells: makesFive ? [cell] : [cell, ...host.variation()] });
    }
    return best;
  }
}
