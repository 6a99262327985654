import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeBlocksPuzzles } from '../puzzles/blocks';
import { makeGomokuPuzzles } from '../puzzles/gomoku';
import { makeDefencePuzzles, makeRenjuPuzzles, makeVcfPuzzles } from '../puzzles/gomoku-themes';
import { ROOT } from '../tools';

const MAKERS = {
  blocks: makeBlocksPuzzles,
  gomoku: makeGomokuPuzzles,
  'gomoku-vcf': makeVcfPuzzles,
  'gomoku-renju': makeRenjuPuzzles,
  'gomoku-defence': makeDefencePuzzles,
};
const SEED = 1;

/**
 * Regenerates the puzzles. An id is a hash of the position, so saved progress never points to a different
 * puzzle.
 */
export function run([only]: string[]): void {
  for (const [set, make] of Object.entries(MAKERS).filter(([id]) => !only || id === only)) {
    const lines = make(SEED).map((puzzle) => {
      const id = createHash('sha256')
        .update(JSON.stringify([puzzle.start, puzzle.moves]))
        .digest('hex')
        .slice(0, 8);
      return JSON.stringify({ id, ...puzzle });
    });
    writeFileSync(join(ROOT, `assets/puzzles/${set}.json`), `[\n${lines.join(',\n')}\n]\n`);
    console.log(`${set}: ${lines.length} puzzles`);
  }
}
