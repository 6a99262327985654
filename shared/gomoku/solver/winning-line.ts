// Reads a proof back as one line: the quickest attack that can be found, against the longest defence.
import { WINNING_FOUR } from '../engine/kernel/layout';
import { NO_WIN, type ProofSearch } from './proof-search';
import { cellOf } from './threat-board';

/** One position gets this share of the nodes that are left for shortening. */
const SHARE_PER_POSITION = 0.4;

/** A line in the kernel's cells, and the attacker's moves to five. */
export interface ProvenLine {
  cells: number[];
  moves: number;
}

export class LineReader {
  private readonly lastNode: number;

  /** The search must have proved its position. Up to `nodes` more go into shortening the win. */
  constructor(
    private readonly search: ProofSearch,
    nodes: number,
  ) {
    this.lastNode = search.nodes + nodes;
  }

  read(side: number): ProvenLine {
    return side === this.search.attacker ? this.attack() : this.defence();
  }

  private after(side: number, cell: number, rest: () => ProvenLine): ProvenLine {
    this.search.make(side, cell);
    const { cells, moves } = rest();
    this.search.unmake(side, cell);
    return { cells: [cell, ...cells], moves: moves + (side === this.search.attacker ? 1 : 0) };
  }

  private attack(): ProvenLine {
    const { search } = this;
    const { board, attacker } = search;
    if (board.hasFive(attacker)) return { cells: [board.fivePoints(attacker)[0]], moves: 1 };
    search.shorten((this.lastNode - search.nodes) * SHARE_PER_POSITION);
    const isOpenFour = !board.hasFive(attacker ^ 1) && board.hasOpenFour(attacker);
    const [cell] = isOpenFour
      ? board.movesMaking(attacker, WINNING_FOUR).map(cellOf)
      : search.quickestIn(board.legalMoves(attacker).map(cellOf));
    return this.after(attacker, cell, () => this.defence());
  }

  private defence(): ProvenLine {
    const { search } = this;
    const defender = search.attacker ^ 1;
    const forced = search.expand(defender, Infinity);
    if (typeof forced === 'number' && forced !== NO_WIN) return this.lastStand();
    const moves = typeof forced === 'number' ? search.board.legalMoves(defender) : forced;
    // A proof's lengths are upper bounds, so the defence that looks longest is read until it stays the longest.
    const replies = moves
      .map(cellOf)
      .map((cell) => ({ cell, moves: search.provenLength(defender, cell), line: null as ProvenLine | null }));
    for (;;) {
      const longest = replies.reduce((best, other) => (other.moves > best.moves ? other : best));
      if (longest.line) return longest.line;
      longest.line = this.after(defender, longest.cell, () => this.attack());
      longest.moves = longest.line.moves;
    }
  }

  /** Nothing stops the threat. The defender blocks what can be blocked, and a block that is forbidden ends the line. */
  private lastStand(): ProvenLine {
    const { search } = this;
    const { board, attacker } = search;
    const defender = attacker ^ 1;
    const fives = board.fivePoints(attacker);
    const legal = board.legalMoves(defender).map(cellOf);
    if (fives.length > 0) {
      const block = legal.find((cell) => fives.includes(cell));
      return block === undefined
        ? { cells: [fives[0]], moves: 1 }
        : this.after(defender, block, () => this.attack());
    }
    return this.after(defender, legal[0], () => {
      // This small proof must be finished even if the time is up, or the line would have no end.
      const { shouldStop } = search;
      search.shouldStop = () => false;
      search.prove(attacker, 2, Infinity);
      search.shouldStop = shouldStop;
      return this.attack();
    });
  }
}
