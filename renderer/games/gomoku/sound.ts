import { gomoku } from '#shared/gomoku/rules/game';
import type { GomokuEvent, GomokuTypes } from '#shared/gomoku/rules/position';
import type { Match } from '#shared/play/match';
import type { GameHost } from '../contract';

export function playEvents(
  { sound }: GameHost,
  { state, session }: Match<GomokuTypes>,
  events: readonly GomokuEvent[],
): void {
  if (events.length === 0) return;
  sound.play('stone');
  if (state.ending) sound.play(gomoku.standing(state, session.meta).tally === 'lost' ? 'end' : 'rise');
}
