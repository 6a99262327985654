import type { Game, GameTypes } from './game';
import { playMoves, type GameRecord } from './record';

/** A few milliseconds of the slowest game. */
const SLICE_MOVES = 1000;
/** A copy of the state is made this often, so that the best move is soon reached again. */
const CHECKPOINT_MOVES = 100;

export interface Replayed<T extends GameTypes> {
  end: T['state'];
  /** The first of the moves that weigh most. Null if none weighs anything. */
  best: { before: T['state']; events: T['event'][] } | null;
}

/** Replays a record, and awaits `pause` between slices of it. A pause that rejects ends the replay. */
export async function replayInSlices<T extends GameTypes>(
  game: Game<T>,
  record: GameRecord<T>,
  pause: () => Promise<void>,
  weigh?: (events: readonly T['event'][]) => number,
): Promise<Replayed<T>> {
  const { moves } = record;
  const state = game.begin(record);
  let checkpoint = state;
  let best = { weight: 0, index: 0, checkpoint, events: [] as T['event'][] };
  for (const index of moves.keys()) {
    if (index > 0 && index % SLICE_MOVES === 0) await pause();
    if (weigh && index % CHECKPOINT_MOVES === 0) checkpoint = game.clone(state);
    const events: T['event'][] = [];
    playMoves(game, state, moves, index, index + 1, weigh && events);
    const weight = weigh?.(events) ?? 0;
    if (weight > best.weight) best = { weight, index, checkpoint, events };
  }
  if (best.weight === 0) return { end: state, best: null };
  playMoves(game, best.checkpoint, moves, best.index - (best.index % CHECKPOINT_MOVES), best.index);
  return { end: state, best: { before: best.checkpoint, events: best.events } };
}
