import { basename } from 'node:path';
import { explain } from '#shared/core/problem';
import type { GameRecord } from '#shared/core/record';
import type { GameReader } from '#shared/game-module';
import { readGamesFile } from '#shared/read-file';
import { phrase, type Phrase } from '#shared/text/phrase';
import { readBytes, readProblem } from '../../files/file-io';
import { GameSet } from '../copies';
import { summariseGame } from '../file-summary';
import { fingerprintOf } from '../identity';
import { byOtherFingerprint, findIn, recordToImport } from '../importing';
import { newPath } from '../layout';
import { writeReadable } from '../library';
import type { Added, Jobs } from './protocol';
import type { Work } from './work';

function gameProblem(file: string, number: number, record: GameRecord | undefined, error: unknown): Phrase {
  const names = (record?.meta.players ?? []).flatMap(({ name }) => name?.slice(0, 40) ?? []).join(' – ');
  return phrase('library.error.inGame', {
    file: basename(file),
    number,
    names: names && ` (${names})`,
    cause: explain(error),
  });
}

/** Adds every game of some files that is not stored yet. A game counts as added only once it is on disk. */
export async function importFiles(
  work: Work,
  { files, encoding }: Jobs['import']['request'],
): Promise<Added> {
  const result = { added: 0, known: 0, problems: [] as Phrase[] };
  const stored = new GameSet(work.catalogue.games('games'));
  const bin = new GameSet(work.catalogue.games('bin'));
  const others = byOtherFingerprint(work.catalogue.games('games'));
  const counts = { assumedCount: 0, incompleteCount: 0 };

  function add(record: GameRecord): void {
    if (findIn(stored, record) ?? (others.size > 0 && others.has(fingerprintOf(record)))) {
      result.known++;
      return;
    }
    const imported = recordToImport(work.folder, bin, record);
    const path = newPath(work.folder, 'games', imported);
    const game = summariseGame(path, imported);
    work.write(path, writeReadable(imported), { game }, () => result.added++);
    stored.add(game);
    if (game.rulesAssumed) counts.assumedCount++;
    if (game.isIncomplete) counts.incompleteCount++;
  }

  for (const [fileIndex, file] of files.entries()) {
    if (!(await work.mayGoOn())) break;
    let readers: GameReader[] = [];
    try {
      readers = readGamesFile(file, readBytes(file), encoding);
    } catch (error) {
      result.problems.push(readProblem(file, error).phrase);
    }
    for (const [index, read] of readers.entries()) {
      work.share = (fileIndex + index / readers.length) / files.length;
      if (!(await work.mayGoOn())) break;
      let record: GameRecord | undefined;
      try {
        add((record = read()));
      } catch (error) {
        result.problems.push(
          readers.length > 1 ? gameProblem(file, index + 1, record, error) : readProblem(file, error).phrase,
        );
      }
    }
  }
  await work.finishWrites();
  if (work.failure) result.problems.unshift(work.failure);
  const warnings = (['assumedCount', 'incompleteCount'] as const).flatMap((name) =>
    counts[name] > 0 ? phrase(`library.${name}`, { count: counts[name] }) : [],
  );
  return { ...result, ...(warnings.length > 0 && { warnings }), wasCancelled: work.signal.aborted };
}
