import { expect, test } from 'vitest';
import { pointName, readPoint } from '../../core/grid';
import { tasksByName, tryOf } from '../../testing/lessons';
import { positionOf } from '../engine/tasks';
import { pliesOf } from '../review/steps';
import { afterMove, afterPass, shapeOf, threatsAt, threatsFaced } from '../review/threats';
import { gomoku } from '../rules/game';
import { forbiddenCells, foulOf } from '../rules/position';
import { BLACK, EMPTY, WHITE } from '../rules/stones';
import { Solver } from '../solver/solver';
import { gomokuLessons } from './lessons';

const TASKS = tasksByName(gomokuLessons());
const solver = new Solver();
const withGoal = (kind) => Object.entries(TASKS).filter(([, { puzzle }]) => puzzle.goal.kind === kind);
const startOf = (task) => tryOf(gomoku, task).first;
const rule = (task, ...played) => task.referee(tryOf(gomoku, task, played));
const legalCells = (state) =>
  [...state.board.keys()].filter((cell) => state.board[cell] === EMPTY && !foulOf(state, cell));
const namesOf = (cells) => cells.map((cell) => pointName(cell, 11)).sort();
const accepted = (task) =>
  namesOf(legalCells(startOf(task))).filter((move) => rule(task, move).kind !== 'failed');
const shapesIn = (task) =>
  legalCells(startOf(task)).map((cell) => shapeOf(threatsAt(positionOf(startOf(task)), cell)));

test.each(Object.entries(TASKS))('%s has as many stones as a game would', (name, task) => {
  const count = (stone) => startOf(task).board.filter((found) => found === stone).length;
  expect(count(BLACK) - count(WHITE)).toBe(name.startsWith('gomoku.trap') ? 1 : 0);
});

test.each(withGoal('five'))(
  '%s accepts exactly the moves that win in time by force, and none is quicker',
  (_, task) => {
    const [position, { turns }] = [positionOf(startOf(task)), task.puzzle.goal];
    const wins = (cell) =>
      shapeOf(threatsAt(position, cell)) === 'five' ||
      (turns > 1 && solver.findLoss(afterMove(position, cell), { maxMoves: turns - 1 }).result === 'win');
    expect(accepted(task)).toEqual(namesOf(legalCells(startOf(task)).filter(wins)));
    expect(solver.findWin(position).moves).toBe(turns);
  },
);

test.each(withGoal('fours'))('%s is a win by fours with no shorter way', (name, task) => {
  const five = name.startsWith('gomoku.trap') ? 1 : 0;
  const win = solver.findWin(positionOf(startOf(task)), { threats: 'fours' });
  expect(win.moves).toBe(task.puzzle.goal.turns + five);
});

test.each(withGoal('defence'))(
  '%s accepts exactly the moves that hold, and has no win instead',
  (_, task) => {
    const position = positionOf(startOf(task));
    const { holding, unknown } = solver.defences(position);
    expect([accepted(task), unknown]).toEqual([namesOf(holding), []]);
    expect([position, afterPass(position)].map((one) => solver.findWin(one).result)).toEqual(['none', 'win']);
  },
);

test.each([
  ['openFour', 'openFour'],
  ['doubleThree', 'doubleThree'],
  ['fourThree', 'fourThree'],
  ['tempo 1', 'fourThree'],
  ['fouls 1', 'fourThree'],
])('every answer of %s makes the shape that the lesson names', (lesson, shape) => {
  const shapes = Object.entries(TASKS)
    .filter(([name]) => name.startsWith(`gomoku.${lesson}`))
    .flatMap(([, task]) =>
      accepted(task).map((move) => shapeOf(threatsAt(positionOf(startOf(task)), readPoint(move, 11)))),
    );
  expect([...new Set(shapes)]).toEqual([shape]);
});

test('an open three may be made at either end, with or without a gap', () => {
  expect(accepted(TASKS['gomoku.three 1'])).toEqual(['d6', 'e6', 'h6', 'i6']);
});

test('a slip after the right first move is refused, and either end of an open four wins', () => {
  const task = TASKS['gomoku.doubleThree 1'];
  expect(rule(task, ...task.puzzle.solution.slice(0, 2), 'a1').why.key).toBe('course.gomoku.weak');
  const four = TASKS['gomoku.openFour 1'];
  expect([rule(four, 'h6', 'i6', 'd6').kind, rule(four, 'd6', 'c6', 'h6').kind]).toEqual([
    'solved',
    'solved',
  ]);
});

test('the lesson on speed sets an open three against a four-three, and then against a double three', () => {
  const [fast, slow] = [TASKS['gomoku.tempo 1'], TASKS['gomoku.tempo 2']];
  expect([fast, slow].map((task) => threatsFaced(positionOf(startOf(task)))[0].kind)).toEqual([
    'three',
    'three',
  ]);
  expect(shapesIn(slow)).toContain('doubleThree');
});

test('one end of the three loses to a four-three, and the fork to be seen coming is one too', () => {
  const forkAfter = (position) => pliesOf(position, solver.findWin(position).cells)[0].shape;
  const [end, early] = ['rightEnd', 'keyPoint'].map((name) => positionOf(startOf(TASKS[`gomoku.${name} 1`])));
  expect([forkAfter(afterMove(end, readPoint('d6', 11))), forkAfter(afterPass(early))]).toEqual([
    'fourThree',
    'fourThree',
  ]);
  expect(threatsFaced(early)).toEqual([]);
});

test('the fouls are a double three and an overline, and the traps work only in renju and in order', () => {
  const foulsOf = (state) => [...new Set(forbiddenCells(state).map((cell) => foulOf(state, cell)))];
  expect([1, 2].map((number) => foulsOf(startOf(TASKS[`gomoku.fouls ${number}`])))).toEqual([
    ['doubleThree'],
    ['overline'],
  ]);
  for (const task of [TASKS['gomoku.trap 1'], TASKS['gomoku.trap 2']]) {
    expect(foulsOf(tryOf(gomoku, task, task.puzzle.solution).now)).toEqual(['doubleThree']);
    expect(
      solver.findWin({ ...positionOf(startOf(task)), rule: 'freestyle' }, { threats: 'fours' }).result,
    ).toBe('none');
  }
  const second = TASKS['gomoku.trap 2'];
  expect(rule(second, second.puzzle.solution[2]).kind).toBe('reply');
});

test.each([
  ['tempo 1', 'g7', 'slower'],
  ['tempo 1', 'd8', 'block'],
  ['tempo 1', 'h4', 'four'],
  ['doubleThree 1', 'f8', 'three'],
  ['doubleThree 1', 'a1', 'quiet'],
  // A plain four leaves no five for the last move, so the try ends here.
  ['tempo 1', 'g4 h4 g7', 'four'],
])('%s refuses %s for the true reason', (name, moves, reason) => {
  expect(rule(TASKS[`gomoku.${name}`], ...moves.split(' ')).why.values).toEqual({ reason });
});
