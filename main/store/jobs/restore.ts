// Merges a backup into the data folder. Its paths are untrusted, so each file's place is derived from its content.
import { sameLeaderboard } from '#shared/core/game';
import { FIRST_PROFILE } from '#shared/core/meta';
import { writeRecord, type GameRecord } from '#shared/core/record';
import { reviewSchema } from '#shared/review/review';
import { digestOf } from '#shared/review/summary';
import type { Phrase } from '#shared/text/phrase';
import { readProblem } from '../../files/file-io';
import { GameSet } from '../copies';
import { continues, Lineages, moveTextOf } from '../earlier-states';
import { summariseGame, type StoredGame } from '../file-summary';
import { withSafeId } from '../identity';
import { parseJsonFile } from '../json-file';
import { gamePath, keyOf, newPath, reviewPath, sectionOf, type GameKey } from '../layout';
import { parseRecord } from '../record-text';
import { readBackupFile, skipped, type BackupEntry } from './backup-file';
import { matchProfiles } from './backup-profiles';
import type { Jobs } from './protocol';
import type { Work } from './work';

class Restorer {
  readonly result = { added: 0, known: 0, problems: [] as Phrase[], others: [] as BackupEntry[] };
  private readonly stored: GameSet<StoredGame>;
  private readonly lineages: Lineages;
  private readonly taken = new Set<string>();
  /** Each restored game's key here, by the path of its review in the backup. */
  private readonly gamesByReview = new Map<string, GameKey>();

  constructor(
    private readonly work: Work,
    private readonly owners: Map<string, string>,
  ) {
    const games = [...work.catalogue.games('games'), ...work.catalogue.games('autosave')];
    // A game that was imported here and played there comes back as played, so that it is ranked.
    this.stored = new GameSet(
      games.toSorted((first, second) => Number(isImport(first)) - Number(isImport(second))),
    );
    this.lineages = new Lineages(work.folder, games);
  }

  async restore(entry: BackupEntry): Promise<void> {
    const section = sectionOf(entry.path);
    try {
      if (section === 'games' || section === 'autosave') await this.restoreGame(section, entry);
      else if (section === 'reviews') this.restoreReview(entry);
      else this.result.others.push(entry);
    } catch (error) {
      this.result.problems.push(skipped(entry.path, error));
    }
  }

  private async restoreGame(section: 'games' | 'autosave', { path, text }: BackupEntry): Promise<void> {
    const record = this.withOwner(withSafeId(parseRecord(text)));
    const original = { game: record.game, key: keyOf(path, record.game) };
    const game = summariseGame(this.placeFor(section, record, original), record);
    const copy = this.stored.find(game);
    const known = copy && (isImport(game) || !isImport(copy)) ? copy : undefined;
    // The rule set may have been corrected since the backup, and its review was made under the old one.
    if (!known || sameLeaderboard(known.subject, game.subject))
      this.gamesByReview.set(reviewPath(original), known ?? game);
    if (known && game.starred && !known.starred && this.taken.has(known.path)) {
      // A star on any copy counts.
      await this.work.finishWrites();
      this.work.write(known.path, writeRecord(record), { game: summariseGame(known.path, record) });
    }
    if (known ?? (await this.hasLaterState(game, record))) {
      // A backup can hold a game twice, as its autosave and as its file.
      if (!known || !this.taken.has(known.path)) this.result.known++;
      return;
    }
    this.work.write(game.path, writeRecord(record), { game }, () => this.result.added++);
    this.taken.add(game.path);
    this.stored.add(game);
    this.lineages.add(game);
  }

  private withOwner(record: GameRecord): GameRecord {
    const owner = this.owners.get(record.meta.profile ?? FIRST_PROFILE);
    return owner
      ? { ...record, meta: { ...record.meta, profile: owner === FIRST_PROFILE ? undefined : owner } }
      : record;
  }

  /** Under its old key, a game keeps its drills and its daily result. */
  private placeFor(section: 'games' | 'autosave', record: GameRecord, original: GameKey): string {
    const { folder } = this.work;
    const oldPath = section === 'games' ? gamePath(original) : undefined;
    return oldPath && !this.taken.has(oldPath) && !folder.has(oldPath)
      ? oldPath
      : newPath(folder, section, record);
  }

  private async hasLaterState(game: StoredGame, record: GameRecord): Promise<boolean> {
    const { lineages } = this;
    if (game.isOver || !lineages.hasRelative(game)) return false;
    await this.work.finishWrites();
    const text = moveTextOf(record);
    return lineages.hasRelative(game, (relative) => continues(lineages.textOf(relative), text));
  }

  private restoreReview({ path, text }: BackupEntry): void {
    const game = this.gamesByReview.get(path);
    if (!game || this.work.folder.has(reviewPath(game))) return;
    const review = digestOf(parseJsonFile('review', reviewSchema, text));
    this.work.write(reviewPath(game), text, { review });
  }
}

function isImport({ marking }: StoredGame): boolean {
  return marking === 'imported';
}

/** Restores the readable part of a damaged backup, and reports the damage. */
export async function restore(
  work: Work,
  { file, profileNames }: Jobs['restore']['request'],
): Promise<Jobs['restore']['result']> {
  const owners = await matchProfiles(work, file, profileNames);
  const restorer = new Restorer(work, owners);
  const { result } = restorer;
  try {
    for await (const entry of readBackupFile(file, (share) => (work.share = share))) {
      if (!(await work.mayGoOn())) break;
      await restorer.restore(entry);
    }
  } catch (error) {
    result.problems.unshift(readProblem(file, error).phrase);
  }
  await work.finishWrites();
  if (work.failure) result.problems.unshift(work.failure);
  return { ...result, owners, wasCancelled: work.signal.aborted };
}
