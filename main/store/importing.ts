import type { GameRecord } from '#shared/core/record';
import type { GameSet } from './copies';
import type { DataFolder } from './data-folder';
import type { StoredGame } from './file-summary';
import { asImported, contentOf, fingerprintOf, withSafeId } from './identity';
import { parseRecord } from './record-text';

export function findIn(games: GameSet<StoredGame>, record: GameRecord): StoredGame | undefined {
  const content = contentOf(record);
  return games.find({ id: record.meta.id ?? '', content, fingerprint: fingerprintOf(record, content) });
}

export function byOtherFingerprint<Game extends StoredGame>(games: readonly Game[]): Map<string, Game> {
  return new Map(games.flatMap((game) => (game.otherFingerprint ? [[game.otherFingerprint, game]] : [])));
}

/** What an import stores. An ended game that is in the bin comes back as it was, and so with its score. */
export function recordToImport(folder: DataFolder, bin: GameSet<StoredGame>, record: GameRecord): GameRecord {
  const deleted = findIn(bin, record);
  const own = deleted?.isOver && folder.peek(deleted.path, parseRecord);
  return own ? withSafeId(own) : asImported(record);
}
