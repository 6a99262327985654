// Long work on the data folder is a job. The app runs each in a process of its own, and the command line in its own.
import type { Reference } from '#shared/core/explorer';
import type { Phrase } from '#shared/text/phrase';
import type { FileSummary } from '../file-summary';
import type { BackupEntry } from './backup-file';

export interface Added {
  added: number;
  known: number;
  problems: Phrase[];
  /** What was assumed or left out in games that were added. */
  warnings?: Phrase[];
  wasCancelled: boolean;
}

/** Each kind of job, with what it is given and what it returns. */
export interface Jobs {
  /** At the start, damaged files are reported and set aside. Later one may be a file that is still arriving. */
  scan: { request: { how: 'read' | 'peek' }; result: null };
  import: { request: { files: string[]; encoding?: string | undefined }; result: Added };
  /** `others` are the settings and training files, which the store merges itself. `owners` maps the backup's profiles to those here. */
  restore: {
    request: { file: string; profileNames: Map<string, string> };
    result: Added & { others: BackupEntry[]; owners: Map<string, string> };
  };
  /** `unsaved` holds what is not on disk. Null is a file that counts as removed. The result is null if it was cancelled. */
  backUp: {
    request: { file: string; others: string[]; unsaved: Map<string, string | null> };
    result: { games: number; problems: Phrase[] } | null;
  };
  /** Makes a reference's cache. One that could not be written is returned. The result is null if it was cancelled. */
  reference: {
    request: { reference: Reference; stamp: string; cachePath: string };
    result: { unsaved?: { cache: Uint8Array; cause: Phrase } } | null;
  };
}

export type JobKind = keyof Jobs;
export type JobRequest = { [Kind in JobKind]: { kind: Kind } & Jobs[Kind]['request'] }[JobKind];

export interface Job {
  root: string;
  device: string;
  /** The stamps of the files that the caller knows, by path. It is told only of the others. */
  known: Map<string, string>;
  request: JobRequest;
}

export type JobMessage =
  | { type: 'progress'; share: number }
  | { type: 'notice'; notice: Phrase }
  /** Null is a file that is gone. */
  | { type: 'files'; files: [string, FileSummary | null][] }
  /** Every file has been read and sent. */
  | { type: 'scanned' };

export type RunJob = (
  job: Job,
  signal: AbortSignal,
  onMessage: (message: JobMessage) => void,
) => Promise<unknown>;

/** A library of no more files and bytes than this is read in the main process, which is quicker than starting another. */
export const SMALL_WORK = { files: 50, bytes: 500_000 } as const;
