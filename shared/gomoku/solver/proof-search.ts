// Depth-first proof-number search (df-pn) over forcing moves. The attacker tries fours, or fours and threes, and the
// defender tries everything that could stop them. The engine's policy and evaluation only decide what is tried first.
import type { Position } from '../engine/searcher';
import { INFINITE, ProofTable } from './proof-table';
import { cellOf, rankOf, ThreatBoard } from './threat-board';

/** `fours` is a VCF (victory by continuous fours), and `threes` a VCT, which may use both. */
export type Threats = 'fours' | 'threes';

/** A position's moves, or its result: the attacker's moves to five, or `NO_WIN`. */
type Expansion = number[] | number;
export const NO_WIN = 0;
/** It keeps the table below about 400 MB. */
export const MAX_NODES = 8_000_000;
/** The longest win that is looked for, in the attacker's moves. */
export const MAX_MOVES = 60;
/** No stone stands on this cell of the kernel's, so its key is free to stand for a pass. */
const OFF_BOARD = 0;

/** The effort that is expected of an untried move in an even position. */
const FIRST_EFFORT = 8;
/** A move that the policy ranks this far below the best, in 64ths of log odds, is expected to take four times the effort. */
const RANK_GAP = 50;
/** A score this high makes the effort e times smaller. */
const SCORE_SCALE = 400;
/** A move is followed until its effort exceeds the next best by this factor, so that the search switches less often. */
const PATIENCE = 1.5;

export class ProofSearch {
  readonly board: ThreatBoard = new ThreatBoard();
  attacker = 0;
  nodes = 0;
  shouldStop: () => boolean = () => false;
  private readonly table = new ProofTable();
  private threats: Threats = 'threes';
  private maxNodes = 0;

  start(position: Position, attacker: number, threats: Threats, shouldStop: () => boolean): void {
    this.board.load(position);
    this.table.clear();
    [this.attacker, this.threats, this.shouldStop, this.nodes] = [attacker, threats, shouldStop, 0];
  }

  make(side: number, cell: number): void {
    this.board.make(side, cell);
    this.table.toggle(side, cell);
  }

  unmake(side: number, cell: number): void {
    this.board.unmake();
    this.table.toggle(side, cell);
  }

  /** Lets the defender pass, or takes that back. The table must know, since it tells the side to move from the stones. */
  togglePass(): void {
    this.table.toggle(this.attacker ^ 1, OFF_BOARD);
  }

  /** Whether the attacker makes five within `movesLeft`, with `side` to move. Null if the nodes or the time ran out. */
  prove(side: number, movesLeft: number, nodes: number): boolean | null {
    const { table } = this;
    this.maxNodes = this.nodes + nodes;
    if (!table.read(movesLeft) || (table.proof !== 0 && table.disproof !== 0))
      this.search(side, movesLeft, INFINITE, INFINITE);
    table.read(movesLeft);
    return table.proof === 0 ? true : table.disproof === 0 ? false : null;
  }

  /** The length of the shortest win that has been proved here, or after a move. Infinite if there is none. */
  provenLength(side = 0, cell?: number): number {
    const { table } = this;
    if (cell !== undefined) table.toggle(side, cell);
    table.read(INFINITE);
    if (cell !== undefined) table.toggle(side, cell);
    return table.moves || Infinity;
  }

  /** Records a win that was proved by other means. */
  noteWin(moves: number): void {
    this.table.write(0, INFINITE, moves);
  }

  /** Looks for a quicker win in a position that is proved, with the attacker to move. */
  shorten(nodes: number): void {
    const lastNode = this.nodes + nodes;
    for (let isShorter = true; isShorter && this.provenLength() > 2 && this.nodes < lastNode;)
      isShorter = this.prove(this.attacker, this.provenLength() - 1, lastNode - this.nodes) === true;
  }

  /**
   * The attacker's move with the shortest proof, as a list of one or none. With `swapped`, it is that of the position in which
   * those points have gained or lost a stone of the defender's.
   */
  quickestIn(cells: readonly number[], swapped: readonly number[] = []): number[] {
    const { table, attacker } = this;
    for (const cell of swapped) table.toggle(attacker ^ 1, cell);
    const lengths = cells.map((cell) => this.provenLength(attacker, cell));
    for (const cell of swapped) table.toggle(attacker ^ 1, cell);
    const least = Math.min(...lengths);
    return least === Infinity ? [] : [cells[lengths.indexOf(least)]];
  }

  expand(side: number, movesLeft: number): Expansion {
    return side === this.attacker ? this.attacks(movesLeft) : this.replies(movesLeft);
  }

  private attacks(movesLeft: number): Expansion {
    const { board, attacker } = this;
    if (board.hasFive(attacker)) return 1;
    if (movesLeft < 2) return NO_WIN;
    const mustBlock = board.hasFive(attacker ^ 1);
    if (!mustBlock && board.hasOpenFour(attacker)) return 2;
    const usesThrees = this.threats === 'threes' && movesLeft > 2;
    const moves = mustBlock
      ? board.blocks(attacker)
      : usesThrees
        ? board.foursAndThrees(attacker)
        : board.fours(attacker);
    return moves.length > 0 ? moves : NO_WIN;
  }

  private replies(movesLeft: number): Expansion {
    const { board, attacker } = this;
    const defender = attacker ^ 1;
    if (board.hasFive(defender)) return NO_WIN;
    const isFour = board.hasFive(attacker);
    if (
      !isFour &&
      (this.threats === 'fours' ||
        movesLeft < 2 ||
        board.hasOpenFour(defender) ||
        !board.hasWinningFour(attacker))
    )
      return NO_WIN;
    const moves = isFour ? board.blocks(defender) : board.defences(defender);
    return moves.length > 0 ? moves : isFour ? 1 : 2;
  }

  /**
   * Searches until one of two limits is reached. `own` is the effort that the side to move needs to reach its aim, which is
   * the proof number for the attacker and the disproof number for the defender, and `other` is its opponent's.
   */
  private search(side: number, movesLeft: number, ownLimit: number, otherLimit: number): void {
    const { table } = this;
    if ((++this.nodes & 255) === 0 && this.shouldStop()) this.maxNodes = 0;
    const moves = this.expand(side, movesLeft);
    if (typeof moves === 'number') {
      if (moves === NO_WIN) table.write(INFINITE, 0, movesLeft);
      else table.write(0, INFINITE, moves);
      return;
    }
    const isAttack = side === this.attacker;
    const nextLeft = isAttack ? movesLeft - 1 : movesLeft;
    const score = moves.length === 1 ? 0 : this.board.evaluate(side);
    const ease = Math.exp(Math.max(-3, Math.min(3, score / SCORE_SCALE)));
    for (;;) {
      let own = INFINITE;
      let second = INFINITE;
      let other = 0;
      let bestOther = 0;
      let best = 0;
      let length = isAttack ? INFINITE : 0;
      for (const move of moves) {
        table.toggle(side, cellOf(move));
        const isKnown = table.read(nextLeft);
        table.toggle(side, cellOf(move));
        const doubt = 1 + (rankOf(moves[0]) - rankOf(move)) / RANK_GAP;
        const childOwn = isKnown
          ? isAttack
            ? table.proof
            : table.disproof
          : Math.ceil((FIRST_EFFORT * doubt * doubt) / ease);
        const childOther = isKnown
          ? isAttack
            ? table.disproof
            : table.proof
          : Math.ceil(FIRST_EFFORT * ease);
        if (isKnown && table.proof === 0)
          length = isAttack ? Math.min(length, table.moves + 1) : Math.max(length, table.moves);
        other = Math.min(INFINITE, other + childOther);
        if (childOwn < own) {
          second = own;
          own = childOwn;
          bestOther = childOther;
          best = cellOf(move);
        } else if (childOwn < second) second = childOwn;
      }
      if (own !== 0) other = Math.min(other, INFINITE - 1);
      if (own >= ownLimit || other >= otherLimit || this.nodes >= this.maxNodes) {
        const proof = isAttack ? own : other;
        table.write(proof, isAttack ? other : own, proof === 0 ? length : movesLeft);
        return;
      }
      this.make(side, best);
      this.search(
        side ^ 1,
        nextLeft,
        otherLimit === INFINITE ? INFINITE : otherLimit - other + bestOther,
        Math.min(ownLimit, Math.ceil(second * PATIENCE) + 1),
      );
      this.unmake(side, best);
    }
  }
}
