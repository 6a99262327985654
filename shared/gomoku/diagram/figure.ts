// What a diagram shows of a record: its stones, their numbers, and the labels and marks.
import { columnLetter } from '../../core/grid';
import { Problem } from '../../core/problem';
import { type GameRecord } from '../../core/record';
import type { DiagramOptions } from '../../diagram/options';
import { markupOf, type Markup } from '../formats/markup';
import { gomoku } from '../rules/game';
import {
  begin,
  play,
  stepProgress,
  type GomokuEvent,
  type GomokuState,
  type GomokuTypes,
} from '../rules/position';

export interface Figure {
  /** The position that is shown. */
  state: GomokuState;
  /** By cell. */
  numbers: Map<number, number>;
  /** The numbers that no stone bears. */
  passes: number[];
  markup: Markup[];
  /** The fifth moves that were offered, up to the position that is shown. */
  offers: readonly number[];
  /** The position that the diagram asks about: the one before the numbers if they are a solution, or else the one shown. */
  asked: GomokuState;
}

/** Moves are counted as the game counts them, so a pass is one and the choice of a colour is not. */
export function figureOf(
  record: GameRecord<GomokuTypes>,
  { move, from = 1, gameNumbers }: DiagramOptions,
): Figure {
  const { size } = record.rules;
  let state = begin(record);
  let markup = markupOf(record.notes?.[0], size);
  let offers: readonly number[] = [];
  let beforeNumbers: GomokuState | undefined;
  const [numbers, passes] = [new Map<number, number>(), [] as number[]];
  for (const [index, played] of record.moves.entries()) {
    const [next, events] = [gomoku.clone(state), [] as GomokuEvent[]];
    play(next, played, events);
    if (next.turns > (move ?? Infinity)) break;
    const isCounted = next.turns > state.turns;
    if (isCounted && next.turns >= from) {
      const number = gameNumbers ? next.turns : next.turns - from + 1;
      beforeNumbers ??= state;
      for (const { cell } of events) numbers.set(cell, number);
      if (events.length === 0) passes.push(number);
    }
    // A word such as `resign` leaves the position as it is, and so its marks too.
    const own = markupOf(record.notes?.[index + 1], size);
    if (isCounted || own.length > 0) markup = own;
    if (played.startsWith('offer:')) offers = stepProgress(next)?.offers ?? [];
    state = next;
  }
  if (move !== undefined && move > state.turns)
    throw new Problem('diagram.error.noMove', { move, count: state.turns });
  const asked = !gameNumbers && beforeNumbers?.board.some(Boolean) ? beforeNumbers : state;
  const waiting = (stepProgress(state)?.offers ?? []).filter(
    (cell) => !markup.some((mark) => mark.cell === cell),
  );
  const labels = waiting.map((cell): Markup => ({
    cell,
    kind: 'label',
    text: `5${columnLetter(offers.indexOf(cell) % 26)}`,
  }));
  return { state, numbers, passes, markup: [...markup, ...labels], offers, asked };
}
