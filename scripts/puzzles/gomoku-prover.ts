// Proves wins by threes and fours with nothing pruned: every defence and every four of the defender is tried.
import type { KernelHost } from '#shared/gomoku/engine/kernel-host';
import { codes } from '#shared/gomoku/engine/codes';
import { THREE } from '#shared/gomoku/engine/kernel/layout';
import { FIVES, WINNING_FOURS } from '#shared/gomoku/engine/kernel/threats';

const MOST_NODES = 150_000;

class TooHard extends Error {}

/** For the freestyle position that the host has loaded. */
export class Prover {
  private nodes = 0;

  constructor(
    private readonly host: KernelHost,
    private readonly attacker: number,
  ) {}

  /** The fewest moves of the attacker, who is to move, up to the five. Null if none is found within a bound. */
  shortestWin(most: number): number | null {
    try {
      for (let moves = 1; moves <= most; moves++) if (this.wins(moves)) return moves;
    } catch (error) {
      if (!(error instanceof TooHard)) throw error;
    }
    return null;
  }

  private after(side: number, cell: number, look: () => boolean): boolean {
    const { kernel } = this.host;
    if (++this.nodes > MOST_NODES) throw new TooHard();
    kernel.make(side, this.host.toKernel(cell));
    try {
      return look();
    } finally {
      kernel.unmake();
    }
  }

  private wins(moves: number): boolean {
    const { host, attacker } = this;
    const { kernel } = host;
    if (kernel.talliesOf(attacker) & FIVES) return true;
    if (moves < 2) return false;
    const mustBlock = (kernel.talliesOf(attacker ^ 1) & FIVES) !== 0;
    const isThreat = (cell: number): boolean =>
      kernel.codeAt(attacker, host.toKernel(cell)) >= codes().floors[THREE];
    const cells = mustBlock
      ? host.listed(kernel.listBlocks, attacker)
      : host.ranked(attacker, host.listed(kernel.listMoves, attacker).filter(isThreat));
    return cells.some((cell) => this.after(attacker, cell, () => this.loses(moves - 1)));
  }

  /** A move that is not listed against an open three lets it become an open four, which takes two moves more. */
  private loses(moves: number): boolean {
    const { host, attacker } = this;
    const { kernel } = host;
    const [defender, threats] = [attacker ^ 1, kernel.talliesOf(attacker)];
    if (kernel.talliesOf(defender) & FIVES || !(threats & FIVES || (threats & WINNING_FOURS && moves >= 2)))
      return false;
    return host
      .listed(threats & FIVES ? kernel.listBlocks : kernel.listMoves, defender)
      .every((cell) => this.after(defender, cell, () => this.wins(moves)));
  }
}
