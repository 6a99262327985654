import type { InfoChange } from '#shared/core/game-info';
import { refuseLargeFile, refuseLargeJson } from '#shared/core/limits';
import type { Meta } from '#shared/core/meta';
import { Problem } from '#shared/core/problem';
import { writeRecord, type GameRecord } from '#shared/core/record';
import { withPlayerName, type Entry } from '#shared/core/summary';
import { reviewSchema } from '#shared/review/review';
import type { Catalogue } from './catalogue';
import { GameSet, pathsOf, type DistinctGame } from './copies';
import type { DataFolder } from './data-folder';
import { summariseGame, type StoredGame } from './file-summary';
import { withEditedInfo } from './identity';
import { byOtherFingerprint, recordToImport } from './importing';
import { JsonFile } from './json-file';
import { gamePath, keyOf, newPath, reviewPath, type GameKey, type Section } from './layout';
import { parseLegalRecord, parseRecord } from './record-text';

/** An imported game may exceed the limits once it is JSON, and could then not be read back. */
export function writeReadable(record: GameRecord): string {
  const text = writeRecord(record);
  refuseLargeFile(Buffer.byteLength(text));
  refuseLargeJson(text);
  return text;
}

/** The stored games, each once, and their reviews. */
export class Library {
  /** The file of each study that was saved in this run, by its id. */
  private readonly studies = new Map<string | undefined, string>();

  constructor(
    private readonly folder: DataFolder,
    private readonly catalogue: Catalogue,
  ) {}

  /** Newest first. It is the same array for as long as nothing has changed. */
  gamesIn(section: Section): readonly DistinctGame[] {
    return this.catalogue.list(section).games;
  }

  /** The game among those of `games/` that is the same as another. */
  findCopy(game: StoredGame): DistinctGame | undefined {
    return new GameSet(this.catalogue.list('games').withContent(game.content)).find(game);
  }

  get unfinished(): DistinctGame[] {
    return this.gamesIn('autosave').filter(({ canContinue }) => canContinue);
  }

  /** The unfinished games, and then the others. */
  get entries(): DistinctGame[] {
    return this.unfinished.concat(this.gamesIn('games'));
  }

  withReview(entry: Entry): Entry {
    const review = this.catalogue.get(reviewPath(entry))?.review;
    return review ? { ...entry, review } : entry;
  }

  /** A standard key gives its path, so such a game is found even before the catalogue is complete. */
  find(wanted: GameKey): DistinctGame | undefined {
    const isWanted = ({ game, key }: GameKey): boolean => game === wanted.game && key === wanted.key;
    const path = gamePath(wanted);
    if (path && !this.catalogue.get(path)) this.catalogue.markStale(path);
    const games = this.gamesIn('games');
    return (
      games.find(isWanted) ??
      this.unfinished.find(isWanted) ??
      games.find(({ copies }) => path && copies?.includes(path))
    );
  }

  get(key: GameKey): DistinctGame {
    const game = this.find(key);
    if (!game) throw new Problem('library.error.gone');
    return game;
  }

  read(key: GameKey): GameRecord | null {
    const game = this.find(key);
    return game ? this.folder.read(game.path, parseLegalRecord) : null;
  }

  /** The text of a game, which may be in the bin. */
  peek(wanted: GameKey): string | null {
    const found =
      this.find(wanted) ??
      this.gamesIn('bin').find(({ game, key }) => game === wanted.game && key === wanted.key);
    return found ? this.folder.peek(found.path, (text) => text) : null;
  }

  /** Resolves once the first attempt to write it is over. */
  async add(record: GameRecord, replaces: readonly string[] = []): Promise<DistinctGame> {
    const path = newPath(this.folder, 'games', record);
    const game = summariseGame(path, record);
    // A file that is there already holds the same game, and may have a star or another name.
    if (!this.folder.has(path) || replaces.length > 0)
      await this.folder.write(path, writeReadable(record), replaces);
    return this.find(game) ?? game;
  }

  /** Every version of a study has a file and a key of its own, so a review of an older one never shows. */
  async keepStudy(record: GameRecord, replaces: string | undefined): Promise<void> {
    const { game, meta } = record;
    const path = this.studies.get(meta.id);
    const key = path ? keyOf(path, game) : replaces;
    const found = key === undefined ? undefined : this.find({ game, key });
    const last = found?.marking === 'study' ? found : undefined;
    const study = { ...record, meta: { ...meta, study: true, starred: last?.starred } };
    const next = newPath(this.folder, 'games', study);
    if (next === last?.path) {
      // Only its info can have changed, and a review still holds.
      await this.folder.write(next, writeReadable(study));
      return;
    }
    const added = this.add(study, last ? [...pathsOf(last), reviewPath(last)] : []);
    if (this.folder.has(next)) this.studies.set(meta.id, next);
    await added;
  }

  /** Returns the game's key. A game that is stored already is left as it is. */
  async import(record: GameRecord): Promise<string> {
    const summary = summariseGame('', record);
    const known =
      this.findCopy(summary) ?? byOtherFingerprint(this.gamesIn('games')).get(summary.fingerprint);
    const game =
      known ??
      (await this.add(recordToImport(this.folder, new GameSet(this.catalogue.games('bin')), record)));
    if (game.isUnsaved) throw new Problem('library.error.unsaved');
    return game.key;
  }

  star(key: GameKey, starred: boolean): Promise<void> {
    return this.changeMeta(key, (meta) => ({ ...meta, starred: starred || undefined }));
  }

  rename(key: GameKey, name: string): Promise<void> {
    return this.changeMeta(key, (meta) => withPlayerName(meta, name));
  }

  /** Changes every copy in its place, so the key stays. A review does not outlast a change of rules. */
  async editInfo(key: GameKey, change: InfoChange): Promise<GameRecord> {
    const game = this.get(key);
    if (game.canContinue) throw new Problem('info.playedHere');
    const copies = pathsOf(game).flatMap((path) => {
      const record = this.folder.read(path, parseRecord);
      return record ? { path, record, edited: withEditedInfo(record, change) } : [];
    });
    if (copies.length === 0) throw new Problem('library.error.gone');
    const [{ record, edited }] = copies;
    const stale = edited.rules.name === record.rules.name ? [] : [reviewPath(game)];
    const writes = copies.map((copy) => this.folder.write(copy.path, writeReadable(copy.edited), stale));
    if ((await Promise.all(writes)).includes(false)) throw new Problem('library.error.unsaved');
    return edited;
  }

  reviewOf(game: GameKey): JsonFile<typeof reviewSchema> {
    return new JsonFile(this.folder, reviewPath(game), 'review', reviewSchema);
  }

  private async changeMeta(key: GameKey, change: (meta: Meta) => Meta): Promise<void> {
    const writes = pathsOf(this.get(key)).flatMap((path) => {
      const record = this.folder.read(path, parseRecord);
      return record ? this.folder.write(path, writeRecord({ ...record, meta: change(record.meta) })) : [];
    });
    await Promise.all(writes);
  }
}
