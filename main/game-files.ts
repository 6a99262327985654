import { readFileSync, statSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import { Problem } from '#shared/core/problem';
import { replay, type GameRecord } from '#shared/core/record';
import { MAX_FILE_MEGABYTES, readGamesFile, writeGameFile } from '#shared/files';
import { GAMES } from '#shared/games';
import { explainFileError } from './file-errors';

export function readBytes(path: string): Uint8Array {
  try {
    if (statSync(path).size > MAX_FILE_MEGABYTES * 2 ** 20)
      throw new Problem('error.file.tooLarge', { max: MAX_FILE_MEGABYTES });
    return readFileSync(path);
  } catch (error) {
    throw new Problem(explainFileError(error));
  }
}

/** Reads the games of a file from anywhere and checks every move. A fault is told with the file's name. */
export function* openGamesFile(path: string): Generator<GameRecord> {
  try {
    for (const record of readGamesFile(path, readBytes(path))) {
      replay(GAMES[record.game], record);
      yield record;
    }
  } catch (error) {
    throw new Problem('error.inFile', { file: path, cause: explainFileError(error) });
  }
}

export function openGameFile(path: string): GameRecord {
  const [first] = openGamesFile(path);
  return first;
}

export function saveGameFile(path: string, record: GameRecord): void {
  try {
    writeFileSync(path, writeGameFile(path, record));
  } catch (error) {
    throw new Problem('error.outFile', { file: path, cause: explainFileError(error) });
  }
}
