// A scripted player, whose games give the positions. It builds lines as a person does, and in some games overlooks clears.
import { createRandom, randomFraction } from '#shared/core/random';
import { lines } from '#shared/lines/rules/game';
import { moveName, type Ball, type LinesState } from '#shared/lines/rules/position';
import { CELLS } from '#shared/lines/rules/rules';
import { FIVES } from './promise';
import { gapsOf, movesOf } from './search';

const COLORS = [5, 6, 7, 8];
const MAX_TURNS = 80;
/** What a ball is worth in five cells that hold so many others of its colour. */
const WORTH = [0, 1, 5, 14, 20];
/** The share of that which is left for each ball of another colour among them. */
const BLOCKED = 0.35;
/** A player who leaves a gap open hopes for a longer line or a cross through it. */
const THROUGH_GAP = 4;
const NOISE = 8;

/** By cell: the four other cells of each five in a row that it is part of. */
const PARTNERS = Array.from({ length: CELLS }, (_, cell) =>
  FIVES.filter((cells) => cells.includes(cell)).map((cells) => cells.filter((other) => other !== cell)),
);

function worthOf(board: Uint8Array, cell: number, color: number, gaps: readonly Ball[]): number {
  const gap = gaps.find((ball) => ball.color === color)?.at;
  let total = 0;
  for (const partners of PARTNERS[cell]) {
    let [own, share] = [0, 1];
    for (const other of partners)
      if (board[other] === color) own++;
      else if (other === gap) [own, share] = [own + 1, share * THROUGH_GAP];
      else if (board[other] !== 0) share *= BLOCKED;
    total += WORTH[own] * share;
  }
  return total;
}

/** Yields each position of a game. The state is changed in place. */
export function* positionsOf(seed: number): Generator<LinesState> {
  const state = lines.begin({ rules: lines.readRules({ colors: COLORS[seed % COLORS.length] }), seed });
  const random = createRandom(seed, 1);
  const alertness = 3 * randomFraction(random) - 1;
  while (!state.over && state.turns < MAX_TURNS) {
    yield state;
    const { board } = state;
    const overlooked = randomFraction(random) < alertness ? [] : gapsOf(board);
    const known = new Float64Array(CELLS * (state.rules.colors + 1)).fill(-1);
    const worth = (cell: number, color: number): number => {
      const index = color * CELLS + cell;
      if (known[index] < 0) known[index] = worthOf(board, cell, color, overlooked);
      return known[index];
    };
    let best = { move: [0, 0], value: -Infinity };
    for (const [from, to] of movesOf(board)) {
      const color = board[from];
      const isOverlooked = overlooked.some((gap) => gap.at === to && gap.color === color);
      const value =
        (isOverlooked ? 0 : worth(to, color)) - 2 * worth(from, color) + NOISE * randomFraction(random);
      if (value > best.value) best = { move: [from, to], value };
    }
    lines.play(state, moveName(best.move[0], best.move[1]), null);
  }
}
