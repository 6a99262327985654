import { expect, test } from 'vitest';
import { pointName, readPoint } from '../../core/grid';
import { replay } from '../../core/record';
import { inEnglish } from '../../text/translator';
import { rulingOn } from '../../training/puzzle-referee';
import { GRADES, recordOfPuzzle, solutionsOf } from '../../training/puzzles';
import { positionOf } from '../engine/tasks';
import { gomoku } from '../rules/game';
import { forbiddenCells } from '../rules/position';
import { BLACK } from '../rules/stones';
import { Solver } from '../solver/solver';
import { fewDefences, shortestWin } from './proofs';
import { gomokuPuzzles } from './sets';

const solver = new Solver();
const [WINS, VCF, DEFENCE, RENJU] = gomokuPuzzles.themes.map(({ puzzles }) => puzzles);
const stateAfter = (puzzle, played = []) => replay(gomoku, recordOfPuzzle(gomoku, puzzle, played));
const positionIn = (puzzle) => positionOf(stateAfter(puzzle));

/** The ruling after each move, up to the one that ends the try. */
function rulings(puzzle, line) {
  const all = line.map((_, index) => {
    const played = line.slice(0, index + 1);
    const ruling = rulingOn('gomoku', {
      puzzle,
      first: stateAfter(puzzle),
      now: stateAfter(puzzle, played),
      played,
    });
    return ruling.why ? inEnglish(ruling.why) : ruling.kind;
  });
  return all.filter((kind) => kind !== 'open');
}

test('each set runs from easy to hard, no two puzzles share an id, and only the last move of a solution ends it', () => {
  const all = [...WINS, ...VCF, ...DEFENCE, ...RENJU];
  expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
  for (const set of [VCF, DEFENCE, RENJU]) {
    expect(set.map(({ grade }) => grade)).toEqual(
      GRADES.flatMap((grade) => Array(set.length / 3).fill(grade)),
    );
    for (const puzzle of set)
      for (const line of solutionsOf(puzzle)) expect(rulings(puzzle, line), puzzle.id).toEqual(['solved']);
  }
});

test('each VCF puzzle is won by fours, in no fewer moves than its solution', () => {
  for (const puzzle of VCF)
    expect(shortestWin(solver, positionIn(puzzle), { threats: 'fours' })?.moves, puzzle.id).toBe(
      puzzle.goal.turns,
    );
});

test('each defence puzzle lists every move that holds', () => {
  for (const puzzle of DEFENCE) {
    const defences = fewDefences(solver, positionIn(puzzle), {})?.map((cell) => pointName(cell, 15));
    expect(defences?.sort(), puzzle.id).toEqual(solutionsOf(puzzle).flat().sort());
  }
});

test('each renju puzzle takes exactly its moves, and would be another puzzle without the fouls', () => {
  for (const puzzle of RENJU) {
    const position = positionIn(puzzle);
    expect(shortestWin(solver, position, {})?.moves, puzzle.id).toBe(puzzle.goal.turns);
    const free = shortestWin(solver, { ...position, rule: 'freestyle' }, {});
    if (position.toMove === BLACK) expect(free?.moves, puzzle.id).toBeLessThan(puzzle.goal.turns);
    else {
      expect(free, puzzle.id).toBeNull();
      const forbidden = forbiddenCells(stateAfter(puzzle, puzzle.solution.slice(0, -1)));
      expect(forbidden, puzzle.id).toContain(readPoint(puzzle.solution.at(-1), 15));
    }
  }
});

test('a VCF puzzle takes any win by fours, and nothing else', () => {
  // Black has an open three on row 8, and a closed one in the corner.
  const moves = 'h8 o15 i8 m15 j8 k15 a1 o13 b1 o11 c1 o9'.split(' ');
  const puzzle = { goal: { kind: 'fours', turns: 2 }, rules: {}, moves };
  const ending = (line) => rulings(puzzle, line.split(' ')).at(0);
  expect(ending('k8 l8 g8')).toBe('solved');
  expect(ending('d1 e1 g8 f8 k8')).toBe('solved');
  expect(ending('h9')).toContain('makes no four');
  expect(ending('k8 l8 h9')).toContain('makes no four');
  expect(ending('l8 k8 g8 f8 d1 e1')).toContain('run out of fours');
});
