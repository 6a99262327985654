import { setTimeout as sleep } from 'node:timers/promises';
import type { DrivenApp } from '../scripts/driven-app';
import { jobProcesses, usageOf, type Usage } from './processes';

const SAMPLE_MS = 250;
/** The folder's watcher reports an import's files late, so the app counts as settled only after this long without a job. */
const SETTLED_MS = 1500;

/** Runs work until the app has settled, and returns the usage of each job process as it was last seen. */
export async function watchJobs(app: DrivenApp, work: () => Promise<unknown>): Promise<Usage[]> {
  const jobs = new Map<string, Usage>();
  let busyAt: number;
  const timer = setInterval(() => {
    for (const pid of jobProcesses(app.electron.process().pid)) {
      const usage = usageOf(pid);
      if (usage.peakMegabytes > 0) jobs.set(pid, usage);
      busyAt = performance.now();
    }
  }, SAMPLE_MS);
  try {
    await work();
    busyAt = performance.now();
    while (performance.now() - busyAt < SETTLED_MS) await sleep(SAMPLE_MS);
  } finally {
    clearInterval(timer);
  }
  return [...jobs.values()];
}
