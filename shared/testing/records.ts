import { readRecord, replay } from '../core/record';
import { Session } from '../core/session';
import { GAMES } from '../games';

export function recordOf(fields) {
  return readRecord({ format: 'linework', version: 1, ...fields }, GAMES);
}

export function stateOf(fields) {
  const record = recordOf(fields);
  return replay(GAMES[record.game], record);
}

export function reportOf(fields) {
  const state = stateOf(fields);
  return { over: GAMES[fields.game].isOver(state), ...GAMES[fields.game].report(state) };
}

export function sessionOf(fields) {
  return new Session(GAMES[fields.game], recordOf(fields));
}
