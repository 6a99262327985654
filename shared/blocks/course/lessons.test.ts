import { expect, test } from 'vitest';
import { tasksByName, tryOf } from '../../testing/lessons';
import { observe } from '../engine/observation';
import { Planner } from '../engine/planner';
import { blocksReview } from '../review/rules';
import { blocks } from '../rules/game';
import { script } from '../testing/script';
import { blocksLessons } from './lessons';

const TASKS = tasksByName(blocksLessons());
const planner = new Planner();

/** Counts the ways to solve a task with the placements that `allows` leaves. */
function waysOf(task, allows, state = tryOf(blocks, task).first) {
  const { kind } = task.referee({ now: state });
  if (kind !== 'open') return Number(kind === 'solved');
  const [well] = state.wells;
  const plans = planner.allPlans(observe(state, well, well.active)).filter(allows);
  return plans.reduce((ways, plan) => {
    const next = blocks.clone(state);
    blocksReview.playTurn(next, plan, null);
    return ways + waysOf(task, allows, next);
  }, 0);
}

const isDrop = ({ steps }) => !steps.includes('softDrop') && !steps.includes('down');
const rule = (name, keys) =>
  TASKS[`blocks.${name}`].referee(tryOf(blocks, TASKS[`blocks.${name}`], script(keys)));

test.each(['hold 1', 'hold 2', 'quad 2'])('%s cannot be done without a hold', (name) => {
  const task = TASKS[`blocks.${name}`];
  expect([waysOf(task, ({ holds }) => !holds), waysOf(task, isDrop) > 0]).toEqual([0, true]);
});

test.each(['tuck 1', 'tuck 2', 'spin 1', 'spin 2'])('%s cannot be done by hard drops alone', (name) => {
  const task = TASKS[`blocks.${name}`];
  expect([waysOf(task, isDrop), waysOf(task, ({ holds }) => !holds) > 0]).toEqual([0, true]);
});

test('no lesson needs a key that only a later one teaches', () => {
  const names = Object.keys(TASKS);
  const firstWith = (key) =>
    names.find((name) => TASKS[name].puzzle.solution.some(([, action]) => action === `+${key}`));
  expect(['cw', 'hold', 'soft'].map(firstWith)).toEqual([
    'blocks.rotate 1',
    'blocks.hold 1',
    'blocks.tuck 1',
  ]);
});

test('any placement without a hole is accepted', () => {
  expect(waysOf(TASKS['blocks.flat 1'], ({ holds }) => !holds)).toBeGreaterThan(1);
});

test.each([
  ['move 1', 'hard', 'elsewhere'],
  ['clear 1', 'hard', 'few'],
  ['hold 1', 'hard', 'few'],
  ['flat 1', 'hard', 'hole'],
  ['flat 2', 'cw cw left*2 hard hard left*2 hard', 'tall'],
  ['dig 1', 'cw cw right hard cw cw right*2 hard', 'garbage'],
  ['quad 1', 'hard', 'noQuad'],
  ['well 1', 'right*4 hard', 'wellClosed'],
  ['tuck 1', 'hard', 'hole'],
  ['spin 1', 'cw hard', 'noSpin'],
  ['perfect 1', 'hard hard', 'left'],
])('%s refuses "%s", and says why', (name, keys, reason) => {
  expect(rule(name, keys).why.key).toBe(`course.blocks.${reason}`);
});
