import { resolve } from 'node:path';
import { inEnglish } from '#shared/text/translator';
import { defaultDataFolder } from '../files/default-data-folder';
import { deviceOf } from '../store/device';
import { performJob } from '../store/jobs/perform';
import type { Added } from '../store/jobs/protocol';
import type { EncodingOption } from './encoding-option';

export interface ImportOptions extends EncodingOption {
  dataDir?: string;
  json?: boolean;
}

/** Adds games to the library, and returns the exit code. An app that is open notices them by itself. */
export async function printImport(
  files: string[],
  { dataDir, json, encoding }: ImportOptions,
): Promise<number> {
  const root = resolve(dataDir ?? defaultDataFolder());
  const job = {
    root,
    device: deviceOf(root),
    known: new Map<string, string>(),
    request: { kind: 'import', files, encoding },
  } as const;
  const { added, known, ...result } = (await performJob(
    job,
    new AbortController().signal,
    () => undefined,
  )) as Added;
  const problems = result.problems.map((problem) => inEnglish(problem));
  for (const warning of result.warnings ?? []) console.error(`linework: ${inEnglish(warning)}`);
  if (json) console.log(JSON.stringify({ added, known, problems }));
  else {
    for (const problem of problems) console.error(`linework: ${problem}`);
    console.log(inEnglish('library.imported', { added, known }));
  }
  return problems.length > 0 ? 1 : 0;
}
