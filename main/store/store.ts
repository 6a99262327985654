import { setTimeout as sleep } from 'node:timers/promises';
import { FIRST_PROFILE } from '#shared/core/meta';
import { explain } from '#shared/core/problem';
import type { GameRecord } from '#shared/core/record';
import { placingOf, type Placing } from '#shared/core/scores';
import { withDefaultName, type Entry } from '#shared/core/summary';
import type { Stored } from '#shared/ipc';
import { inEnglish } from '#shared/text/translator';
import { dailyId } from '#shared/training/log';
import { Autosaves } from './autosaves';
import { Bin } from './bin';
import { Catalogue } from './catalogue';
import { DataFolder } from './data-folder';
import type { Disk } from './disk';
import { findEarlierStates } from './earlier-states';
import { withSafeId } from './identity';
import { JobQueue, type JobHost } from './jobs/queue';
import { autosavePath, sectionOf } from './layout';
import { Library } from './library';
import { profileOfPath, Profiles } from './profiles';
import { parseRecord } from './record-text';
import { Scanner } from './scanner';
import { ScoreBook } from './score-book';
import { isTrainingPath, TrainingFiles } from './training-files';

/** How long a game's result waits for the first scan, before it is shown without its rank. */
const RANK_WAIT_MS = 10_000;

export interface StoreHost extends JobHost {
  /** Called with the parts that the window must take anew. It may have none, when only the library has changed. */
  onChange(stored: Partial<Stored>): void;
  now(): number;
  disk?: Disk;
}

/** All of a household's data. The files are the truth, and all else is computed from them. */
export class Store {
  readonly folder: DataFolder;
  readonly profiles: Profiles;
  readonly training: TrainingFiles;
  readonly library: Library;
  readonly bin: Bin;
  readonly autosaves: Autosaves;
  readonly scores: ScoreBook;
  readonly jobs: JobQueue;
  private readonly catalogue: Catalogue;
  private readonly scanner: Scanner;
  private firstScan: Promise<void> | undefined;
  private refreshing: Promise<void> = Promise.resolve();
  private isRefreshQueued = false;
  /** Autosaves that are not on disk yet. Once one is, an older copy of its game that a sync has left can be removed. */
  private readonly newAutosaves = new Set<string>();
  /** Each part as the window last got it, in JSON. */
  private readonly sent = new Map<string, string>();

  constructor(
    root: string,
    private readonly host: StoreHost,
  ) {
    const folder = (this.folder = new DataFolder(root, (notice) => host.notify(notice), host.disk));
    this.catalogue = new Catalogue(folder);
    this.jobs = new JobQueue(folder, this.catalogue, host);
    this.scanner = new Scanner(folder, this.catalogue, this.jobs, host.device);
    this.library = new Library(folder, this.catalogue);
    this.bin = new Bin(folder, this.library, () => host.now());
    this.autosaves = new Autosaves(folder, this.catalogue);
    folder.writes.onChange = (path, isOnDisk) => {
      this.scanner.noteOwnWrite(path, isOnDisk);
      const isNewlySaved = isOnDisk && this.newAutosaves.delete(path);
      // An autosave is written too often to be read back each time.
      const isOwnAutosave = this.autosaves.isOwn(path) && folder.has(path);
      if (sectionOf(path) && (isNewlySaved || !isOwnAutosave)) void this.refresh();
    };
    this.profiles = new Profiles(folder);
    this.training = new TrainingFiles(folder, host.device);
    this.scores = new ScoreBook(folder);
  }

  get isComplete(): boolean {
    return this.scanner.isComplete;
  }

  /** The active profile's games to continue, the last played first. */
  get unfinished(): Entry[] {
    return this.library.unfinished.filter(({ profile }) => profile === this.profiles.active);
  }

  /** What a window needs in order to open. It does not wait for the library to be read. */
  async boot(): Promise<Stored> {
    if (!this.firstScan) this.scanner.readLatest();
    await this.refresh();
    this.sent.clear();
    return this.takeChanges() as Stored;
  }

  /** Starts the first scan if need be, and resolves when it has ended or was cancelled. */
  ready(): Promise<void> {
    return (this.firstScan ??= this.scanner
      .scanAll('read')
      .catch((error: unknown) => this.host.notify(explain(error)))
      .then(() => this.refresh()));
  }

  /** Takes in what other programs have done. Without `paths`, it looks at every file. */
  async noticeChanges(paths?: readonly string[]): Promise<void> {
    this.folder.writes.spareChanged();
    const changed = paths?.filter((path) => !this.scanner.isOwnWrite(path));
    const isSmallFile = (path: string): boolean => isTrainingPath(path) || profileOfPath(path) !== undefined;
    if (changed?.some((path) => sectionOf(path) ?? (isSmallFile(path) || path.endsWith('/'))) === false)
      return;
    this.profiles.load('peek');
    this.training.load('peek');
    await this.ready();
    await (changed ? this.scanner.scanChanged(changed) : this.scanner.scanAll('peek'));
    await this.refresh();
  }

  /** Saves a game in progress. A daily challenge's try is used from its first save. */
  async autosave(key: string, record: GameRecord, keep: number): Promise<void> {
    const path = autosavePath(key);
    const isFirst = !this.autosaves.isOwn(path);
    if (!this.folder.has(path)) this.newAutosaves.add(path);
    const saved = this.autosaves.update(key, record, keep);
    await Promise.all([saved, isFirst && this.noteDailyBegun(record), isFirst && this.refresh()]);
  }

  /** Stores an ended game. Its autosave goes only once the game is on disk, so a crash at any point loses nothing. */
  async keepGame(record: GameRecord): Promise<{ key: string; placing: Placing }> {
    const added = await this.addEnded(record);
    await Promise.race([this.ready(), sleep(RANK_WAIT_MS, undefined, { ref: false })]);
    await this.refresh();
    const game = this.library.find(added) ?? added;
    return {
      key: game.key,
      placing: placingOf(game, this.isComplete ? this.scores.tables[game.game] : null),
    };
  }

  /** Brings all that is computed up to date, and tells the window. Callers share a run that has not begun yet. */
  refresh(): Promise<void> {
    if (this.isRefreshQueued) return this.refreshing;
    this.isRefreshQueued = true;
    const run = async (): Promise<void> => {
      this.isRefreshQueued = false;
      await this.tidy();
      if (this.isComplete) this.scores.update(this.library.gamesIn('games'));
      this.host.onChange(this.takeChanges());
    };
    return (this.refreshing = this.refreshing.then(run, run));
  }

  /** Waits for all that is under way, and tries once more to write what could not be written. */
  async flush(): Promise<void> {
    this.scores.save();
    for (let last; last !== this.refreshing;) {
      await (last = this.refreshing);
      await this.folder.writes.flush();
    }
  }

  /** Clears away what a crash, a sync or time has left. */
  private async tidy(): Promise<void> {
    const { folder, catalogue } = this;
    const earlier = findEarlierStates(folder, catalogue.games('autosave'), catalogue.games('games'));
    for (const { path } of [...earlier, ...this.autosaves.findUnbegun()]) void folder.remove(path);
    for (const { path, isOver, profile } of catalogue.games('autosave')) {
      const record = isOver && !this.autosaves.isOwn(path) && folder.peek(path, parseRecord);
      if (!record) continue;
      const name = this.profiles.settingsOf(profile).name || inEnglish('scores.defaultName');
      await this.addEnded(withSafeId({ ...record, meta: withDefaultName(record.meta, name) }), [path]);
    }
    if (this.isComplete) void this.bin.eraseExpired();
  }

  private async addEnded(record: GameRecord, replaces: string[] = []): Promise<Entry> {
    const entry = await this.library.add(record, replaces);
    const { daily: day, game, key, text, marking, profile, date: at, branchOf } = entry;
    const assisted = marking !== undefined || record.meta.undone === true;
    const result = { record: key, text, assisted, ...(record.meta.late && { late: true }) };
    if (day && !branchOf) await this.training.add([{ type: 'dailyEnded', at, profile, day, game, result }]);
    return entry;
  }

  private async noteDailyBegun({
    game,
    meta: { daily: day, profile = FIRST_PROFILE },
  }: GameRecord): Promise<void> {
    if (!day || this.training.log.progressOf(profile).begunDailies.includes(dailyId(day, game))) return;
    await this.training.add([
      { type: 'dailyBegun', at: new Date(this.host.now()).toISOString(), profile, day, game },
    ]);
  }

  private takeChanges(): Partial<Stored> {
    const { profiles, training, scores, unfinished } = this;
    const stored: Stored = {
      profile: profiles.active,
      profiles: profiles.list,
      settings: profiles.settings,
      training: training.log.events.filter(({ profile }) => profile === profiles.active),
      scores: scores.tables,
      unfinished,
    };
    return Object.fromEntries(
      Object.entries(stored).filter(([part, value]) => {
        const text = JSON.stringify(value);
        return this.sent.get(part) !== text && this.sent.set(part, text);
      }),
    );
  }
}
