// Quick games between engines in one process.
import { cellAt, NO_CELL } from '#shared/core/grid';
import { randomInt, type Random } from '#shared/core/random';
import { movesToWin } from '#shared/gomoku/engine/scores';
import type { Position, Searcher } from '#shared/gomoku/engine/searcher';
import type { RuleName } from '#shared/gomoku/rules/rules';
import { BLACK, WHITE } from '#shared/gomoku/rules/stones';

export const SIZE = 15;
/** A game this long is called a draw. */
export const MAX_GAME_LENGTH = 130;

/** An opening that scores within this is even enough to compare engines on. */
export const BALANCED_SCORE = 120;

export function positionAfter(moves: readonly number[], rule: RuleName = 'freestyle'): Position {
  const board = new Uint8Array(SIZE * SIZE);
  moves.forEach((cell, index) => (board[cell] = index % 2 === 0 ? BLACK : WHITE));
  return {
    rule,
    size: SIZE,
    board,
    toMove: moves.length % 2 === 0 ? BLACK : WHITE,
    recent: moves.slice(-2),
  };
}

/** A few random stones that a short search scores between `-within` and `within`. */
export function randomOpening(searcher: Searcher, random: Random, within: number, rule?: RuleName): number[] {
  for (;;) {
    const [x, y] = [1 + randomInt(random, SIZE - 2), 1 + randomInt(random, SIZE - 2)];
    const spread = 2 + randomInt(random, 3);
    const offset = (): number => randomInt(random, 2 * spread + 1) - spread;
    const cells = Array.from({ length: 2 + randomInt(random, 6) }, () =>
      cellAt(x + offset(), y + offset(), SIZE),
    );
    if (cells.includes(NO_CELL) || new Set(cells).size < cells.length) continue;
    const isEven = (nodes: number): boolean =>
      Math.abs(searcher.search(positionAfter(cells, rule), { nodes }).lines[0].score) < within;
    if (isEven(300) && isEven(3000)) return cells;
  }
}

/** The first engine's points from an opening played with both colours: 0 to 2. A proven result ends a game. */
export function playPair(
  engines: readonly [Searcher, Searcher],
  opening: readonly number[],
  nodes: number,
  rule?: RuleName,
): number {
  let points = 0;
  for (const first of [0, 1]) {
    const moves = [...opening];
    let winner: number | null = null;
    for (const engine of engines) engine.host.clearHash();
    while (winner === null && moves.length < MAX_GAME_LENGTH) {
      const mover = (moves.length + first) % 2;
      const [{ cells, score }] = engines[mover].search(positionAfter(moves, rule), { nodes }).lines;
      if ((movesToWin(score) ?? 0) > 0) winner = mover;
      moves.push(cells[0]);
    }
    points += winner === null ? 0.5 : 1 - winner;
  }
  return points;
}
