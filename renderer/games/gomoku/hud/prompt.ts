import type { Player } from '#shared/core/meta';
import { OPENINGS } from '#shared/gomoku/rules/openings/table';
import { activeOpening, isSixthStoneDue, seatToAct, type GomokuState } from '#shared/gomoku/rules/position';
import { seatName } from '#shared/play/seat-name';
import { phrase, type Phrase } from '#shared/text/phrase';
import type { Translate } from '#shared/text/translator';

/** What the opening asks of whom. Null in normal play. */
export function promptOf(t: Translate, state: GomokuState, players: readonly Player[] = []): Phrase | null {
  if (state.ending) return null;
  const player = seatName(t, players, seatToAct(state));
  if (isSixthStoneDue(state))
    return phrase('gomoku.prompt.stone', { player, color: 'white', number: 6, square: 0 });
  return OPENINGS[activeOpening(state)].prompt?.(state, player) ?? null;
}
