import type { Player } from '../core/meta';
import { outsideNameOf } from '../core/outside-engine';
import type { Translate } from '../text/translator';

export function seatName(t: Translate, players: readonly Player[], seat: number): string {
  const { name, level } = players.at(seat) ?? {};
  if (level) return outsideNameOf(players.at(seat)) ?? t('computer.level', { level });
  return (
    name ??
    (players.some((player) => player.level) ? t('player.you') : t('player.number', { number: seat + 1 }))
  );
}
