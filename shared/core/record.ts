import * as v from 'valibot';
import type { Game, GameId, GameTypes, Setup } from './game';
import { metaSchema, notesSchema, type Meta, type Notes } from './meta';
import { integer, parse } from './parse';
import { atMove, Problem } from './problem';
import { FILE_VERSIONS, readVersioned } from './versions';

export interface GameRecord<T extends GameTypes = GameTypes> extends Setup<T> {
  format: 'linework';
  version: typeof FILE_VERSIONS.record.current;
  game: GameId;
  meta: Meta;
  moves: T['move'][];
  notes?: Notes;
}

export const seedSchema = integer(0, Number.MAX_SAFE_INTEGER);

const envelope = v.object({
  version: v.literal(FILE_VERSIONS.record.current),
  rules: v.optional(v.unknown(), {}),
  seed: v.optional(seedSchema, 0),
  start: v.nullish(v.unknown()),
  meta: v.optional(metaSchema, {}),
  moves: v.optional(v.array(v.unknown()), []),
  notes: v.optional(notesSchema),
});

export function newRecord<T extends GameTypes>(
  game: Game<T>,
  setup: Setup<T>,
  meta: Meta = {},
): GameRecord<T> {
  const { rules, seed, start } = setup;
  return {
    format: 'linework',
    version: FILE_VERSIONS.record.current,
    game: game.id,
    rules,
    seed,
    ...(start && { start }),
    meta,
    moves: [],
  };
}

/** Migrates and validates a record, and fills in its defaults. Only `replay` finds an illegal move. */
export function readRecord(raw: unknown, games: Record<GameId, Game>): GameRecord {
  if (!v.is(v.object({ format: v.literal('linework') }), raw)) throw new Problem('error.notARecord');
  const { game, rules, seed, start, meta, moves, notes } = readVersioned(
    FILE_VERSIONS.record,
    raw,
    (data) => {
      const { game: id } = parse(v.object({ game: v.picklist(Object.keys(games)) }), data, '');
      return { ...parse(envelope, data, ''), game: games[id] };
    },
  );
  const setup = {
    rules: readVersioned(game.rulesVersions ?? { current: 1 }, rules, (data) => game.readRules(data)),
    seed,
    start: start == null ? undefined : game.readStart(start),
  };
  const readMove = (move: unknown, index: number): unknown => {
    try {
      return game.readMove(move);
    } catch (error) {
      throw atMove(index, move, error);
    }
  };
  return { ...newRecord(game, setup, meta), moves: moves.map(readMove), ...(notes && { notes }) };
}

/** One field a line, so that a person can read the file. The moves may be given as ready-made JSON. */
export function writeRecord(record: GameRecord, movesJson: string = JSON.stringify(record.moves)): string {
  const fields = Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${name === 'moves' ? movesJson : JSON.stringify(value)}`);
  return `{\n${fields.join(',\n')}\n}\n`;
}

/** Plays the moves from `from` up to `to`, and names the first illegal one. */
export function playMoves<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  moves: readonly T['move'][],
  from = 0,
  to: number = moves.length,
  events: T['event'][] | null = null,
): void {
  let index = from;
  try {
    for (; index < to; index++) game.play(state, moves[index], events);
  } catch (error) {
    throw atMove(index, moves[index], error);
  }
}

export function replay<T extends GameTypes>(game: Game<T>, record: GameRecord<T>): T['state'] {
  const state = game.begin(record);
  playMoves(game, state, record.moves);
  return state;
}
