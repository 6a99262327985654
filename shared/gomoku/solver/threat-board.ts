// The solver's board: the engine's incremental patterns, with exact lists of forcing moves and of the replies to them.
// Cells are the kernel's, and a side is 0 for black and 1 for white.
import { codes } from '../engine/codes';
import { KernelHost } from '../engine/kernel-host';
import * as K from '../engine/kernel/layout';
import { FIVES, WINNING_FOURS } from '../engine/kernel/threats';
import type { Position } from '../engine/searcher';

const STEPS = [1, K.STRIDE, K.STRIDE + 1, 1 - K.STRIDE];
const BLACK_SIDE = 0;
const WHITE_SIDE = 1;

/** A ranked move packs the policy's log odds, in 64ths, above its cell. */
export function cellOf(move: number): number {
  return move & (K.CELLS - 1);
}

export function rankOf(move: number): number {
  return move >> 10;
}

export class ThreatBoard {
  readonly host: KernelHost = new KernelHost({ memoryBytes: 0 });
  private readonly kernel = this.host.kernel;
  private readonly stones = new Uint8Array(this.host.buffer, K.STONES, K.CELLS);
  private readonly shapes = new Int32Array(this.host.buffer, K.SHAPES, K.CELLS);
  private readonly cellCodes = new Int16Array(this.host.buffer, K.CODES, 2 * K.CELLS);
  private readonly list = new Int32Array(this.host.buffer, K.MOVE_LISTS, K.CELLS);
  private readonly minCodes = codes().minCodes;
  /** The points that were empty when the position was loaded. */
  private points: number[] = [];
  private hasFouls = false;

  load({ rule, size, board, recent }: Position): void {
    this.host.load(rule, size, board, recent);
    this.points = [...board.keys()].filter((cell) => !board[cell]).map((cell) => this.host.toKernel(cell));
    this.hasFouls = rule === 'renju';
  }

  make(side: number, cell: number): void {
    this.kernel.make(side, cell);
  }

  unmake(): void {
    this.kernel.unmake();
  }

  /** The network's score for the side to move. */
  evaluate(side: number): number {
    return this.kernel.evaluate(side);
  }

  hasFive(side: number): boolean {
    return (this.kernel.threatCountsOf(side) & FIVES) !== 0;
  }

  /** Whether the patterns alone show a move to an open four or a double four. */
  hasOpenFour(side: number): boolean {
    return (this.kernel.threatCountsOf(side) & WINNING_FOURS) !== 0;
  }

  /** The legal moves that make at least the given threat, best first. */
  movesMaking(side: number, threat: number): number[] {
    return this.ranked(side, this.cellsMaking(side, threat));
  }

  fours(side: number): number[] {
    return this.movesMaking(side, K.FOUR);
  }

  /** The moves that stop the opponent's five. */
  blocks(side: number): number[] {
    return this.listed(this.kernel.listBlocks(side, K.MOVE_LISTS));
  }

  /** The fours and threes. In renju, a closed three of white's threatens too if it aims at a forbidden point. */
  foursAndThrees(side: number): number[] {
    const cells = this.cellsMaking(side, K.THREE);
    if (this.hasFouls && side === WHITE_SIDE) this.addTrapThrees(cells);
    return this.ranked(side, cells);
  }

  /** Whether a side could make a four that cannot be blocked. Neither side may have a five to make. */
  hasWinningFour(side: number): boolean {
    if (this.hasOpenFour(side)) return true;
    // The patterns miss only a four that is made, or must be blocked, on a point that looks like a foul.
    if (!this.hasFouls || !this.points.some((cell) => this.looksFoul(cell) && this.makesFour(side, cell)))
      return false;
    return this.cellsMaking(side, K.FOUR).some((cell) => {
      this.make(side, cell);
      const wins = this.hasFive(side) && this.kernel.listBlocks(side ^ 1, K.MOVE_LISTS) === 0;
      this.unmake();
      return wins;
    });
  }

  /** Every move that may stop or put off the opponent's winning four, fours of one's own included. */
  defences(side: number): number[] {
    if (!this.hasOpenFour(side ^ 1)) return this.ranked(side, this.defencesByTrial(side));
    const moves = this.listed(this.kernel.listMoves(side, K.MOVE_LISTS));
    if (!this.hasFouls || side !== BLACK_SIDE) return moves;
    const cells = new Set([...moves.map(cellOf), ...this.cellsMaking(side, K.FOUR)]);
    return this.ranked(
      side,
      [...cells].filter((cell) => this.isLegal(side, cell)),
    );
  }

  legalMoves(side: number): number[] {
    return this.ranked(
      side,
      this.points.filter((cell) => this.isLegal(side, cell)),
    );
  }

  /** The points on which a side would make five. */
  fivePoints(side: number): number[] {
    return this.cellsMaking(side, K.FIVE);
  }

  isLegal(side: number, cell: number): boolean {
    return this.stones[cell] === 0 && !this.kernel.isForbidden(side, cell);
  }

  /** A stone far from the threat can change what is forbidden, so every point is tried. */
  private defencesByTrial(side: number): number[] {
    return this.points.filter((cell) => {
      if (!this.isLegal(side, cell)) return false;
      this.make(side, cell);
      const defends = this.hasFive(side) || !this.hasWinningFour(side ^ 1);
      this.unmake();
      return defends;
    });
  }

  private cellsMaking(side: number, threat: number): number[] {
    const { cellCodes, points } = this;
    const minCode = this.minCodes[threat];
    const cells: number[] = [];
    for (const cell of points) {
      const code = cellCodes[(side << 10) + cell];
      if (code >= minCode) cells.push(cell);
      // Two threes look like a foul, which hides their pattern, though one of them may not be real.
      else if (
        code === K.FOUL &&
        codes().unrestricted[this.shapes[cell] & 0xffff] >= minCode &&
        this.isLegal(side, cell)
      )
        cells.push(cell);
    }
    return cells;
  }

  private addTrapThrees(cells: number[]): void {
    for (const point of this.points) {
      if (!this.looksFoul(point)) continue;
      for (const [direction, step] of STEPS.entries()) {
        if (this.shapeAt(WHITE_SIDE, point, direction) < K.CLOSED_THREE) continue;
        for (let steps = -4; steps <= 4; steps++) {
          const cell = point + steps * step;
          if (this.shapeAt(WHITE_SIDE, cell, direction) >= K.CLOSED_THREE && !cells.includes(cell))
            cells.push(cell);
        }
      }
    }
  }

  private looksFoul(cell: number): boolean {
    return this.cellCodes[cell] === K.FOUL;
  }

  private makesFour(side: number, cell: number): boolean {
    return STEPS.some((_, direction) => this.shapeAt(side, cell, direction) >= K.CLOSED_FOUR);
  }

  private shapeAt(side: number, cell: number, direction: number): number {
    return (this.shapes[cell] >> (16 * side + 4 * direction)) & 15;
  }

  private ranked(side: number, cells: readonly number[]): number[] {
    for (let index = 0; index < cells.length; index++) this.list[index] = cells[index];
    this.kernel.rankMoves(side, K.MOVE_LISTS, cells.length);
    return this.listed(cells.length);
  }

  /** Reads the kernel's move list, best first. */
  private listed(count: number): number[] {
    const moves: number[] = [];
    for (let index = 0; index < count; index++) {
      const move = this.list[index];
      let at = index;
      for (; at > 0 && moves[at - 1] < move; at--) moves[at] = moves[at - 1];
      moves[at] = move;
    }
    return moves;
  }
}
