import { Problem } from '../../core/problem';
import type { GomokuRecord } from './common';
import { readSgf } from './sgf-reader';
import { writeSgf } from './sgf-writer';

/** Release 1.0.0 kept an SGF file's event, date and result among the notes. This gives such a game as its file is read now. */
export function rereadOldImport(record: GomokuRecord): GomokuRecord | null {
  const kept = record.notes?.[0]?.sgf ?? {};
  if (!record.meta.imported || !['EV', 'DT', 'RE'].some((name) => name in kept)) return null;
  try {
    return readSgf(writeSgf(record))[0]();
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}
