import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../core/problem';
import { replay } from '../../core/record';
import { readGameText } from '../../files';
import { inEnglish } from '../../text/translator';
import { recordOfPuzzle, solutionsOf } from '../../training/puzzles';
import { gomoku } from '../rules/game';
import { puzzleTasks } from './tasks';

function pose(text, isStopped = () => false) {
  const { puzzle, problem } = puzzleTasks.pose(readGameText(text), { isStopped });
  return puzzle ?? inEnglish(problem);
}

const THREE = 'GM[4]AB[hh][ih][jh]AW[aa][ao]';

test('the main line and the variations that are marked as correct are solutions, and the rest are wrong', () => {
  const puzzle = pose(
    `(;${THREE}PL[B]GN[Урок 1]C[Black wins](;B[gh];W[fh])(;B[kh]TE[1])(;B[lh];W[kh]C[正解！])(;B[fh]C[Right side first?];W[gh])(;B[bb]C[Incorrect]))`,
  );
  expect(puzzle).toMatchObject({ title: 'Урок 1', text: 'Black wins', goal: { kind: 'line' }, moves: [] });
  expect(solutionsOf(puzzle)).toEqual([['g8', 'f8'], ['k8'], ['l8', 'k8']]);
  expect(puzzle.wrong).toEqual([['f8', 'g8'], ['b14']]);
});

test.each(['BM[1]', 'C[Wrong.]', 'C[Неверно]', 'C[失败]'])('a main line with %s is no solution', (mark) => {
  expect(solutionsOf(pose(`(;${THREE}(;B[bb]${mark})(;B[gh]C[RIGHT]))`))).toEqual([['g8']]);
});

test("a mark on the opponent's move does not judge the player's", () => {
  const puzzle = pose(`(;${THREE}(;B[gh];W[bb]BM[1];B[kh])(;B[cc];W[gh]TE[1]))`);
  expect(solutionsOf(puzzle)).toEqual([['g8', 'b14', 'k8']]);
});

test.each([
  ['a comment', 'C[Win];B[gh]', 'line'],
  ['a branch', '(;B[gh])(;B[bb])', 'line'],
  ['a marked move', ';B[gh]TE[1]', 'line'],
  ['the last move', '', 'five'],
])('without set-up stones, the problem begins at %s', (_, rest, kind) => {
  const { moves, goal } = pose(`(;GM[4];B[hh];W[aa];B[ih];W[ao];B[jh];W[oa]${rest})`);
  expect([moves.length, goal.kind]).toEqual([6, kind]);
});

test('where a file gives no solution, the solver finds a win, a VCF if that is asked for, or the defences', () => {
  expect(pose(`(;${THREE}PL[B])`).goal).toEqual({ kind: 'five', turns: 2 });
  expect(pose(`(;${THREE}PL[B]C[Find the VCF])`).goal.kind).toBe('fours');
  const defence = pose(`(;${THREE}PL[W])`);
  expect([defence.goal.kind, solutionsOf(defence).flat().sort()]).toEqual(['defence', ['g8', 'k8']]);
});

test.each([
  ['(;GM[4]AB[aa]AW[oo]PL[B]C[VCF])', 'neither a win nor a clear defence (Freestyle, Black to move)'],
  ['(;GM[4];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])', 'already over'],
  [`(;${THREE};B[aa])`, 'Move 1'],
  [`(;${THREE}${'(;B[gh])'.repeat(201)})`, 'more than 200 variations'],
])('a problem that cannot be used says why: %#', (text, cause) => {
  expect(pose(text)).toContain(cause);
});

test('a damaged problem is refused with a reason, or has solutions that can be played', () => {
  const text = `(;${THREE}PL[B]GN[A]C[B](;B[gh];W[fh];B[kh])(;B[kh]TE[1];W[])(;B[bb]BM[1];W[gh]))`;
  const damage = fc.tuple(
    fc.nat(text.length),
    fc.nat(6),
    fc.constantFrom('', ';', '(', ')', 'W[hh]', ';B[]', 'C[x]'),
  );
  let posed = 0;
  const check = ([at, length, inserted]) => {
    let puzzle;
    try {
      puzzle = pose(text.slice(0, at) + inserted + text.slice(at + length), () => true);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
    if (typeof puzzle !== 'object') return;
    posed++;
    for (const line of solutionsOf(puzzle))
      expect(replay(gomoku, recordOfPuzzle(gomoku, puzzle, line)).turns).toBeGreaterThan(puzzle.moves.length);
  };
  fc.assert(fc.property(damage, check), { seed: 1, numRuns: 300 });
  expect(posed).toBeGreaterThan(50);
});
