import { readFumen } from './blocks/formats/fumen-reader';
import { writeFumen } from './blocks/formats/fumen-writer';
import type { GameId, GameTypes } from './core/game';
import { parseJson } from './core/parse';
import { Problem } from './core/problem';
import { readRecord, writeRecord, type GameRecord } from './core/record';
import { GAMES } from './games';
import { decodeText } from './text/decode';
import { phrase } from './text/phrase';

interface FileFormat {
  read(text: string): GameRecord;
  write(record: GameRecord): string;
}

/** A writer for a format that holds one game alone. */
function only<T extends GameTypes>(
  game: GameId,
  write: (record: GameRecord<T>) => string,
): FileFormat['write'] {
  return (record) => {
    if (record.game !== game)
      throw new Problem('error.formatGame', {
        format: phrase(`${game}.title`),
        game: phrase(`${record.game}.title`),
      });
    return `${write(record as GameRecord<T>)}\n`;
  };
}

const linework: FileFormat = {
  read: (text) => readRecord(parseJson(text), GAMES),
  write: (record) => writeRecord(record),
};
const fumen: FileFormat = { read: readFumen, write: only('blocks', writeFumen) };

const FORMATS = new Map<string, FileFormat>([
  ['linework', linework],
  ['fumen', fumen],
  ['txt', { ...fumen, read: readGameText }],
]);

/** Reads a game from text with no file name, as it is pasted. */
export function readGameText(text: string): GameRecord {
  if (text.trim() === '') throw new Problem('error.emptyFile');
  return (text.trimStart().startsWith('{') ? linework : fumen).read(text);
}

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

export function writeGameFile(fileName: string, record: GameRecord): string {
  return formatOf(fileName).write(record);
}
