import { readFumen } from './blocks/formats/fumen-reader';
import { holdsFumen } from './blocks/formats/fumen-text';
import { writeFumen } from './blocks/formats/fumen-writer';
import type { GameId } from './core/game';
import { parseJson } from './core/parse';
import { Problem } from './core/problem';
import { readRecord, writeRecord, type GameRecord } from './core/record';
import { GAMES } from './games';
import { readMoveList, writeMoveList } from './gomoku/formats/move-list';
import { isPsq, readPsq, writePsq } from './gomoku/formats/psq';
import { readSgf } from './gomoku/formats/sgf-reader';
import { GAME_START } from './gomoku/formats/sgf-syntax';
import { writeSgf } from './gomoku/formats/sgf-writer';
import { decodeText } from './text/decode';
import { phrase } from './text/phrase';

interface FileFormat {
  /** The one game that it can hold, if not any. */
  game?: GameId;
  read(text: string): Iterable<GameRecord>;
  write(record: GameRecord): string;
}

const linework: FileFormat = {
  read: (text) => [readRecord(parseJson(text), GAMES)],
  write: (record) => writeRecord(record),
};
const fumen: FileFormat = { game: 'blocks', read: (text) => [readFumen(text)], write: writeFumen };
const psq: FileFormat = { game: 'gomoku', read: (text) => [readPsq(text)], write: writePsq };
const sgf: FileFormat = { game: 'gomoku', read: readSgf, write: writeSgf };
const moveList: FileFormat = { game: 'gomoku', read: (text) => [readMoveList(text)], write: writeMoveList };

function sniff(text: string): FileFormat {
  if (text.trimStart().startsWith('{')) return linework;
  if (isPsq(text)) return psq;
  return GAME_START.test(text) ? sgf : holdsFumen(text) ? fumen : moveList;
}

const plainText: FileFormat = {
  read: (text) => sniff(text).read(text),
  write: (record) => write(record.game === 'blocks' ? fumen : moveList, record),
};

const FORMATS = new Map<string, FileFormat>([
  ['linework', linework],
  ['sgf', sgf],
  ['psq', psq],
  ['fumen', fumen],
  ['txt', plainText],
]);

function read(format: FileFormat, text: string): Iterable<GameRecord> {
  if (text.trim() === '') throw new Problem('error.emptyFile');
  return format.read(text);
}

function write(format: FileFormat, record: GameRecord): string {
  if (!format.game) return format.write(record);
  if (record.game !== format.game)
    throw new Problem('error.formatGame', {
      format: phrase(`${format.game}.title`),
      game: phrase(`${record.game}.title`),
    });
  return `${format.write(record)}\n`;
}

/** Reads a game from text with no file name, as it is pasted. */
export function readGameText(text: string): GameRecord {
  const [first] = read(plainText, text);
  return first;
}

/** The extensions under which a game can be saved. */
export function extensionsFor(game: GameId): string[] {
  const own = EXTENSIONS.filter((extension) => FORMATS.get(extension)?.game === game);
  return ['linework', ...own, ...(own.length > 0 ? ['txt'] : [])];
}

export const EXTENSIONS: readonly string[] = [...FORMATS.keys()];

function formatOf(fileName: string): FileFormat {
  const extension = /\.([^./\\]+)$/.exec(fileName)?.[1].toLowerCase() ?? '';
  const format = FORMATS.get(extension === 'json' ? 'linework' : extension);
  if (!format)
    throw new Problem('error.unknownExtension', { known: EXTENSIONS.map((known) => `.${known}`).join(', ') });
  return format;
}

/** Reads every game in the format that the file's name gives. Only SGF holds more than one. */
export function readGamesFile(fileName: string, bytes: Uint8Array): Iterable<GameRecord> {
  return read(formatOf(fileName), decodeText(bytes));
}

export function readGameFile(fileName: string, bytes: Uint8Array): GameRecord {
  const [first] = readGamesFile(fileName, bytes);
  return first;
}

export function writeGameFile(fileName: string, record: GameRecord): string {
  return write(formatOf(fileName), record);
}
