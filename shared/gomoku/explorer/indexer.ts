import type { Contents } from '../../core/explorer';
import { Problem } from '../../core/problem';
import type { Indexer, ReferenceFile } from '../../game-module';
import { phrase, type Phrase } from '../../text/phrase';
import type { GomokuRecord } from '../formats/common';
import { recordOfRif } from '../formats/rif';
import { collectionOf, type Collection } from './collection';
import type { GameLine } from './game-line';
import { countFlagged, IS_MOVE, readLibrary, type Library } from './library';
import { locate, openGame } from './open-game';
import { gamesOfRif, gamesOfSgf, type Games, type KeptGame } from './read-collection';
import { searchCollection } from './search-collection';
import { searchLibrary } from './search-library';

const GAMES_A_STEP = 200;
const MAX_PROBLEMS = 100;

function* indexGames(
  { readers, share }: Games,
  { name, keep }: ReferenceFile<KeptGame>,
): Generator<number, { index: Collection; contents: Contents }> {
  const lines: GameLine[] = [];
  const causes = new Map<number, Phrase>();
  const total = readers.length;
  // Each reader is dropped once used, so that the parsed file and the index are not both in memory.
  readers.reverse();
  for (let number = 0, read = readers.pop(); read; number++, read = readers.pop()) {
    if (number % GAMES_A_STEP === 0) yield share + ((1 - share) * number) / total;
    try {
      const { line, kept } = read();
      lines.push(line);
      keep(kept);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (causes.size < MAX_PROBLEMS) causes.set(number, error.phrase);
    }
  }
  if (lines.length === 0) throw new Problem([...causes.values()][0]);
  const problems = Array.from(causes, ([number, cause]) =>
    phrase('library.error.inGame', { file: name, number: number + 1, names: '', cause }),
  );
  const skipped = total - lines.length;
  return {
    index: collectionOf(lines),
    contents: { kind: 'collection', count: lines.length, skipped, problems },
  };
}

export const gomokuIndexer: Indexer<Collection | Library, GameLine, KeptGame> = {
  version: 1,
  *read(file) {
    const { extension, bytes, codecs } = file;
    if (extension === 'rif') return yield* indexGames(yield* gamesOfRif(bytes, codecs), file);
    if (extension === 'sgf') return yield* indexGames(gamesOfSgf(bytes, codecs), file);
    const index = yield* readLibrary(bytes, codecs);
    const count = countFlagged(index, IS_MOVE, 1, index.flags.length);
    return { index, contents: { kind: 'library', count, skipped: 0, problems: [] } };
  },
  indexOf: collectionOf,
  search: (index, query) =>
    index.kind === 'library' ? searchLibrary(index, query.position) : searchCollection(index, query),
  open: (kept, position) => openGame('rif' in kept ? recordOfRif(kept.rif) : kept.record, position),
  locate: (record, position) => locate(record as GomokuRecord, position).position,
};
