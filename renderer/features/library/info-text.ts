// A game's info as the library and the replay show it.
import type { GameId } from '#shared/core/game';
import { statedResultOf, statedDayOf } from '#shared/core/meta';
import { replay, type GameRecord } from '#shared/core/record';
import { GAMES } from '#shared/games';
import type { Locale } from '../../platform/locale';

/** A calendar date is the same day in every time zone. A month or a year alone is shown as it is. */
export function dayText(locale: Pick<Locale, 'date'>, day: string): string {
  return day.length === 'YYYY-MM-DD'.length ? locale.date(`${day}T12:00`) : day;
}

/** The result and the day that a file or the player gave, where the board does not show them. */
export function statedInfo(locale: Locale, record: GameRecord): { result: string; day: string } {
  const game = GAMES[record.game];
  const [result, day] = [statedResultOf(record.meta), statedDayOf(record.meta)];
  const counts = result && game.info && !game.isOver(replay(game, record));
  return {
    result: counts ? locale.t('info.result', { winner: result.winner, reason: result.reason ?? '' }) : '',
    day: day ? dayText(locale, day) : '',
  };
}

/** Another program's game, which names that program as its event, would be misnamed by the nearest of our own modes. */
export function namesOwnRules(game: GameId, event: string | null | undefined): boolean {
  return !event || GAMES[game].info !== undefined;
}
