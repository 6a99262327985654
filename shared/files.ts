// Games to and from files, in our own format and those that the game modules supply. `read-file.ts` reads bytes.
import type { ReferenceFormat } from './core/explorer';
import type { GameId } from './core/game';
import { parseJson } from './core/parse';
import { Problem } from './core/problem';
import { readRecord, writeRecord, type GameRecord } from './core/record';
import type { BinaryFormat, Codecs, FileFormat, GameReader, TextFormat } from './game-module';
import { GAME_IDS, GAMES, MODULES, titleOf } from './games';

export const BACKUP_EXTENSION = 'linework-backup';

const LINEWORK: TextFormat = {
  extension: 'linework',
  // Not certain, because another program's format may be JSON too.
  sniff: (text) => (text.trimStart().startsWith('{') ? 0.95 : 0),
  read: (text) => [() => readRecord(parseJson(text), GAMES)],
  write: (record) => writeRecord(record),
};

function formatsOf(game: GameId): readonly FileFormat[] {
  return MODULES[game].formats ?? [];
}

export function isText(format: FileFormat): format is TextFormat {
  return 'read' in format;
}

function isWritable(format: FileFormat): boolean {
  return 'write' in format || 'writeBytes' in format;
}

/** A game's format, with a writer that refuses other games and ends a text's last line. */
function forGameOnly(game: GameId, format: FileFormat): FileFormat {
  const checked = (record: GameRecord): GameRecord => {
    if (record.game !== game)
      throw new Problem('error.formatGame', { format: titleOf(game), game: titleOf(record.game) });
    return record;
  };
  if (!isWritable(format)) return format;
  return isText(format)
    ? { ...format, write: (record) => `${writeAs(format, checked(record))}\n` }
    : { ...format, writeBytes: (record, encoderFor) => writeBytesAs(format, checked(record), encoderFor) };
}

const FORMATS = [
  LINEWORK,
  ...GAME_IDS.flatMap((game) => formatsOf(game).map((format) => forGameOnly(game, format))),
];

const TEXT_FORMATS = FORMATS.filter(isText);

function sniff(text: string): TextFormat {
  return TEXT_FORMATS.map((format) => ({ format, confidence: format.sniff(text) })).reduce((best, other) =>
    other.confidence > best.confidence ? other : best,
  ).format;
}

function writableFormatsOf(game: GameId): FileFormat[] {
  return formatsOf(game).filter(isWritable);
}

function writeAs(format: TextFormat, record: GameRecord): string {
  if (!format.write) throw new Problem('error.readOnlyFormat', { extension: format.extension });
  return format.write(record);
}

function writeBytesAs(
  format: BinaryFormat,
  record: GameRecord,
  encoderFor: Codecs['encoderFor'],
): Uint8Array {
  if (!format.writeBytes) throw new Problem('error.readOnlyFormat', { extension: format.extension });
  return format.writeBytes(record, encoderFor);
}

function writePlainText(record: GameRecord): string {
  const own = writableFormatsOf(record.game).filter(isText);
  const extension = (own.find((format) => format.extension === 'txt') ?? own.at(0))?.extension ?? 'txt';
  return writeAs(TEXT_FORMATS.find((format) => format.extension === extension) ?? LINEWORK, record);
}

/** A `.txt` file or pasted text may be in any format. */
const PLAIN_TEXT: TextFormat = {
  extension: 'txt',
  sniff: () => 0,
  declaredEncoding: (raw) => sniff(raw).declaredEncoding?.(raw),
  read: (text) => sniff(text).read(text),
  write: writePlainText,
};

const BY_EXTENSION = new Map([...FORMATS, PLAIN_TEXT].map((format) => [format.extension, format]));

export const EXTENSIONS: readonly string[] = [...BY_EXTENSION.keys()];

/** The extensions under which a game can be saved. */
export function extensionsFor(game: GameId): string[] {
  const own = writableFormatsOf(game).map(({ extension }) => extension);
  return [...new Set([LINEWORK.extension, ...own, ...(own.length > 0 ? [PLAIN_TEXT.extension] : [])])];
}

export function extensionOf(fileName: string): string {
  return /\.([^./\\]+)$/.exec(fileName)?.[1].toLowerCase() ?? '';
}

const REFERENCE_FORMATS = GAME_IDS.flatMap(
  (game) => MODULES[game].explorer?.formats.map((format) => ({ ...format, game })) ?? [],
);

export const REFERENCE_EXTENSIONS: readonly string[] = REFERENCE_FORMATS.map(({ extension }) => extension);

/** Undefined for a file that no game's explorer reads. */
export function referenceFormatOf(fileName: string): (ReferenceFormat & { game: GameId }) | undefined {
  return REFERENCE_FORMATS.find(({ extension }) => extension === extensionOf(fileName));
}

export function formatOf(fileName: string): FileFormat {
  const extension = extensionOf(fileName);
  const format = extension === 'json' ? LINEWORK : BY_EXTENSION.get(extension);
  if (extension === BACKUP_EXTENSION) throw new Problem('data.error.isBackup');
  if (!format)
    throw new Problem('error.unknownExtension', { known: EXTENSIONS.map((known) => `.${known}`).join(', ') });
  return format;
}

export function readGames(format: TextFormat, text: string): GameReader[] {
  if (text.trim() === '') throw new Problem('error.emptyFile');
  return format.read(text);
}

/** Reads a game from text with no file name, as it is pasted. */
export function readGameText(text: string): GameRecord {
  return readGames(PLAIN_TEXT, text)[0]();
}

function inUtf8(): (text: string) => Uint8Array {
  return (text) => new TextEncoder().encode(text);
}

/** Gives text, or a binary format's bytes, whose texts `encoderFor` encodes. */
export function writeGameFile(
  fileName: string,
  record: GameRecord,
  encoderFor: Codecs['encoderFor'] = inUtf8,
): string | Uint8Array {
  const format = formatOf(fileName);
  return isText(format) ? writeAs(format, record) : writeBytesAs(format, record, encoderFor);
}
