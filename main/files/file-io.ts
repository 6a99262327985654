// Reads and writes files at any path, and turns system errors into translatable messages.
import { readFileSync, statSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import { refuseLargeFile } from '#shared/core/limits';
import { explain, Problem } from '#shared/core/problem';
import { phrase, type MessageKey, type Phrase } from '#shared/text/phrase';

const CAUSES: Partial<Record<string, MessageKey>> = {
  ENOENT: 'error.file.missing',
  ENOTDIR: 'error.file.missing',
  EISDIR: 'error.file.isFolder',
  EACCES: 'error.file.denied',
  EPERM: 'error.file.denied',
  EROFS: 'error.file.readOnly',
  ENOSPC: 'error.file.diskFull',
  EDQUOT: 'error.file.diskFull',
};

export function explainFileError(error: unknown): Phrase {
  const cause = CAUSES[(error as NodeJS.ErrnoException | null)?.code ?? ''];
  return cause ? phrase(cause) : explain(error);
}

export function readProblem(file: string, error: unknown): Problem {
  return new Problem('error.inFile', { file, cause: explainFileError(error) });
}

export function writeProblem(file: string, error: unknown): Problem {
  return new Problem('error.outFile', { file, cause: explainFileError(error) });
}

/** Devices and pipes are refused, since they have no size and might never end. */
export function readBytes(path: string, maxMegabytes?: number): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile())
      throw new Problem(stats.isDirectory() ? 'error.file.isFolder' : 'error.file.isDevice');
    refuseLargeFile(stats.size, maxMegabytes);
    return readFileSync(path);
  } catch (error) {
    throw new Problem(explainFileError(error));
  }
}

export function saveFile(path: string, compose: () => string | Uint8Array): void {
  try {
    writeFileSync(path, compose());
  } catch (error) {
    throw writeProblem(path, error);
  }
}
