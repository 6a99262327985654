import * as v from 'valibot';
import { GAME_IDS, type GameId } from '#shared/core/game';
import { recordIdSchema } from '#shared/core/meta';
import { replay, type GameRecord } from '#shared/core/record';
import { rankedSeat, type Placing, type ScoreTable } from '#shared/core/scores';
import { GAMES } from '#shared/games';
import { defaultSettings, settingsSchema, type Settings } from '#shared/settings';
import type { Phrase } from '#shared/text/phrase';
import { Archive } from './archive';
import { Autosave } from './autosave';
import type { DataFolder } from './data-folder';
import { JsonFile } from './json-file';
import { ScoreBook } from './score-book';

export interface KeptGame {
  result: Phrase;
  subject: Phrase[];
  placing: Placing;
}

function forEachGame<Part>(create: (game: GameId) => Part): Record<GameId, Part> {
  return Object.fromEntries(GAME_IDS.map((game) => [game, create(game)])) as Record<GameId, Part>;
}

/** Everything that a player has stored, and the order in which it is safe to change it. */
export class Store {
  settings: Settings;
  readonly autosaves: Record<GameId, Autosave>;
  readonly scores: Record<GameId, ScoreBook>;
  readonly archive: Archive;
  private readonly settingsFile: JsonFile<typeof settingsSchema>;
  private readonly keeping = new Set<Promise<unknown>>();

  constructor(readonly folder: DataFolder) {
    this.settingsFile = new JsonFile(folder, 'settings.json', settingsSchema);
    this.settings = this.settingsFile.read() ?? defaultSettings();
    this.archive = new Archive(folder);
    this.autosaves = forEachGame((game) => new Autosave(folder, game));
    this.scores = forEachGame((game) => new ScoreBook(folder, this.archive, game));
  }

  async saveSettings(settings: Settings): Promise<void> {
    this.settings = settings;
    await this.settingsFile.write(settings);
  }

  tables(): Record<GameId, ScoreTable[]> {
    return forEachGame((game) => this.scores[game].tables);
  }

  /** The games to continue. One that a crash left half kept is kept now instead. */
  async unfinished(): Promise<GameRecord[]> {
    const records: GameRecord[] = [];
    for (const game of GAME_IDS) {
      const record = this.autosaves[game].read()?.record;
      if (!record) continue;
      const kept = v.is(recordIdSchema, record.meta.id) ? this.archive.read(game, record.meta.id) : null;
      if (kept) await this.keep(kept.record);
      else records.push(record);
    }
    return records;
  }

  keep(record: GameRecord): Promise<KeptGame> {
    const kept = this.keepInOrder(record).finally(() => this.keeping.delete(kept));
    this.keeping.add(kept);
    return kept;
  }

  /** The record is renamed too, since the tables can be rebuilt from it. */
  async rename(game: GameId, id: string, name: string): Promise<void> {
    const record = this.archive.read(game, id)?.record;
    if (record) {
      const players = (record.meta.players ??= []);
      const seat = rankedSeat(record.meta);
      players[seat] = { ...players[seat], name };
      await this.archive.write(record);
    }
    await this.scores[game].rename(id, name);
  }

  async settle(): Promise<void> {
    await Promise.allSettled(this.keeping);
    await this.folder.settle();
  }

  /** The record goes first and the autosave last, so that a crash at any point loses nothing. */
  private async keepInOrder(record: GameRecord): Promise<KeptGame> {
    const game = GAMES[record.game];
    const state = replay(game, record);
    const isOnDisk = await this.archive.write(record);
    const placing = await this.scores[game.id].enter({ record, state });
    if (isOnDisk && this.autosaves[game.id].holds(record)) await this.autosaves[game.id].discard();
    return {
      result: game.describeResult(state, record.meta),
      subject: game.describeSubject(game.subject(record.rules, record.meta)),
      placing,
    };
  }
}
