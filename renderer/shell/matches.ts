// Starting, continuing and replacing the one match that each game has.
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import type { GameId, GameTypes } from '#shared/core/game';
import { recordIdSchema } from '#shared/core/meta';
import { newRecord, type GameRecord } from '#shared/core/record';
import type { Launch } from '#shared/ipc';
import { GAME_UIS } from '../games/registry';
import { freshId, Match, type Arrival } from './match';
import { confirmReplace } from './modal';
import { go } from './navigation';
import { settings } from './preferences';

export const matches: Signal<Partial<Record<GameId, Match>>> = signal({});

function seat(record: GameRecord, arrival: Arrival): Match {
  const match = new Match(GAME_UIS[record.game], record, arrival);
  matches.value = { ...matches.value, [record.game]: match };
  return match;
}

export function restoreMatch(record: GameRecord): void {
  const hasId = v.is(recordIdSchema, record.meta.id);
  seat(hasId ? record : { ...record, meta: { ...record.meta, id: freshId() } }, 'continued');
}

/** The rules that the player chose last, or the defaults if those no longer read. */
export function chosenRules(game: GameId): GameTypes['rules'] {
  try {
    return GAME_UIS[game].rulesFrom(settings.value.rules[game] ?? {});
  } catch {
    return GAME_UIS[game].rulesFrom({});
  }
}

function freshRecord(
  game: GameId,
  rules: GameTypes['rules'],
  seed = crypto.getRandomValues(new Uint32Array(1))[0],
): GameRecord {
  return newRecord(GAME_UIS[game].game, { rules, seed });
}

/** Plays a record in the place of the game's present match, without asking. */
export function replaceMatch(record: GameRecord, arrival: Arrival): void {
  matches.value[record.game]?.leave();
  const meta = { ...record.meta, id: freshId(), date: new Date().toISOString() };
  go({ screen: 'play', match: seat({ ...record, meta }, arrival) });
}

export async function offerMatch(record: GameRecord, arrival: Arrival): Promise<void> {
  if (!matches.value[record.game]?.isUnderWay || (await confirmReplace(record.game)))
    replaceMatch(record, arrival);
}

export function startNewGame(game: GameId): void {
  void offerMatch(freshRecord(game, chosenRules(game)), 'new');
}

/** A new game under the same rules as this one. */
export function nextRecord({ ui, session }: Match): GameRecord {
  return freshRecord(ui.game.id, ui.rulesFrom(session.origin.rules));
}

export function playAgain(match: Match): void {
  replaceMatch(nextRecord(match), 'again');
}

/** The match that Continue would open. */
export function unfinishedMatch(game: GameId): Match | undefined {
  const match = matches.value[game];
  return match && !match.session.isOver && (match.session.canUndo || match.session.origin.start)
    ? match
    : undefined;
}

export function playOrContinue(game: GameId): void {
  const match = unfinishedMatch(game);
  if (match) go({ screen: 'play', match });
  else startNewGame(game);
}

export function launch({ record, game, rules: name, mode, seed }: Launch): void {
  if (record) go({ screen: 'replay', record });
  if (!game) return;
  const asked = { ...(name !== undefined && { name }), ...(mode !== undefined && { mode }) };
  const fits = (rules: object): boolean =>
    Object.entries(asked).every(([option, value]) => Reflect.get(rules, option) === value);
  const match = unfinishedMatch(game);
  const origin = match?.session.origin;
  if (match) go({ screen: 'play', match });
  if (origin && fits(origin.rules) && (seed ?? origin.seed) === origin.seed) return;
  const chosen = chosenRules(game);
  void offerMatch(freshRecord(game, fits(chosen) ? chosen : GAME_UIS[game].rulesFrom(asked), seed), 'new');
}
