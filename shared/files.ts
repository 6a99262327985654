import { parseJson } from './core/parse';
import { Problem } from './core/problem';
import { readRecord, writeRecord, type GameRecord } from './core/record';
import { GAMES } from './games';
import { decodeText } from './text/decode';

interface FileFormat {
  read(text: string): GameRecord;
  write(record: GameRecord): string;
}

const FORMATS = new Map<string, FileFormat>([
  [
    'linework',
    { read: (text) => readRecord(parseJson(text), GAMES), write: (record) => writeRecord(record) },
  ],
]);

export const EXTENSIONS: readonly string[] = [...FORMATS.keys()];

function formatOf(fileName: string): FileFormat {
  const extension = /\.([^./\\]+)$/.exec(fileName)?.[1].toLowerCase() ?? '';
  const format = FORMATS.get(extension === 'json' ? 'linework' : extension);
  if (!format)
    throw new Problem('error.unknownExtension', { known: EXTENSIONS.map((known) => `.${known}`).join(', ') });
  return format;
}

/** Reads a game in the format that its file name gives. */
export function readGameFile(fileName: string, bytes: Uint8Array): GameRecord {
  return formatOf(fileName).read(decodeText(bytes));
}
