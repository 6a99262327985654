// When two records are the same game, and what a game is called on disk.
import { hash } from 'node:crypto';
import * as v from 'valibot';
import { isCalendarDate } from '#shared/core/calendar-date';
import { wasPlayedHere, withInfo, type InfoChange } from '#shared/core/game-info';
import { makeRecordId, occasionOf, recordIdSchema, UNDATED_ID } from '#shared/core/meta';
import { Problem } from '#shared/core/problem';
import type { GameRecord } from '#shared/core/record';
import { GAMES, MODULES } from '#shared/games';

const UNDATED = new Date(0);

const firstInfoSchema = v.object({ rules: v.string(), names: v.array(v.string()), event: v.string() });
type FirstInfo = v.InferOutput<typeof firstInfoSchema>;

/** The rule set, players and event that a game had when it was stored. It is known by them, however they are edited. */
function firstInfoOf({ rules, meta }: GameRecord): FirstInfo {
  return !wasPlayedHere(meta) && v.is(firstInfoSchema, meta.firstInfo)
    ? meta.firstInfo
    : {
        rules: rules.name,
        names: (meta.players ?? []).map(({ name }) => name ?? ''),
        event: occasionOf(meta).event ?? '',
      };
}

export function hashOf(value: unknown): string {
  return hash('sha256', JSON.stringify(value)).slice(0, 32);
}

/** A hash of all that was played and noted, without `meta`. */
export function contentOf(record: GameRecord): string {
  const { game, rules, seed, start, moves, notes } = record;
  return hashOf([game, { ...rules, name: firstInfoOf(record).rules }, seed, start, moves, notes]);
}

/** An imported game that had no date is given the day of its import, and only its id shows that. */
function dateOf({ meta }: GameRecord): Date | null {
  const date = new Date(meta.date ?? NaN);
  if (isCalendarDate(meta.date)) return date;
  const isKnown = date.getFullYear() > 1970 && date.getFullYear() < 9999 && !meta.id?.startsWith(UNDATED_ID);
  return isKnown ? date : null;
}

/**
 * Equal for copies of one game, even if they were renamed, starred or given another id. The same moves on another
 * date are another game, and so are those of other players or another event in a game from a file, which has no seed.
 */
export function fingerprintOf(record: GameRecord, content: string = contentOf(record)): string {
  const { names, event } = record.seed === 0 ? firstInfoOf(record) : { names: [], event: '' };
  return hashOf([content, dateOf(record), names.some(Boolean) ? names : [], ...(event ? [event] : [])]);
}

/** The fingerprint that a game's file has now, if that differs: the export of an edited game, or the source of an old import. */
export function otherFingerprintOf(record: GameRecord): string | undefined {
  const { firstInfo, playedOn, ...meta } = record.meta;
  if (!firstInfo) {
    const reread = MODULES[record.game].rereadOldImport?.(record);
    return reread ? fingerprintOf(reread) : undefined;
  }
  return fingerprintOf({
    ...record,
    meta: { ...meta, ...(typeof playedOn === 'string' && { date: playedOn }) },
  });
}

/** A stored record after an edit of its info. It stays the same game, and what a score is computed from cannot change. */
export function withEditedInfo(record: GameRecord, change: InfoChange): GameRecord {
  const game = GAMES[record.game];
  if (wasPlayedHere(record.meta)) {
    if (Object.keys(change).some((field) => field !== 'event')) throw new Problem('info.playedHere');
    return withInfo(game, record, change);
  }
  const edited = withInfo(game, record, change);
  return { ...edited, meta: { ...edited.meta, firstInfo: firstInfoOf(record) } };
}

/** The same game gets the same id on every computer. */
export function idByContent(record: GameRecord): string {
  return makeRecordId(dateOf(record) ?? UNDATED, BigInt(`0x${fingerprintOf(record)}`));
}

/** A record whose id can be part of a path. */
export function withSafeId(record: GameRecord): GameRecord {
  return v.is(recordIdSchema, record.meta.id)
    ? record
    : { ...record, meta: { ...record.meta, id: idByContent(record) } };
}

/** The record as an import stores it. One that Linework wrote keeps its id and date. */
export function asImported(record: GameRecord): GameRecord {
  const date = dateOf(record);
  const id = date ? withSafeId(record).meta.id : idByContent(record);
  const text = isCalendarDate(record.meta.date) ? record.meta.date : (date ?? new Date()).toISOString();
  return { ...record, meta: { ...record.meta, id, date: text, imported: true } };
}
