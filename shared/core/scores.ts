import * as v from 'valibot';
import { phrase, type Phrase } from '../text/phrase';
import { formatDuration } from '../text/duration';
import { isDuration, isLowerBetter, sameLeaderboard, UNITS, type LeaderboardKey, type Unit } from './game';
import { byDate, countedGames, type Entry } from './summary';

export const TABLE_LENGTH = 10;

const entrySchema = v.object({
  record: v.string(),
  name: v.string(),
  date: v.string(),
  value: v.number(),
  unit: v.picklist(UNITS),
});
export type ScoreEntry = v.InferOutput<typeof entrySchema>;

const tallySchema = v.record(v.string(), v.number());

export const tableSchema = v.object({
  subject: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  entries: v.array(entrySchema),
  tally: tallySchema,
  /** Each person's wins, draws and losses. */
  players: v.optional(v.array(v.object({ name: v.string(), tally: tallySchema }))),
  /** The game that was played last. */
  latest: v.optional(v.string()),
});
export type ScoreTable = v.InferOutput<typeof tableSchema>;

/** A finished game's rank, from 1, or the reason why it has none. */
export const placingSchema = v.union([
  v.number(),
  v.picklist(['tallied', 'outside', 'noResult', 'assisted', 'seeded', 'imported', 'unsaved', 'later']),
]);
export type Placing = v.InferOutput<typeof placingSchema>;

export function findTable(tables: readonly ScoreTable[], subject: LeaderboardKey): ScoreTable | undefined {
  return tables.find((table) => sameLeaderboard(table.subject, subject));
}

export function describeValue({ value, unit }: { value: number; unit: Unit }): Phrase {
  return isDuration(unit)
    ? phrase('unit.ms', { value: formatDuration(value, 3) })
    : phrase(`unit.${unit}`, { value });
}

/** On a tie the earlier game keeps its place. */
function byResult(first: ScoreEntry, second: ScoreEntry): number {
  const lead = isLowerBetter(first.unit) ? first.value - second.value : second.value - first.value;
  return lead || first.date.localeCompare(second.date);
}

/** The tables that the stored games of one kind give. */
export function tablesOf(games: readonly Entry[]): ScoreTable[] {
  const tables: ScoreTable[] = [];
  for (const { key, name, date, subject, result, tally, personal = [] } of countedGames(games).sort(byDate)) {
    if (!result && !tally) continue;
    let table = findTable(tables, subject);
    if (!table) tables.push((table = { subject, entries: [], tally: {} }));
    table.latest = key;
    if (tally) table.tally[tally] = (table.tally[tally] ?? 0) + 1;
    for (const person of personal) {
      let player = table.players?.find((other) => other.name === person.name);
      if (!player) (table.players ??= []).push((player = { name: person.name, tally: {} }));
      player.tally[person.outcome] = (player.tally[person.outcome] ?? 0) + 1;
    }
    if (result) table.entries.push({ record: key, name, date, ...result });
  }
  return tables.map((table) => ({ ...table, entries: table.entries.sort(byResult).slice(0, TABLE_LENGTH) }));
}

/** Without tables, which is while the games are still being read, a rank is not known yet. */
export function placingOf(game: Entry, tables: readonly ScoreTable[] | null): Placing {
  const { key, subject, marking, result, tally, isUnsaved } = game;
  if (isUnsaved) return 'unsaved';
  if (marking) return marking === 'imported' || marking === 'seeded' ? marking : 'assisted';
  if (!result) return tally ? 'tallied' : 'noResult';
  if (!tables) return 'later';
  return (
    (findTable(tables, subject)?.entries ?? []).findIndex(({ record }) => record === key) + 1 || 'outside'
  );
}

export function describePlacing(placing: Exclude<Placing, 'tallied'>): Phrase {
  return typeof placing === 'number'
    ? phrase('placing.rank', { rank: placing })
    : phrase(`placing.${placing}`);
}

/** Such as "Wins 2 · Losses 1", which the caller joins. */
export function describeTally(tally: ScoreTable['tally'], outcomes: readonly string[]): Phrase[] {
  return outcomes.map((outcome) =>
    phrase('scores.count', { outcome: phrase('scores.outcome', { outcome }), count: tally[outcome] ?? 0 }),
  );
}

/** The outcomes that a person's tally can count, where the table's own are these. */
export function personalOutcomesOf(outcomes: readonly string[]): string[] {
  return ['won', ...outcomes.filter((outcome) => outcome === 'draw'), 'lost'];
}
