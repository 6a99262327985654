import type { GameRecord } from '../../core/record';
import { phrase, type Phrase } from '../../text/phrase';
import { begin, play, seatToAct, type GomokuTypes } from './position';
import { MAX_INCREMENT, MAX_SECONDS, type GomokuRules } from './rules';

/** Each seat's time left in milliseconds after the last move, read from the notes. Null without clocks. */
export function timesLeft(record: GameRecord<GomokuTypes>): [number, number] | null {
  const { clock } = record.rules;
  if (!clock) return null;
  const times: [number, number] = [clock.seconds * 1000, clock.seconds * 1000];
  const state = begin(record);
  record.moves.forEach((move, index) => {
    const seat = seatToAct(state);
    times[seat] = record.notes?.[index + 1]?.clock ?? times[seat];
    play(state, move, null);
  });
  return times;
}

export type TimeControl = NonNullable<GomokuRules['clock']>;

/** Such as "1 h 30 min + 30 s". */
export function describeClock({ seconds, increment }: TimeControl): Phrase {
  const minutes = Math.floor(seconds / 60);
  return phrase('gomoku.clock', {
    hours: Math.floor(minutes / 60),
    minutes: minutes % 60,
    seconds: seconds % 60,
    increment,
  });
}

/** The nearest time control that the rules allow. */
export function nearestClock({ seconds, increment }: TimeControl): TimeControl {
  return {
    seconds: Math.max(1, Math.min(MAX_SECONDS, Math.round(seconds))),
    increment: Math.max(0, Math.min(MAX_INCREMENT, Math.round(increment))),
  };
}
