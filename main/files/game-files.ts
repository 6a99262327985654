import { basename } from 'node:path';
import { setImmediate as nextTask } from 'node:timers/promises';
import { explain, Problem } from '#shared/core/problem';
import { replay, type GameRecord } from '#shared/core/record';
import { writeGameFile } from '#shared/files';
import type { GameReader } from '#shared/game-module';
import { GAMES } from '#shared/games';
import type { GameFile, GameOfFile } from '#shared/ipc';
import { phrase, type Phrase } from '#shared/text/phrase';
import { readBytes, readProblem, saveFile } from './file-io';

const MOST_TRIED = 5;
const MAX_ROUNDS = 30;

function checked(read: GameReader): GameRecord {
  const record = read();
  replay(GAMES[record.game], record);
  return record;
}

function leftOut(path: string, error: unknown): Phrase {
  return phrase('library.error.inGame', {
    file: basename(path),
    number: 1,
    names: '',
    cause: explain(error),
  });
}

export function loadGameFile(path: string): GameFile {
  try {
    return { name: path, bytes: readBytes(path) };
  } catch (error) {
    throw readProblem(path, error);
  }
}

/** Reads a file's game of this number, from 1, and checks every move. Errors name the file. */
export async function gameIn(
  { name, bytes }: GameFile,
  { encoding, number = 1 }: { encoding?: string | undefined; number?: number | undefined },
): Promise<GameOfFile> {
  const { readGamesFile } = await import('#shared/read-file');
  try {
    const readers = readGamesFile(name, bytes, encoding);
    const count = readers.length;
    if (number < 1 || number > count) throw new Problem('error.noSuchGame', { number, count });
    return { record: checked(readers[number - 1]), number, count };
  } catch (error) {
    throw readProblem(name, error);
  }
}

/**
 * The first game of a file that can be read, among its first few. One round that is refused must not keep a player
 * from the others, so the first one's problem is returned with it.
 */
export async function firstGameIn(
  { name, bytes }: GameFile,
  encoding?: string,
): Promise<GameOfFile & { problem: Phrase | undefined }> {
  const { readGamesFile } = await import('#shared/read-file');
  const errors: unknown[] = [];
  try {
    const readers = readGamesFile(name, bytes, encoding);
    for (const [index, read] of readers.slice(0, MOST_TRIED).entries())
      try {
        const problem = errors.length > 0 ? leftOut(name, errors[0]) : undefined;
        return { record: checked(read), number: index + 1, count: readers.length, problem };
      } catch (error) {
        errors.push(error);
      }
  } catch (error) {
    errors.push(error);
  }
  throw readProblem(name, errors[0]);
}

/** Each round has to be replayed, so other work gets a turn between them. */
export async function roundResultsIn({ name, bytes }: GameFile): Promise<(Phrase | null)[]> {
  const { readGamesFile } = await import('#shared/read-file');
  const results: (Phrase | null)[] = [];
  for (const read of readGamesFile(name, bytes).slice(0, MAX_ROUNDS)) {
    await nextTask();
    try {
      const record = read();
      const game = GAMES[record.game];
      const state = replay(game, record);
      results.push(game.isOver(state) ? game.describeResult(state, record.meta) : null);
    } catch {
      // The round says what is wrong with it when it is chosen.
      results.push(null);
    }
  }
  return results;
}

export async function saveGameFile(path: string, record: GameRecord): Promise<void> {
  const { createCodecs } = await import('#shared/codecs');
  saveFile(path, () => writeGameFile(path, record, createCodecs().encoderFor));
}
