import { expect, test } from 'vitest';
import { replay } from '../../core/record';
import { recordOfPuzzle } from '../../training/puzzles';
import { lines } from '../rules/game';
import { unpack } from './packed';
import { refereePuzzle } from './referee';

/** `rows` are the top rows of the board. */
function puzzleOf(goal, rows, solution, next = '') {
  return unpack({ id: '', goal, board: rows.join('').padEnd(81, '.'), next, solution });
}

function stateOf(puzzle, played = []) {
  return replay(lines, recordOfPuzzle(lines, puzzle, played));
}

function rulingOn(puzzle, moves) {
  const played = moves.split(' ');
  const { kind, why } = refereePuzzle({
    puzzle,
    first: stateOf(puzzle),
    now: stateOf(puzzle, played),
    played,
  });
  return why ? [why.key, why.values] : kind;
}

const FIVE_IN_TWO = { kind: 'balls', turns: 2, lines: 5 };
const CORNER = puzzleOf(FIVE_IN_TWO, ['..111....', '2........', '1......1.'], 'a7-a9 h7-b9');

test('any way to the goal is accepted', () => {
  expect(['a7-f9', 'a7-f9 h7-g9', 'a7-a9 h7-b9'].map((moves) => rulingOn(CORNER, moves))).toEqual([
    'open',
    'solved',
    'solved',
  ]);
});

test('a try that clears nothing is told what went wrong', () => {
  const shut = puzzleOf(FIVE_IN_TWO, ['..1113...', '2........', '1......1.'], 'a7-a9 h7-b9');
  const spoiled = puzzleOf(FIVE_IN_TWO, ['..1113...', '.........', '1......1.'], 'h7-b9 a7-a9', '2b9');
  expect([
    rulingOn(CORNER, 'a8-a1 a1-a2'),
    rulingOn(CORNER, 'a8-a1 a7-f9'),
    rulingOn(shut, 'a7-b9 h7-h1'),
    rulingOn(spoiled, 'a7-a9 h7-h1'),
  ]).toEqual([
    ['lines.puzzle.none', undefined],
    ['lines.puzzle.late', undefined],
    ['lines.puzzle.shut', undefined],
    ['lines.puzzle.spoiled', undefined],
  ]);
});

test('two short lines are no long one, and a cross is two lines', () => {
  const fours = ['1111.....', '2222.....', '.......12', '3........'];
  const cross = ['....1...1', '....1...2', '....1....', '....1....', '1111.....'];
  const chain = { kind: 'chain', turns: 2, lines: 2 };
  expect([
    rulingOn(puzzleOf({ kind: 'balls', turns: 2, lines: 7 }, fours, 'h7-e9'), 'h7-e9 i7-e8'),
    rulingOn(puzzleOf(chain, fours, 'h7-e9'), 'h7-e9 i7-e8'),
    rulingOn(puzzleOf(chain, fours, 'h7-e9'), 'h7-e9 i7-i1'),
    rulingOn(puzzleOf(chain, cross, 'i9-e5'), 'i9-e5'),
  ]).toEqual([
    ['lines.puzzle.short', { balls: 5, wanted: 7 }],
    'solved',
    ['lines.puzzle.few', { lines: 1, wanted: 2 }],
    'solved',
  ]);
});

test('in a puzzle only the given balls come, and one whose cell is taken stays away', () => {
  const puzzle = puzzleOf(FIVE_IN_TWO, ['1.......1'], 'a9-b9', '2b9 3c9');
  const { board, next } = lines.report(stateOf(puzzle, ['a9-b9', 'i9-h9']));
  expect([board.join('').replace(/\.+$/, ''), next]).toEqual(['.13....1', []]);
});

test('a try is over when the board is empty', () => {
  const puzzle = puzzleOf({ kind: 'chain', turns: 2, lines: 2 }, ['1111....1'], 'i9-e9');
  expect(rulingOn(puzzle, 'i9-e9')).toEqual(['lines.puzzle.few', { lines: 1, wanted: 2 }]);
});
