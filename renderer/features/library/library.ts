import { batch, computed, signal } from '@preact/signals';
import type { GameId } from '#shared/core/game';
import { Problem } from '#shared/core/problem';
import type { GameRecord } from '#shared/core/record';
import type { Entry } from '#shared/core/summary';
import type { JobProgress, Reply } from '#shared/ipc';
import { BIN_DAYS, type Filter, type Listing } from '#shared/library/filter';
import { phrase, type Phrase } from '#shared/text/phrase';
import { abortableEffect } from '../../platform/abort';
import type { Platform } from '../../platform/platform';

/** Rows are fetched three blocks at a time: the block in view, and one on either side. */
const BLOCK = 50;
/** More problems than this are listed in a dialog. */
const MAX_NOTICES = 2;

/** `days` is the span that the player chose, from which `since` was worked out. */
export type LibraryFilter = Filter & { days?: number | undefined };

export interface LibraryPage {
  listing: Listing;
  /** The index of the listing's first row. */
  from: number;
  filter: LibraryFilter;
}

/** The stored games as the player browses them. The filter and the scroll position outlast a visit to a replay. */
export class Library {
  readonly page = signal<LibraryPage | null>(null);
  readonly job = signal<JobProgress | null>(null);
  readonly topRow = signal(0);
  /** Goes up whenever the games have changed, so that what shows them fetches them again. */
  readonly revision = signal(0);
  private readonly currentFilter = signal<LibraryFilter>({});
  private readonly firstFetched = computed(
    () => Math.max(0, Math.floor(this.topRow.value / BLOCK) - 1) * BLOCK,
  );

  constructor(private readonly platform: Pick<Platform, 'main' | 'toasts' | 'modals'>) {}

  get filter(): LibraryFilter {
    return this.currentFilter.value;
  }

  setFilter(filter: LibraryFilter): void {
    batch(() => {
      this.topRow.value = 0;
      this.currentFilter.value = filter;
    });
  }

  /** Keeps `page` up to date until the function that it returns is called. */
  browse(): () => void {
    const stop = abortableEffect(async (signal) => {
      const request = {
        filter: this.filter,
        from: this.firstFetched.value,
        count: 3 * BLOCK,
        revision: this.revision.value,
      };
      const listing = await this.platform.main.ask('listGames', request);
      if (!signal.aborted) this.page.value = { listing, ...request };
    });
    return () => {
      stop();
      this.page.value = null;
      // The library never opens on the bin.
      if (this.filter.bin) this.setFilter({ everyone: this.filter.everyone });
    };
  }

  refresh(): void {
    this.revision.value++;
  }

  async read(game: GameId, key: string): Promise<GameRecord> {
    const record = await this.platform.main.ask('readGame', { game, key });
    if (!record) throw new Problem('library.error.gone');
    return record;
  }

  async toggleStar({ game, key, starred }: Entry): Promise<void> {
    await this.platform.main.ask('starGame', { game, key, starred: !starred });
  }

  async delete({ game, key }: Entry): Promise<void> {
    await this.platform.main.ask('deleteGame', { game, key });
    this.platform.toasts.offerUndo(
      phrase('library.deleted', { days: BIN_DAYS }),
      () => void this.putBack({ game, key }),
    );
  }

  async putBack({ game, key }: Pick<Entry, 'game' | 'key'>): Promise<void> {
    this.platform.toasts.dismissUndo();
    await this.platform.main.ask('restoreGame', { game, key });
  }

  /** Erases the deleted games that are listed. */
  async emptyBin(count: number): Promise<void> {
    const { main, modals, toasts } = this.platform;
    const text = phrase('library.emptyBinText', { count });
    if (
      !(await modals.confirm({
        title: 'library.emptyBinTitle',
        text,
        agree: 'library.emptyBin',
        refuse: 'action.cancel',
      }))
    )
      return;
    toasts.dismissUndo();
    await main.ask('emptyBin', this.filter);
  }

  async importFiles(encoding?: string): Promise<void> {
    const done = await this.platform.main.ask('importFiles', { encoding });
    if (done) this.reportAdded('library.imported', done);
  }

  cancelJob(): void {
    if (this.job.peek()?.kind === 'scan') this.platform.toasts.notice(phrase('job.scanCancelled'));
    void this.platform.main.ask('cancelJob', undefined);
  }

  reportAdded(key: 'library.imported' | 'data.restored', done: NonNullable<Reply<'restore'>>): void {
    const { added, known, problems, wasCancelled } = done;
    const text = phrase(key, { added, known });
    this.reportProblems(problems);
    // An assumed rule set needs no notice, since each row shows it.
    for (const warning of done.warnings ?? [])
      if (warning.key !== 'library.assumedCount') this.platform.toasts.notice(warning);
    if (wasCancelled) this.platform.toasts.remark(phrase('job.cancelled', { added }));
    else if (problems.length === 0 || added + known > 0) this.platform.toasts.remark(text);
  }

  reportProblems(lines: readonly Phrase[]): void {
    const { modals, toasts } = this.platform;
    if (lines.length <= MAX_NOTICES) for (const line of lines) toasts.notice(line);
    else {
      const title = phrase('library.problems', { count: lines.length });
      toasts.notice(title, {
        label: 'library.showProblems',
        run: () => modals.open({ kind: 'list', title, lines }),
      });
    }
  }

  async saveAs(record: GameRecord): Promise<void> {
    const file = await this.platform.main.ask('saveGameAs', record);
    if (file) this.platform.toasts.remark(phrase('file.saved', { file }));
  }
}
