// Finds a position in a line of play, however it is turned and in whatever order its stones were played.
//
// Stones are never taken off, so a line holds a position of N stones exactly when each of its first N stones is one of
// the position's, under one symmetry. A search keeps the symmetries that are still possible as the bits of a number.
// Most lines lose them all within a few moves, so no table of positions is needed, and no hash can collide.
import type { ExploredMove, Position } from '../../core/explorer';
import { pointName } from '../../core/grid';
import { BLACK, EMPTY, WHITE } from '../rules/stones';
import { symmetriesOf } from '../rules/symmetry';
import { PASS, TURN_COUNT, turnOf } from './turns';

export const ALL_SYMMETRIES = 0xff;

export class Matcher {
  readonly stones: number;
  /** For each turn, the symmetries that take its stone to one of the position's. */
  readonly symmetriesOfTurn = new Uint8Array(TURN_COUNT);
  /** For each symmetry and each cell of a line, what `cellFor` gives. */
  private readonly cells: Uint16Array[];
  /** For each cell, those that the position's own symmetries make the same, from the top and then from the right. */
  private readonly twins: number[][];

  constructor(readonly position: Position) {
    const { size, board } = position;
    const maps = symmetriesOf(size);
    this.stones = board.filter((stone) => stone !== EMPTY).length;
    maps.forEach((map, symmetry) => {
      for (const cell of board.keys())
        for (const stone of [BLACK, WHITE] as const)
          if (board[map(cell)] === stone) this.symmetriesOfTurn[turnOf(cell, stone)] |= 1 << symmetry;
    });
    const own = maps.filter((map) => board.every((stone, cell) => board[map(cell)] === stone));
    const byPlace = (first: number, second: number): number =>
      Math.floor(first / size) - Math.floor(second / size) || second - first;
    this.twins = board.map((_, cell) => [...new Set(own.map((map) => map(cell)))].sort(byPlace));
    this.cells = maps.map((map) =>
      new Uint16Array(PASS + 1).map((_, cell) => (cell < board.length ? this.twins[map(cell)][0] : PASS)),
    );
  }

  /** The cell of the position that stands for a line's cell, and for its twins. */
  cellFor(cell: number, symmetries: number): number {
    // Any of the symmetries gives the same, since they differ only by the position's own.
    return this.cells[31 - Math.clz32(symmetries)][cell];
  }

  describe(cell: number): ExploredMove {
    if (cell === PASS) return { move: 'pass', twins: [] };
    const [move, ...twins] = this.twins[cell].map((twin) => pointName(twin, this.position.size));
    return { move, twins };
  }
}
