import { expect, test } from 'vitest';
import { replay } from '../../core/record';
import { rulingOn } from '../../training/puzzle-referee';
import { GRADES, recordOfPuzzle } from '../../training/puzzles';
import { blocks } from '../rules/game';
import { unpack } from './packed';
import { blocksPuzzles } from './sets';

const GRADED = blocksPuzzles.themes.filter(({ puzzles }) => puzzles[0].grade);

function play(puzzle, played, seed = 0) {
  const [first, now] = [[], played].map((moves) =>
    replay(blocks, { ...recordOfPuzzle(blocks, puzzle, moves), seed }),
  );
  return { first, now, ruling: rulingOn('blocks', { puzzle, first, now, played }) };
}

test.each(blocksPuzzles.themes)(
  'the keys of each puzzle of $id solve it with the pieces on show',
  ({ puzzles }) => {
    for (const puzzle of puzzles)
      // The seed decides the pieces that follow the preview.
      for (const seed of [1, 2, 3]) {
        const { first, now, ruling } = play(puzzle, puzzle.solution, seed);
        expect([ruling.kind, now.wells[0].pieces, puzzle.start.queue.length], puzzle.id).toEqual([
          'solved',
          puzzle.goal.turns,
          1 + first.spec.previews,
        ]);
      }
  },
);

test('at least 40 puzzles are graded, and each of their themes gets harder', () => {
  expect(GRADED.flatMap(({ puzzles }) => puzzles).length).toBeGreaterThanOrEqual(40);
  for (const { puzzles } of GRADED) {
    const grades = puzzles.map(({ grade }) => GRADES.indexOf(grade));
    expect(grades).toEqual(grades.toSorted());
  }
});

test.each([
  [{ kind: 'dig', turns: 1 }, 'blocks.puzzle.garbageLeft', { rows: 1 }],
  [{ kind: 'rows', turns: 1, lines: 2 }, 'blocks.puzzle.fewLines', { lines: 1, wanted: 2 }],
  [{ kind: 'perfect', turns: 1 }, 'blocks.puzzle.cellsLeft', { cells: 9 }],
  [{ kind: 'spin', turns: 1, lines: 1 }, 'blocks.puzzle.noSpin', { isMini: false }],
])('a try that misses %j is told why', (goal, key, values) => {
  const puzzle = unpack({
    id: '',
    goal,
    board: 'XXX....XXX .XXXXXXXXX',
    hold: 'T',
    queue: 'IOSZJL',
    keys: 'D',
  });
  expect(play(puzzle, puzzle.solution).ruling).toEqual({ kind: 'failed', why: { key, values } });
});
