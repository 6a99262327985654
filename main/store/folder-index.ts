import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { DataFolder } from './data-folder';

/** Raised whenever what is noted of a file changes, so that an older index is made afresh. */
const VERSION = 1;
/** The main process answers the window between stretches of reading. */
const STRETCH_MS = 30;
/** A folder that changed this lately may change again within its clock's tick, unseen. */
const SETTLING_MS = 2500;

interface Shelf<Digest> {
  changed: number;
  folders: string[];
  /** By name: the time of change and the digest. */
  files: Partial<Record<string, [number, Digest]>>;
}

/** The start of an index file. Its sum tells a damaged or edited file far quicker than a check of every digest would. */
function headOf(rest: string | Buffer): string {
  return `{"version":${VERSION},"sum":"${crc32(rest).toString(16).padStart(8, '0')}",`;
}

/** Nothing for a path that is gone or shut. */
function timeOf(path: string): number | undefined {
  try {
    return statSync(path).mtimeMs;
  } catch {
    return undefined;
  }
}

/**
 * A digest of every file below a folder, kept on disk so that few files are read twice. It is only a cache.
 * Every write replaces a file and so changes its folder's time, and a folder whose time stands is not looked into.
 */
export class FolderIndex<Digest> {
  private shelves: Partial<Record<string, Shelf<Digest>>> | null = null;
  private digests: Map<string, Digest> | null = null;
  private refreshing: Promise<unknown> = Promise.resolve();
  private restedAt = 0;

  constructor(
    private readonly folder: DataFolder,
    private readonly top: string,
    private readonly extension: string,
    private readonly digest: (text: string, path: string) => Digest,
  ) {}

  /** By path. It is the same map for as long as nothing has changed. */
  read(): Promise<ReadonlyMap<string, Digest>> {
    const done = this.refreshing.then(async () => this.withWaiting(await this.refresh()));
    this.refreshing = done.catch(() => undefined);
    return done;
  }

  private get file(): string {
    return `index/${this.top}.json`;
  }

  private async refresh(): Promise<Map<string, Digest>> {
    const before = (this.shelves ??= this.load());
    const shelves: Record<string, Shelf<Digest>> = {};
    let hasChanged = false;
    const paths = [this.top];
    for (const path of paths) {
      const changed = timeOf(join(this.folder.root, path));
      if (changed === undefined) continue;
      const known = before[path];
      const shelf = (shelves[path] =
        known?.changed === changed ? known : await this.scan(path, changed, known));
      hasChanged ||= shelf.files !== known?.files;
      paths.push(...shelf.folders.map((name) => `${path}/${name}`));
    }
    hasChanged ||= Object.keys(before).length !== Object.keys(shelves).length;
    this.shelves = shelves;
    // The answer goes out before the index is written.
    if (hasChanged) setTimeout(() => this.save(shelves), 500).unref();
    if (hasChanged || !this.digests) {
      this.digests = new Map();
      for (const [path, { files }] of Object.entries(shelves))
        for (const name in files) if (files[name]) this.digests.set(`${path}/${name}`, files[name][1]);
    }
    return this.digests;
  }

  /** A game that a full disk holds back is the player's all the same. */
  private withWaiting(onDisk: Map<string, Digest>): Map<string, Digest> {
    const waiting = [...this.folder.waitingIn(this.top).keys()];
    const digests = waiting.length > 0 ? new Map(onDisk) : onDisk;
    for (const file of waiting) {
      const digest = this.digestOf(file);
      if (digest === null) digests.delete(file);
      else digests.set(file, digest);
    }
    return digests;
  }

  private digestOf(file: string): Digest | null {
    return this.folder.read(file, (text) => this.digest(text, file));
  }

  private save(shelves: Record<string, Shelf<Digest>>): void {
    const rest = JSON.stringify({ shelves }).slice(1);
    void this.folder.write(this.file, headOf(rest) + rest);
  }

  private load(): Partial<Record<string, Shelf<Digest>>> {
    try {
      const bytes = readFileSync(join(this.folder.root, this.file));
      const text = bytes.toString();
      const isSound = text.startsWith(headOf(bytes.subarray(headOf('').length)));
      return isSound ? (JSON.parse(text) as { shelves: Record<string, Shelf<Digest>> }).shelves : {};
    } catch {
      return {};
    }
  }

  /** Keeps the known files' object if none of them differs. */
  private async scan(
    path: string,
    changed: number,
    known: Shelf<Digest> | undefined,
  ): Promise<Shelf<Digest>> {
    const children = this.folder.children(path);
    const files: Shelf<Digest>['files'] = {};
    let isWhole = children !== null;
    for (const { name } of children?.filter((child) => child.isFile()) ?? []) {
      if (!name.toLowerCase().endsWith(this.extension)) continue;
      const time = timeOf(join(this.folder.root, path, name)) ?? 0;
      const noted = known?.files[name];
      const digest = noted?.[0] === time ? noted[1] : this.digestOf(`${path}/${name}`);
      if (digest === null) isWhole = false;
      else files[name] = noted?.[0] === time ? noted : [time, digest];
      if (performance.now() - this.restedAt < STRETCH_MS) continue;
      await setImmediate();
      this.restedAt = performance.now();
    }
    const names = Object.keys(files);
    const isSame =
      known &&
      Object.keys(known.files).length === names.length &&
      names.every((name) => files[name] === known.files[name]);
    return {
      // What could not be read may be readable the next time.
      changed: !isWhole || Date.now() - changed < SETTLING_MS ? 0 : changed,
      folders: children?.filter((child) => child.isDirectory()).map(({ name }) => name) ?? [],
      files: isSame ? known.files : files,
    };
  }
}
