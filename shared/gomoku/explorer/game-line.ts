// All that the explorer needs of a game: its stones in order, and who played it, where, when and how it ended.
import type { ListedGame } from '../../core/explorer';
import { readPoint } from '../../core/grid';
import { dayOf, occasionOf, statedResultOf } from '../../core/meta';
import { namesByColor, type GomokuRecord } from '../formats/common';
import { stoneOf } from '../rules/moves';
import { begin, type GomokuState } from '../rules/position';
import { BLACK, EMPTY, otherStone, WHITE, type Stone } from '../rules/stones';
import { PASS, turnOf } from './turns';

export interface GameLine extends Omit<ListedGame, 'number'> {
  size: number;
  rules: string;
  /** A character for each stone of the set-up, for each turn, and for the end. See `turns.ts`. */
  turns: string;
  /** How many of those are the set-up. */
  setUp: number;
}

/** The end is written as a pass, so that it too says whose turn it is. */
export function writeTurns(moves: readonly string[], size: number, first: Stone = BLACK): string {
  const turns: number[] = [];
  let stone = first;
  for (const move of moves) {
    const point = stoneOf(move);
    if (point === null && move !== 'pass') continue;
    turns.push(turnOf(point === null ? PASS : readPoint(point, size), stone));
    stone = otherStone(stone);
  }
  return String.fromCharCode(...turns, turnOf(PASS, stone));
}

/** `end` is the state after the record's last move. */
export function lineOf(record: GomokuRecord, end: GomokuState): GameLine {
  const { rules, meta, moves } = record;
  const start = record.start && begin(record);
  const setUp = [...(start?.board ?? [])].flatMap((stone, cell) =>
    stone === EMPTY ? [] : turnOf(cell, stone === BLACK ? BLACK : WHITE),
  );
  const [black, white] = namesByColor(record, end);
  return {
    size: rules.size,
    rules: rules.name,
    turns: String.fromCharCode(...setUp) + writeTurns(moves, rules.size, start?.toMove),
    setUp: setUp.length,
    black,
    white,
    event: occasionOf(meta).event ?? '',
    date: dayOf(meta) ?? '',
    winner: (end.ending ?? statedResultOf(meta))?.winner ?? null,
  };
}
