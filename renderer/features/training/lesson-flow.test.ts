import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GAMES, MODULES } from '#shared/games';
import { recordOfPuzzle } from '#shared/training/puzzles';
import { LessonFlow } from './lesson-flow';

const LESSONS = { ...(await MODULES.gomoku.course.loadTasks()), ...(await MODULES.lines.course.loadTasks()) };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function lesson(name) {
  const onResult = vi.fn();
  const recordOf = (puzzle) => recordOfPuzzle(GAMES[name.split('.')[0]], puzzle);
  const flow = new LessonFlow(LESSONS[name], { recordOf, onResult });
  async function solve() {
    for (const move of flow.task.puzzle.solution.filter((_, index) => index % 2 === 0)) {
      flow.step.match.play(move);
      await vi.runAllTimersAsync();
    }
  }
  return { flow, solve, results: () => onResult.mock.calls.flat() };
}

test('a lesson answers for the opponent, and is finished by its last task', async () => {
  const { flow, solve, results } = lesson('gomoku.doubleThree');
  flow.step.match.play('a1');
  flow.reveal();
  flow.tryAgain();
  await solve();
  expect(flow.isFinished).toBe(false);
  flow.next();
  await solve();
  expect([flow.isFinished, results()]).toEqual([true, ['failed', 'solved', 'finished']]);
});

test('a nudge lasts through the tries of its own task', async () => {
  const { flow, solve } = lesson('gomoku.five');
  const shown = () => flow.step.match.status.nudge;
  expect(shown()).toBeNull();
  flow.nudge();
  flow.tryAgain();
  expect(shown()).toBe(flow.task.focus);
  await solve();
  flow.next();
  expect(shown()).toBeNull();
});

test('a task that speaks of marks shows them unasked', () => {
  const { flow } = lesson('lines.move');
  expect(flow.step.match.status.nudge).toBe(flow.task.focus);
});

test('there is something to start over only after a move', () => {
  const { flow } = lesson('lines.opening');
  const seen = [flow.hasMoved];
  flow.step.match.play('b9-e9');
  seen.push(flow.hasMoved);
  flow.tryAgain();
  expect([...seen, flow.hasMoved]).toEqual([false, true, false]);
});
