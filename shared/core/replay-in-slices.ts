import type { Game, GameTypes } from './game';
import { playMoves, type GameRecord } from './record';

/** A few milliseconds of the slowest game. */
const SLICE_MOVES = 1000;

/** Replays a record, and awaits `pause` between slices of it. A pause that rejects ends the replay. */
export async function replayInSlices<T extends GameTypes>(
  game: Game<T>,
  record: GameRecord<T>,
  pause: () => Promise<void>,
): Promise<T['state']> {
  const { moves } = record;
  const state = game.begin(record);
  for (let from = 0; from < moves.length; from += SLICE_MOVES) {
    if (from > 0) await pause();
    playMoves(game, state, moves, from, Math.min(from + SLICE_MOVES, moves.length));
  }
  return state;
}
