import { Catalogue } from '../catalogue';
import { DataFolder } from '../data-folder';
import { BULK_DISK, type Disk } from '../disk';
import { summariseFile, type FileSummary } from '../file-summary';
import { SECTION_NAMES, SECTIONS } from '../layout';
import { backUp } from './backup';
import { readIndex, writeIndex } from './index-file';
import { SMALL_WORK, type Job, type JobMessage } from './protocol';
import { restore } from './restore';
import { Work } from './work';

/** The main process takes a message of this many summaries in about a frame. */
const BATCH = 500;

/** Fills the catalogue, and reads only the files that the index does not describe. Resolves to whether it got through. */
async function scan(work: Work, index: Map<string, FileSummary>, how: 'read' | 'peek'): Promise<boolean> {
  const { folder, catalogue } = work;
  const changed = SECTION_NAMES.flatMap((section) => folder.list(section, SECTIONS[section])).filter(
    (path) => {
      const cached = index.get(path);
      if (!cached || cached.stamp !== folder.stampOf(path)) return true;
      catalogue.set(path, cached);
      return false;
    },
  );
  for (const [done, path] of changed.entries()) {
    work.share = done / changed.length;
    if (!(await work.mayGoOn())) return false;
    catalogue.set(path, summariseFile(folder, path, how));
  }
  return true;
}

function sendChanges(
  { known }: Job,
  files: Map<string, FileSummary>,
  isWhole: boolean,
  send: (message: JobMessage) => void,
): void {
  const changes: [string, FileSummary | null][] = [...files].filter(
    ([path, { stamp }]) => known.get(path) !== stamp,
  );
  if (isWhole) for (const path of known.keys()) if (!files.has(path)) changes.push([path, null]);
  for (let from = 0; from < changes.length; from += BATCH)
    send({ type: 'files', files: changes.slice(from, from + BATCH) });
  if (isWhole) send({ type: 'scanned' });
}

/** Does a job in this process. Those that add games begin with a scan, since they must know which games are there. */
export async function performJob(
  job: Job,
  signal: AbortSignal,
  send: (message: JobMessage) => void,
  disk: Disk = BULK_DISK,
): Promise<unknown> {
  const { root, device, request } = job;
  const folder = new DataFolder(root, (notice) => send({ type: 'notice', notice }), disk);
  const work = new Work(folder, new Catalogue(folder), signal, (share) => send({ type: 'progress', share }));
  if (request.kind === 'backUp') return backUp(work, request);
  if (request.kind === 'reference') return (await import('./reference')).indexReference(work, request);

  const index = readIndex(folder, device);
  const isWhole = await scan(work, index, request.kind === 'scan' ? request.how : 'peek');
  let result: unknown = null;
  // Imported here to keep the encoding detector out of a scan.
  if (request.kind === 'import') result = await (await import('./import')).importFiles(work, request);
  else if (request.kind === 'restore') result = await restore(work, request);

  const files = work.catalogue.map((summary) => summary);
  const isIndexed =
    files.size === index.size && [...files].every(([path, summary]) => index.get(path) === summary);
  sendChanges(job, files, isWhole, send);
  if (!isIndexed && Math.max(files.size, index.size) > SMALL_WORK.files)
    await writeIndex(folder, device, files);
  return result;
}
