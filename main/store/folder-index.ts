import { readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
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
  /** By name: the time of change and the digest, which is null for a file that cannot be read. */
  files: Partial<Record<string, [number, Digest | null]>>;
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
    const done = this.refreshing.then(() => this.refresh());
    this.refreshing = done.catch(() => undefined);
    return done;
  }

  private get file(): string {
    return `index/${this.top}.json`;
  }

  private async refresh(): Promise<Map<string, Digest>> {
    const before = (this.shelves ??= await this.load());
    const shelves: Record<string, Shelf<Digest>> = {};
    let hasChanged = false;
    const paths = [this.top];
    for (const path of paths) {
      const changed = statSync(join(this.folder.root, path), { throwIfNoEntry: false })?.mtimeMs;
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
    if (hasChanged)
      setTimeout(
        () => void this.folder.write(this.file, JSON.stringify({ version: VERSION, shelves })),
        500,
      ).unref();
    if (hasChanged || !this.digests) {
      this.digests = new Map();
      for (const [path, { files }] of Object.entries(shelves))
        for (const name in files)
          if (files[name]?.[1] != null) this.digests.set(`${path}/${name}`, files[name][1]);
    }
    return this.digests;
  }

  private async load(): Promise<Partial<Record<string, Shelf<Digest>>>> {
    try {
      const { version, shelves } = JSON.parse(await readFile(join(this.folder.root, this.file), 'utf8')) as {
        version: number;
        shelves: Record<string, Shelf<Digest>>;
      };
      return version === VERSION &&
        Object.values(shelves).every(
          ({ files, folders }) => typeof files === 'object' && Array.isArray(folders),
        )
        ? shelves
        : {};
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
    const children = readdirSync(join(this.folder.root, path), { withFileTypes: true });
    const names = children
      .filter((child) => child.isFile() && child.name.toLowerCase().endsWith(this.extension))
      .map(({ name }) => name);
    const files: Shelf<Digest>['files'] = {};
    for (const name of names) {
      const file = `${path}/${name}`;
      const time = statSync(join(this.folder.root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      const noted = known?.files[name];
      files[name] =
        noted?.[0] === time ? noted : [time, this.folder.read(file, (text) => this.digest(text, file))];
      if (performance.now() - this.restedAt < STRETCH_MS) continue;
      await setImmediate();
      this.restedAt = performance.now();
    }
    const isSame =
      known &&
      Object.keys(known.files).length === names.length &&
      names.every((name) => files[name] === known.files[name]);
    return {
      changed: Date.now() - changed < SETTLING_MS ? 0 : changed,
      folders: children.filter((child) => child.isDirectory()).map(({ name }) => name),
      files: isSame ? known.files : files,
    };
  }
}
