import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Answer, FoundGame, OpenReference, Position, Query, Reference } from '#shared/core/explorer';
import { explain, Problem } from '#shared/core/problem';
import type { Indexer } from '#shared/game-module';
import { loadIndexer } from '#shared/games';
import { phrase, type Phrase } from '#shared/text/phrase';
import { readProblem } from '../files/file-io';
import type { Store } from '../store/store';
import { gameOf, readCache, type Cache } from './cache-file';
import { ReferenceList } from './reference-list';

interface Loaded {
  id: string;
  indexer: Indexer;
  cache: Cache;
  /** The stamp of the file when it was last read, or when reading it failed or was cancelled. */
  triedStamp: string;
  warning?: Phrase | undefined;
}

/** It differs once the file has changed, and not when it has only moved. */
function stampOf({ path, encoding }: Reference): string {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${size} ${Math.floor(mtimeMs)} ${encoding ?? ''}`;
  } catch {
    return 'missing';
  }
}

/** Opens references and searches them. One at a time is in memory, and a job reads its file when its cache is out of date. */
export class References {
  readonly list: ReferenceList;
  private loaded: Loaded | null = null;
  private last: Promise<unknown> = Promise.resolve();
  /** Stops the reading that is under way, or waiting. */
  private readonly readings = new Map<string, AbortController>();

  constructor(
    private readonly store: Pick<Store, 'folder' | 'jobs'>,
    private readonly device: string,
  ) {
    this.list = new ReferenceList(store.folder, device);
  }

  /** Null if the reading was cancelled, with no earlier cache to use. */
  open(id: string): Promise<OpenReference | null> {
    return this.inTurn(async () => {
      const loaded = await this.load(this.list.get(id));
      return loaded && { ...loaded.cache.contents, warning: loaded.warning };
    });
  }

  async search(id: string, query: Query): Promise<Answer> {
    const { indexer, cache } = await this.use(id);
    return indexer.search(cache.index, query);
  }

  async openGame(id: string, number: number, position: Position): Promise<FoundGame> {
    const { indexer, cache } = await this.use(id);
    const game = gameOf(cache, number);
    if (!game) throw new Problem('library.error.gone');
    return indexer.open(game, position);
  }

  /** The next opening reads the file, also if that was cancelled before. */
  add(path: string, encoding?: string): Reference {
    const reference = this.list.add(path, encoding);
    if (this.loaded?.id === reference.id && this.loaded.warning) this.loaded = null;
    return reference;
  }

  /** Forgets a reference and its cache. The file itself stays. */
  remove(id: string): Promise<void> {
    const { folder } = this.store;
    const path = join(folder.root, this.cachePath(this.list.get(id)));
    this.list.remove(id);
    this.readings.get(id)?.abort();
    return this.inTurn(async () => {
      if (this.loaded?.id === id) this.loaded = null;
      await folder.disk.remove(path);
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.last.then(work);
    this.last = done.catch(() => undefined);
    return done;
  }

  private async use(id: string): Promise<Loaded> {
    const loaded =
      this.loaded?.id === id ? this.loaded : await this.inTurn(() => this.load(this.list.get(id)));
    if (!loaded) throw new Problem('explorer.cancelled');
    return loaded;
  }

  private cachePath({ id }: Reference): string {
    return `index/${this.device}-${id}.reference`;
  }

  private async load(reference: Reference): Promise<Loaded | null> {
    const { id, game } = reference;
    const stamp = stampOf(reference);
    const known = this.loaded?.id === id ? this.loaded : null;
    if (known?.triedStamp === stamp) return known;
    const indexer = await loadIndexer(game);
    const path = join(this.store.folder.root, this.cachePath(reference));
    const cache = known?.cache ?? (await readCache(path, indexer.version));
    const found = cache?.stamp === stamp ? { cache } : await this.renew(reference, stamp, indexer, cache);
    return found && (this.loaded = { id, indexer, triedStamp: stamp, ...found });
  }

  /** Reads the file. Where that cannot be done, the earlier cache serves, with a warning. */
  private async renew(
    reference: Reference,
    stamp: string,
    indexer: Indexer,
    earlier: Cache | null,
  ): Promise<Pick<Loaded, 'cache' | 'warning'> | null> {
    if (earlier && stamp === 'missing') return { cache: earlier, warning: phrase('explorer.fileMissing') };
    try {
      const found = await this.read(reference, stamp, indexer);
      return found ?? (earlier && { cache: earlier, warning: phrase('explorer.fileChanged') });
    } catch (error) {
      if (!earlier) throw error;
      return { cache: earlier, warning: phrase('explorer.fileUnreadable', { cause: explain(error) }) };
    }
  }

  private async read(
    reference: Reference,
    stamp: string,
    { version }: Indexer,
  ): Promise<Pick<Loaded, 'cache' | 'warning'> | null> {
    const { folder, jobs } = this.store;
    const cachePath = this.cachePath(reference);
    const controller = new AbortController();
    this.readings.set(reference.id, controller);
    const result = await jobs
      .run('reference', () => ({ reference, stamp, cachePath }), controller)
      .finally(() => this.readings.delete(reference.id));
    if (!result) return null;
    const { unsaved } = result;
    const cache = await readCache(unsaved?.cache ?? join(folder.root, cachePath), version);
    if (!cache) throw readProblem(reference.path, new Problem('job.error.stopped'));
    return { cache, warning: unsaved && phrase('explorer.cacheUnsaved', { cause: unsaved.cause }) };
  }
}
