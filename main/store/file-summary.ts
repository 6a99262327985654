// What the catalogue knows of one file.
import { replay, type GameRecord } from '#shared/core/record';
import { summarise, type Entry, type ReviewDigest } from '#shared/core/summary';
import { GAMES, MODULES } from '#shared/games';
import { replayWithFeats } from '#shared/library/milestones';
import { reviewSchema } from '#shared/review/review';
import { digestOf } from '#shared/review/summary';
import type { DataFolder } from './data-folder';
import { contentOf, otherFingerprintOf, fingerprintOf } from './identity';
import { parseJsonFile } from './json-file';
import { keyOf, readBinPath, sectionOf } from './layout';
import { parseRecord } from './record-text';

export interface StoredGame extends Entry {
  path: string;
  content: string;
  fingerprint: string;
  otherFingerprint?: string | undefined;
  /** What the game's explorer needs of it. */
  line?: unknown;
}

export interface FileSummary {
  /** It changes whenever the file does. */
  stamp: string;
  game?: StoredGame;
  review?: ReviewDigest;
}

export function summariseGame(path: string, record: GameRecord): StoredGame {
  const game = GAMES[record.game];
  const section = sectionOf(path);
  // Feats make a replay slower, which the start and a large import need not pay for.
  const { state, feats } =
    section === 'autosave' || record.meta.imported
      ? { state: replay(game, record), feats: undefined }
      : replayWithFeats(record);
  const summary = summarise(game, record, state);
  const line = MODULES[record.game].explorer?.lineOf(record, state);
  const content = contentOf(record);
  return {
    ...summary,
    ...(feats && { feats }),
    path,
    key: keyOf(path, record.game),
    content,
    fingerprint: fingerprintOf(record, content),
    otherFingerprint: otherFingerprintOf(record),
    ...(line !== undefined && { line }),
    ...(section === 'autosave' && !summary.isOver && { canContinue: true }),
    ...(section === 'bin' && { deletedAt: readBinPath(path)?.deletedAt }),
  };
}

/** Null for a missing or unreadable file. `how` says what becomes of an unreadable one. */
export function summariseFile(folder: DataFolder, path: string, how: 'read' | 'peek'): FileSummary | null {
  // The stamp is taken first, so that a change during the reading is seen as another.
  const stamp = folder.stampOf(path);
  return folder[how](path, (text): FileSummary => {
    if (sectionOf(path) === 'reviews')
      return { stamp: stamp ?? '', review: digestOf(parseJsonFile('review', reviewSchema, text)) };
    const game = summariseGame(path, parseRecord(text));
    return stamp ? { stamp, game } : { stamp: '', game: { ...game, isUnsaved: true } };
  });
}
