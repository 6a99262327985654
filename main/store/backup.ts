// Backs the store up, and merges a backup into it. No path in a backup is ever written to: a file's content says where it belongs.
import * as v from 'valibot';
import { GAME_IDS } from '#shared/core/game';
import { recordIdSchema } from '#shared/core/meta';
import { explain, quote } from '#shared/core/problem';
import type { GameRecord } from '#shared/core/record';
import { reviewSchema } from '#shared/review/review';
import { mergeSettings, settingsSchema } from '#shared/settings';
import { phrase, type Phrase } from '#shared/text/phrase';
import { mergeProgress, noProgress, progressSchema } from '#shared/training/progress';
import { inFile, outFile } from '../files';
import { replayText } from './archive';
import { readBackupFile, writeBackupFile, type BackupEntry } from './backup-file';
import { readVersioned } from './json-file';
import { idByContent, type GameKey } from './library';
import type { Store } from './store';

/** Syncing files one by one would take minutes for a large library. */
const WRITES_AT_ONCE = 32;

/** Returns how many games it holds. Games come before their reviews. Scores follow from the games. */
export async function backUp({ folder }: Store, path: string): Promise<number> {
  const games = ['games', 'autosave'].flatMap((top) => folder.list(top, '.linework'));
  const rest = [...folder.list('reviews', '.json'), 'training.json', 'settings.json'];
  function* entries(): Generator<BackupEntry> {
    for (const file of [...games, ...rest])
      if (folder.has(file)) yield { path: file, text: folder.textOf(file) };
  }
  try {
    await writeBackupFile(path, entries());
  } catch (error) {
    throw outFile(path, error);
  }
  return games.length;
}

/** Whether `whole` is that game, or that game played on. Its last move may be a tick that a later move replaced. */
function contains(whole: GameRecord | null | undefined, part: GameRecord, isUnfinished: boolean): boolean {
  const compared = isUnfinished ? Math.max(0, part.moves.length - 1) : Infinity;
  const essence = ({ rules, seed, start, moves, notes }: GameRecord): string =>
    JSON.stringify([rules, seed, start, moves.slice(0, compared), isUnfinished || notes]);
  return whole != null && essence(whole) === essence(part);
}

export interface Restored {
  added: number;
  known: number;
  problems: Phrase[];
}

class Restoration {
  readonly result: Restored = { added: 0, known: 0, problems: [] };
  /** Where each game of the backup is here, by the file that its review has there. */
  private readonly reviewed = new Map<string, GameKey>();
  private readonly skipped: { file: string; cause: Phrase }[] = [];
  private readonly writes: Promise<unknown>[] = [];

  constructor(private readonly store: Store) {}

  async take({ path, text }: BackupEntry): Promise<void> {
    const { store, writes } = this;
    try {
      if (/^(games|autosave)\//.test(path))
        this.takeGame(replayText(text).record, path.startsWith('autosave/'));
      else if (path === 'settings.json')
        writes.push(store.saveSettings(mergeSettings(store.settings, readVersioned(settingsSchema, text))));
      else if (path === 'training.json') {
        const merged = mergeProgress(
          store.progress.read() ?? noProgress(),
          readVersioned(progressSchema, text),
        );
        writes.push(store.progress.write(merged));
      } else this.takeReview(path, text);
    } catch (error) {
      this.skipped.push({ file: quote(path), cause: explain(error) });
    }
    if (writes.length >= WRITES_AT_ONCE) await this.settle();
  }

  async finish(): Promise<Restored> {
    await this.settle();
    const { result, skipped } = this;
    if (result.added > 0) for (const game of GAME_IDS) await this.store.rebuildScores(game);
    if (skipped.length > 0)
      result.problems.push(phrase('data.skipped', { count: skipped.length, ...skipped[0] }));
    return result;
  }

  private async settle(): Promise<void> {
    await Promise.all(this.writes.splice(0));
  }

  /** An unfinished game goes into the library, so that it cannot displace the one being played here. */
  private takeGame(record: GameRecord, isUnfinished: boolean): void {
    const { archive, autosaves } = this.store;
    const { game, meta } = record;
    const ownId = v.is(recordIdSchema, meta.id) ? meta.id : idByContent(record);
    const playing = isUnfinished || autosaves[game].holds(record) ? autosaves[game].peek() : null;
    const isPlaying = playing?.meta.id === ownId;
    const namesake = isPlaying ? playing : archive.read(game, ownId)?.record;
    const isSame = contains(namesake, record, isUnfinished);
    const key = !isSame && (isPlaying || archive.has(game, ownId)) ? idByContent(record) : ownId;
    const isKnown = isSame || archive.has(game, key);
    if (!isKnown) this.writes.push(archive.write({ ...record, meta: { ...meta, id: key } }));
    this.result[isKnown ? 'known' : 'added']++;
    this.reviewed.set(`reviews/${game}/${ownId}.json`, { game, key });
  }

  private takeReview(path: string, text: string): void {
    const game = this.reviewed.get(path);
    const file = game && this.store.library.reviewOf(game);
    if (file && !file.read()) this.writes.push(file.write(readVersioned(reviewSchema, text)));
  }
}

/** What can be read of a damaged backup is restored, and the damage is among the problems. */
export async function restore(store: Store, path: string): Promise<Restored> {
  const restoration = new Restoration(store);
  try {
    for await (const entry of readBackupFile(path)) await restoration.take(entry);
  } catch (error) {
    restoration.result.problems.push(inFile(path, error).phrase);
  }
  return restoration.finish();
}
