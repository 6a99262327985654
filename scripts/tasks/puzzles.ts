import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Puzzle } from '#shared/training/puzzles';
import { makeBlocksThemes } from '../puzzles/blocks/compose';
import { makeGomokuPuzzles } from '../puzzles/gomoku';
import { makeDefencePuzzles, makeRenjuPuzzles, makeVcfPuzzles } from '../puzzles/gomoku-themes';
import { makeLinesPuzzles } from '../puzzles/lines/compose';
import { ROOT } from '../tools';

/** A file is a list of puzzles, or an object with a list of packed puzzles for each theme. */
type Made = Omit<Puzzle, 'id'>[] | Record<string, { board: string }[]>;

/** `blocks.json` has no maker, since its positions came from the games of an earlier engine. */
const MAKERS: Record<string, (seed: number) => Made> = {
  'blocks-themes': makeBlocksThemes,
  gomoku: makeGomokuPuzzles,
  'gomoku-vcf': makeVcfPuzzles,
  'gomoku-renju': makeRenjuPuzzles,
  'gomoku-defence': makeDefencePuzzles,
  lines: makeLinesPuzzles,
};
const SEED = 1;

/** One puzzle a line. An id is a hash of the position, so saved progress never points to a different puzzle. */
function listOf<Item>(puzzles: readonly Item[], positionOf: (puzzle: Item) => unknown): string {
  const lines = puzzles.map((puzzle) => {
    const id = createHash('sha256')
      .update(JSON.stringify(positionOf(puzzle)))
      .digest('hex')
      .slice(0, 8);
    return JSON.stringify({ id, ...puzzle });
  });
  return `[\n${lines.join(',\n')}\n]`;
}

function textOf(made: Made): string {
  if (Array.isArray(made)) return listOf(made, ({ start, moves }) => [start, moves]);
  const themes = Object.entries(made).map(
    ([theme, puzzles]) => `"${theme}":${listOf(puzzles, ({ board }) => board)}`,
  );
  return `{\n${themes.join(',\n')}\n}`;
}

/** Regenerates the puzzles. */
export function run([only]: string[]): void {
  for (const [set, make] of Object.entries(MAKERS).filter(([id]) => !only || id === only)) {
    const made = make(SEED);
    writeFileSync(join(ROOT, `assets/puzzles/${set}.json`), `${textOf(made)}\n`);
    console.log(`${set}: ${Object.values(made).flat().length} puzzles`);
  }
}
