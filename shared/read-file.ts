// Reads games from a file's bytes. It loads the encoding detector, so start-up code imports it lazily.
import { createCodecs } from './codecs';
import { Problem } from './core/problem';
import type { GameRecord } from './core/record';
import { formatOf, isText, readGames } from './files';
import type { GameReader } from './game-module';

/** Finds every game, in the format that the file's extension gives. Without `encoding`, it is detected. */
export function readGamesFile(fileName: string, bytes: Uint8Array, encoding?: string): GameReader[] {
  const format = formatOf(fileName);
  const codecs = createCodecs(encoding);
  if (isText(format)) return readGames(format, codecs.decoderFor(bytes, format.declaredEncoding)(bytes));
  if (bytes.length === 0) throw new Problem('error.emptyFile');
  return format.readBytes(bytes, codecs);
}

export function readGameFile(fileName: string, bytes: Uint8Array, encoding?: string): GameRecord {
  return readGamesFile(fileName, bytes, encoding)[0]();
}
