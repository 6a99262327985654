// A reference as the explorer uses it: the game's index, and the games themselves, compressed. It can always be made again.
import { readFile } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Contents } from '#shared/core/explorer';

/** Raise it when `Cache` changes. An older cache is made again, not migrated. */
const VERSION = 1;
const SUM_BYTES = 4;
const GAMES_A_BLOCK = 100;

export interface Cache {
  /** Names the state of the file, and the encoding, that it was made from. */
  stamp: string;
  contents: Contents;
  index: unknown;
  blocks: Uint8Array[];
}

/** Compresses games as they come, so that they are never all in memory. */
export class GameBlocks {
  private readonly blocks: Uint8Array[] = [];
  private waiting: unknown[] = [];

  readonly add = (game: unknown): void => {
    if (this.waiting.push(game) === GAMES_A_BLOCK) this.compress();
  };

  finish(): Uint8Array[] {
    if (this.waiting.length > 0) this.compress();
    return this.blocks;
  }

  private compress(): void {
    this.blocks.push(deflateRawSync(JSON.stringify(this.waiting), { level: 1 }));
    this.waiting = [];
  }
}

export function gameOf({ blocks }: Cache, number: number): unknown {
  const block = blocks.at(Math.floor(number / GAMES_A_BLOCK));
  return block && (JSON.parse(inflateRawSync(block).toString()) as unknown[])[number % GAMES_A_BLOCK];
}

/** The versions seed the checksum, so a cache of another release fails it as a damaged one does. */
function sumOf(body: Uint8Array, indexVersion: number): number {
  return crc32(body, crc32(`${VERSION} ${indexVersion}`));
}

export function writeCache(cache: Cache, indexVersion: number): Buffer {
  const body = serialize(cache);
  const sum = Buffer.alloc(SUM_BYTES);
  sum.writeUInt32LE(sumOf(body, indexVersion));
  return Buffer.concat([body, sum]);
}

/** Takes the cache's path or its bytes. Null if it is missing, damaged or another release's. */
export async function readCache(source: string | Uint8Array, indexVersion: number): Promise<Cache | null> {
  try {
    const bytes = typeof source === 'string' ? await readFile(source) : Buffer.from(source);
    const body = bytes.subarray(0, -SUM_BYTES);
    return bytes.readUInt32LE(body.length) === sumOf(body, indexVersion)
      ? (deserialize(body) as Cache)
      : null;
  } catch {
    return null;
  }
}
