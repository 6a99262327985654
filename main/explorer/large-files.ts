import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { referenceFormatOf } from '#shared/files';

function firstBytes(path: string, count: number): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(count);
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

/** Whether a file is too large to open as one game, and can be a reference. What is wrong with a file is told when it is opened. */
export async function opensAsReference(path: string): Promise<boolean> {
  const format = referenceFormatOf(path);
  try {
    if (!format || statSync(path).size <= format.largeBytes) return false;
    if (format.manyGames === undefined) return true;
    const { readGamesFile } = await import('#shared/read-file');
    return readGamesFile(path, firstBytes(path, format.largeBytes)).length >= format.manyGames;
  } catch {
    return false;
  }
}
