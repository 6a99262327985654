import { basename, join } from 'node:path';
import { createCodecs } from '#shared/codecs';
import { MAX_REFERENCE_MEGABYTES } from '#shared/core/explorer';
import { Problem } from '#shared/core/problem';
import { extensionOf } from '#shared/files';
import { loadIndexer } from '#shared/games';
import { GameBlocks, writeCache } from '../../explorer/cache-file';
import { explainFileError, readBytes, readProblem } from '../../files/file-io';
import type { Jobs } from './protocol';
import type { Work } from './work';

type Request = Jobs['reference']['request'];

async function makeCache(work: Work, { reference, stamp }: Request): Promise<Buffer | null> {
  const { game, path, encoding } = reference;
  const indexer = await loadIndexer(game);
  const bytes = readBytes(path, MAX_REFERENCE_MEGABYTES);
  if (bytes.length === 0) throw new Problem('error.emptyFile');
  const blocks = new GameBlocks();
  const steps = indexer.read({
    name: basename(path),
    extension: extensionOf(path),
    bytes,
    codecs: createCodecs(encoding),
    keep: blocks.add,
  });
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    work.share = step.value;
    if (!(await work.mayGoOn())) return null;
  }
  return writeCache({ ...step.value, stamp, blocks: blocks.finish() }, indexer.version);
}

/** Reads a reference, and writes its cache. */
export async function indexReference(work: Work, request: Request): Promise<Jobs['reference']['result']> {
  const cache = await makeCache(work, request).catch((error: unknown) => {
    throw readProblem(request.reference.path, error);
  });
  if (!cache) return null;
  try {
    await work.folder.disk.write(join(work.folder.root, request.cachePath), cache);
    return {};
  } catch (error) {
    return { unsaved: { cache, cause: explainFileError(error) } };
  }
}
