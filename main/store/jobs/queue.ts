import type { JobProgress } from '#shared/ipc';
import type { Phrase } from '#shared/text/phrase';
import type { Catalogue } from '../catalogue';
import type { DataFolder } from '../data-folder';
import type { JobKind, JobMessage, JobRequest, Jobs, RunJob } from './protocol';

export interface JobHost {
  /** Names this computer, in the files that it alone writes. */
  device: string;
  runJob: RunJob;
  notify(notice: Phrase): void;
  /** Null when the job has ended. */
  onJob(progress: JobProgress | null): void;
}

/** Runs jobs one at a time, and enters what they find into the catalogue. */
export class JobQueue {
  /** Whether some job has read every file. */
  hasScanned = false;
  private last: Promise<unknown> = Promise.resolve();
  private running: { controller: AbortController; touched: Set<string> } | null = null;

  constructor(
    private readonly folder: DataFolder,
    private readonly catalogue: Catalogue,
    private readonly host: JobHost,
  ) {}

  /** `request` is called when the job's turn has come. `controller` cancels this job alone. */
  run<Kind extends JobKind>(
    kind: Kind,
    request: () => Jobs[Kind]['request'],
    controller: AbortController = new AbortController(),
  ): Promise<Jobs[Kind]['result']> {
    const done = this.last.then(() => this.runNow({ kind, ...request() } as JobRequest, controller));
    this.last = done.catch(() => undefined);
    return done as Promise<Jobs[Kind]['result']>;
  }

  cancel(): void {
    this.running?.controller.abort();
  }

  async whenIdle(): Promise<void> {
    await this.last;
  }

  /** Notes a file that this process changed, so that a running job's older view of it is not believed. */
  noteTouched(path: string): void {
    this.running?.touched.add(path);
  }

  private async runNow(request: JobRequest, controller: AbortController): Promise<unknown> {
    const { folder, catalogue, host } = this;
    const { touched } = (this.running = { controller, touched: new Set(folder.writes.files) });
    const known = catalogue.map(({ stamp }) => stamp);
    const onMessage = (message: JobMessage): void => {
      if (message.type === 'progress') host.onJob({ kind: request.kind, share: message.share });
      else if (message.type === 'notice') host.notify(message.notice);
      else if (message.type === 'scanned') this.hasScanned = true;
      else {
        for (const [path, summary] of message.files) {
          if (touched.has(path)) catalogue.markStale(path);
          else catalogue.set(path, summary);
        }
        // Sorting a large library all at once would hold up the main process.
        catalogue.list('games').sort();
      }
    };
    if (request.kind !== 'scan') host.onJob({ kind: request.kind, share: 0 });
    try {
      return await host.runJob(
        { root: folder.root, device: host.device, known, request },
        controller.signal,
        onMessage,
      );
    } finally {
      this.running = null;
      host.onJob(null);
    }
  }
}
