// A cache of the catalogue, so that a scan replays only the games that have changed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { DataFolder } from '../data-folder';
import type { FileSummary } from '../file-summary';

/** Raise it when a summary's fields change. An older index is rebuilt, not migrated. */
const VERSION = 8;
const RELEASE_1_FILES = ['index/games.json', 'index/reviews.json'];

/** Each computer has its own, since a file's stamp may differ between them. */
export function indexPath(device: string): string {
  return `index/${device}.json`;
}

/** A checksum finds damage much faster than validating every summary. */
function headerOf(rest: string | Buffer): string {
  return `{"version":${VERSION},"sum":"${crc32(rest).toString(16).padStart(8, '0')}",`;
}

export function readIndex(folder: DataFolder, device: string): Map<string, FileSummary> {
  try {
    const bytes = readFileSync(join(folder.root, indexPath(device)));
    const text = bytes.toString();
    const isValid = text.startsWith(headerOf(bytes.subarray(headerOf('').length)));
    return new Map(isValid ? (JSON.parse(text) as { files: [string, FileSummary][] }).files : []);
  } catch {
    return new Map();
  }
}

/** A failure costs only the time of the next scan. */
export async function writeIndex(
  { root, disk }: DataFolder,
  device: string,
  files: Map<string, FileSummary>,
): Promise<void> {
  const rest = JSON.stringify({ files: [...files] }).slice(1);
  await Promise.allSettled([
    disk.write(join(root, indexPath(device)), headerOf(rest) + rest),
    ...RELEASE_1_FILES.map((file) => disk.remove(join(root, file))),
  ]);
}
