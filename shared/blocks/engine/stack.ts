// The engine's model of a well: its rows as bit masks, and the counters that a placement changes.
import { attackOf, chainAfter, surgeOf } from '../rules/attack';
import { shapesOf, type Placement } from '../rules/placement';
import type { Clear } from '../rules/scoring';
import { boundsOf, PIECES } from '../rules/shapes';
import type { AttackSpec, RuleSpec, Spin } from '../rules/spec';
import { UNKNOWN_OUTLOOK } from './outlook';

export const NO_PIECE = 7;
/** An origin may lie left of the wall, so masks of origins are shifted by this. */
export const MARGIN = 2;
export const SPINS: readonly Spin[] = ['none', 'mini', 'full'];
const MAX_ROWS = 48;

/** A drop is a placement with its spin, packed into one number. */
export function packDrop(piece: number, rotation: number, shiftedX: number, y: number, spin: number): number {
  return (piece << 15) | (spin << 13) | (rotation << 11) | (y << 5) | shiftedX;
}

export function dropOf({ piece, rotation, x, y }: Placement, spin: Spin): number {
  return packDrop(PIECES.indexOf(piece), rotation, x + MARGIN, y, SPINS.indexOf(spin));
}

/** The piece's index in `PIECES`. */
export function pieceOfDrop(drop: number): number {
  return drop >> 15;
}

export function withoutSpin(drop: number): number {
  return drop & ~(3 << 13);
}

export function unpackDrop(drop: number): { placement: Placement; spin: Spin } {
  return {
    placement: {
      piece: PIECES[pieceOfDrop(drop)],
      rotation: (drop >> 11) & 3,
      x: (drop & 31) - MARGIN,
      y: (drop >> 5) & 63,
    },
    spin: SPINS[(drop >> 13) & 3],
  };
}

/** A spec's shapes as rows of bits. Indexed by piece times 4 plus rotation, 8 numbers each: left, bottom, height, and the rows. */
export function shapeRowsOf(spec: RuleSpec): Int32Array {
  const table = new Int32Array(PIECES.length * 4 * 8);
  PIECES.flatMap((piece) => shapesOf(spec, piece)).forEach((shape, index) => {
    const { left, bottom, top } = boundsOf(shape);
    table.set([left, bottom, top - bottom + 1], index * 8);
    for (const [x, y] of shape) table[index * 8 + 3 + y - bottom] |= 1 << (x - left);
  });
  return table;
}

export class Stack {
  /** From the floor up. Those from `height` on are 0. */
  readonly rows = new Uint16Array(MAX_ROWS);
  height = 0;
  /** The piece that can be played in place of the next: the held one, or with an empty hold the active one. */
  reserve: number = NO_PIECE;
  backToBack = false;
  /** The length of the back-to-back chain, where it is known to be longer than 1. */
  chain = 0;
  combo = -1;
  /** Pending garbage rows, and rows that have risen during the search. Their holes are unknown, so `rows` omits them. */
  incoming = 0;
  risen = 0;
  /** How many of the lowest rows are garbage to dig. */
  dig = 0;
  /** How many of the lowest rows are garbage of any kind. */
  garbage = 0;
  /** Whether more garbage may come. */
  hasOpponent = false;
  /** See `outlookOf`. */
  outlook: number = UNKNOWN_OUTLOOK;

  /** The results of the last drop. */
  readonly clear: Clear = { lines: 0, spin: 'none', backToBack: false, combo: -1, perfect: false };
  attack = 0;
  /** By how many rows the chain's surge grew. It is negative when the surge is sent. */
  charged = 0;
  dug = 0;
  bottom = 0;

  copy(other: Stack): void {
    const { rows } = this;
    for (let y = Math.max(this.height, other.height) - 1; y >= 0; y--) rows[y] = other.rows[y];
    this.height = other.height;
    this.reserve = other.reserve;
    this.backToBack = other.backToBack;
    this.chain = other.chain;
    this.garbage = other.garbage;
    this.combo = other.combo;
    this.incoming = other.incoming;
    this.risen = other.risen;
    this.dig = other.dig;
    this.hasOpponent = other.hasOpponent;
    this.outlook = other.outlook;
  }

  setRows(rows: ArrayLike<number>): void {
    this.rows.fill(0).set(rows);
    this.height = this.rows.findLastIndex(Boolean) + 1;
  }

  lock(drop: number, shapeRows: Int32Array, fullRow: number, attack: AttackSpec | null): void {
    const { rows, clear } = this;
    const at = (pieceOfDrop(drop) * 4 + ((drop >> 11) & 3)) * 8;
    const left = (drop & 31) - MARGIN + shapeRows[at];
    const bottom = ((drop >> 5) & 63) + shapeRows[at + 1];
    const top = bottom + shapeRows[at + 2];
    let lines = 0;
    for (let y = bottom; y < top; y++)
      if ((rows[y] |= shapeRows[at + 3 + y - bottom] << left) === fullRow) lines++;
    if (top > this.height) this.height = top;
    this.bottom = bottom;
    this.dug = this.attack = this.charged = 0;
    clear.lines = lines;
    clear.spin = SPINS[(drop >> 13) & 3];
    if (lines > 0) this.removeFullRows(fullRow, attack);
    else {
      this.combo = -1;
      this.risen += this.incoming;
      this.incoming = 0;
    }
  }

  private removeFullRows(fullRow: number, attack: AttackSpec | null): void {
    const { rows, clear, height, garbage } = this;
    let kept = this.bottom;
    for (let y = kept; y < height; y++) {
      if (rows[y] !== fullRow) rows[kept++] = rows[y];
      else {
        if (y < this.dig) this.dug++;
        if (y < garbage) this.garbage--;
      }
    }
    for (let y = kept; y < height; y++) rows[y] = 0;
    this.height = kept;
    this.dig -= this.dug;
    const chain = this.backToBack ? Math.max(1, this.chain) : 0;
    clear.combo = ++this.combo;
    clear.perfect = kept + this.risen === 0;
    this.chain = chainAfter(attack, chain, clear);
    clear.backToBack = this.chain > 1;
    this.backToBack = this.chain > 0;
    this.attack = attackOf(attack, clear, chain, this.garbage < garbage);
    this.charged = surgeOf(attack, this.chain) - surgeOf(attack, chain);
    this.incoming = Math.max(0, this.incoming - this.attack);
  }
}
