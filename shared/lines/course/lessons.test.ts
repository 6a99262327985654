import { expect, test } from 'vitest';
import { tasksByName, tryOf } from '../../testing/lessons';
import { routesFrom } from '../rules/board';
import { lines } from '../rules/game';
import { moveName } from '../rules/position';
import { linesLessons } from './lessons';

const TASKS = tasksByName(linesLessons());
const tryAt = (name, moves) => tryOf(lines, TASKS[`lines.${name}`], moves.split(' '));
const rule = (name, moves) => TASKS[`lines.${name}`].referee(tryAt(name, moves)).kind;

/** Every move that solves a task at once. */
function solversOf(task) {
  const { puzzle, first } = tryOf(lines, task);
  const moves = [...first.board.keys()]
    .filter((cell) => first.board[cell] !== 0)
    .flatMap((from) => [...routesFrom(first.board, from).keys()].map((to) => moveName(from, to)));
  return moves.filter((move) => {
    const now = lines.clone(first);
    lines.play(now, move, null);
    return task.referee({ puzzle, first, now, played: [move] }).kind === 'solved';
  });
}

test.each(Object.entries(TASKS).filter(([, { puzzle }]) => puzzle.goal.turns > 1))(
  '%s cannot be done in one move',
  (_, task) => {
    expect(solversOf(task)).toEqual([]);
  },
);

test('every move that does the job is accepted', () => {
  expect(solversOf(TASKS['lines.five 1']).sort()).toEqual(['g8-b5', 'g8-g5']);
  const joining = solversOf(TASKS['lines.paths 2']);
  expect([new Set(joining.map((move) => move.slice(0, 2))), joining.length > 40]).toEqual([
    new Set(['e5']),
    true,
  ]);
  expect(rule('opening 1', 'a8-c2 a9-g5')).toBe('solved');
});

test.each([
  ['move 1', 'c5-d5'],
  ['five 1', 'c5-g5'],
  ['paths 2', 'e2-h4'],
  ['coming 1', 'g8-g5'],
  ['long 1', 'd8-b5'],
  ['long 2', 'h3-e5'],
  ['cross 2', 'a4-e5'],
])('%s refuses %s', (name, moves) => {
  expect(rule(name, moves)).toBe('failed');
});

test.each([
  ['blocked 1', 'h8-g5', 'noPath'],
  ['blocked 2', 'b5-f7', 'noPath'],
  ['opening 1', 'a9-g5', 'noPath'],
  ['opening 2', 'b2-e5', 'noPath'],
  ['paths 1', 'e5-b1 g7-a1', 'noPath'],
  ['landing 1', 'g2-d5 b8-f5', 'occupied'],
  ['landing 2', 'h7-f4 a9-d4', 'noPath'],
  ['chain 1', 'b9-f4', 'noPath'],
  ['chain 2', 'a8-i1', 'noPath'],
])('in %s the rules stop %s, as the lesson says', (name, moves, reason) => {
  expect(() => tryAt(name, moves)).toThrow(reason === 'noPath' ? /path/i : /taken|occupied/i);
});

test('the scores are those that the lessons quote', () => {
  const scoreOf = (name) => tryAt(name, TASKS[`lines.${name}`].puzzle.solution.join(' ')).now.score;
  expect(['five 1', 'long 1', 'long 2', 'cross 1'].map(scoreOf)).toEqual([10, 12, 18, 42]);
});
