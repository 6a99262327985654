// Reads a collection of problems. It loads the encoding detector, so start-up code imports it lazily.
import { createHash } from 'node:crypto';
import { parse } from 'node:path';
import { explain, Problem } from '#shared/core/problem';
import type { ProblemFile } from '#shared/ipc';
import { readGamesFile } from '#shared/read-file';
import { MAX_PROBLEM_MEGABYTES, MAX_PROBLEMS } from '#shared/training/problem-sets';
import { readBytes, readProblem } from './file-io';

function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}

/** A problem's id comes from its stones and moves, so it stays solved when its file is loaded again with other changes. */
export function readProblemFile(path: string): ProblemFile {
  const limits = { count: MAX_PROBLEMS, megabytes: MAX_PROBLEM_MEGABYTES };
  try {
    const bytes = readBytes(path, MAX_PROBLEM_MEGABYTES);
    const readers = readGamesFile(path, bytes);
    if (readers.length > MAX_PROBLEMS) throw new Problem('problems.error.tooMany', limits);
    const games = readers.map((read) => {
      try {
        const record = read();
        return { id: hashOf(JSON.stringify([record.start, record.moves])), record };
      } catch (error) {
        return { problem: explain(error) };
      }
    });
    return { id: hashOf(bytes), name: parse(path).name, games };
  } catch (error) {
    throw readProblem(path, error);
  }
}
