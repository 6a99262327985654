import type { GameTypes } from '#shared/core/game';
import type { Match } from '#shared/play/match';
import type { Piece } from '../../platform/audio/composer';
import type { Voice } from '../../platform/audio/synth';
import type { GameHost, GameUi } from '../contract';
import { stopAll } from './turns';

/** All that a game sounds like. */
export interface Soundtrack<T extends GameTypes> extends Required<Pick<GameUi<T>, 'soundOf'>> {
  voices: readonly Voice[];
  piece: Piece;
  /** From 0 to 1. */
  tensionOf(state: T['state']): number;
}

/** Sounds a match that is on the screen, until the function that it returns is called. */
export function playSoundtrack<T extends GameTypes>(
  { sound, music }: Pick<GameHost, 'sound' | 'music'>,
  match: Match<T>,
  track: Soundtrack<T>,
): () => void {
  let wasOver = match.session.isOver;
  sound.prepare(track.voices);
  return stopAll(
    music.follow(track.piece, () => (match.session.isOver ? 0 : track.tensionOf(match.state))),
    match.watch((events, isJump) => {
      const { isOver, meta } = match.session;
      // A resignation or a clock ends a game with no event.
      const hasEnded = isOver && !wasOver && !isJump;
      wasOver = isOver;
      if (isJump) sound.cutShort();
      if (events.length > 0 || hasEnded) sound.play(track.soundOf(match.state, events, meta));
    }),
    () => sound.cutShort(),
  );
}
