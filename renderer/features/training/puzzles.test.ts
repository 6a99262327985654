import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { puzzleTasks } from '#shared/gomoku/puzzles/tasks';
import { readGameText } from '#shared/files';
import { GOMOKU_WIN } from '#shared/testing/matches';
import { recordOf } from '#shared/testing/records';
import { inEnglish } from '#shared/text/translator';
import { Modals } from '../../platform/modals';
import { PuzzleFlow } from './puzzle-flow';
import { PuzzleShelf } from './puzzle-shelf';
import { TrainingStore } from './training-store';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function run(name, request, signal) {
  await Promise.resolve();
  signal.throwIfAborted();
  return puzzleTasks[name](request, { isStopped: () => false });
}

function flowOf(moves, puzzle) {
  const onResult = vi.fn();
  const flow = new PuzzleFlow(recordOf({ game: 'gomoku', moves }), puzzle, { run, onResult });
  return {
    flow,
    play: (move) => flow.step.value.match.play(move),
    results: () => onResult.mock.calls.flat(),
  };
}

test('a puzzle is failed when its turns run out, and solved by its goal', () => {
  const { flow, play, results } = flowOf(GOMOKU_WIN.slice(0, -1), { goal: { kind: 'five', turns: 1 } });
  const kinds = ['o1', 'l8'].map((move) => {
    flow.tryAgain();
    play(move);
    return flow.step.value.kind;
  });
  expect([kinds, results()]).toEqual([
    ['failed', 'solved'],
    [false, true],
  ]);
});

const LINE = { goal: { kind: 'line', turns: 2 }, solution: ['a1', 'a2', 'a3', 'a4'], wrong: [['b1', 'b2']] };

test("the opponent plays a file's replies, and the engine is held back meanwhile", async () => {
  const { flow, play, results } = flowOf(['h8', 'h9'], LINE);
  const { match } = flow.step.value;
  play('a1');
  expect(match.status.isHeld).toBe(true);
  await vi.runAllTimersAsync();
  expect([match.status.isHeld, match.session.moves.at(-1)]).toEqual([false, 'a2']);
  play('a3');
  await vi.runAllTimersAsync();
  expect([flow.step.value.record.moves.slice(2), results()]).toEqual([LINE.solution, [true]]);
});

test('a reply that is on its way does not end the next try', async () => {
  const { flow, play, results } = flowOf(['h8', 'h9'], { ...LINE, solution: ['a1', 'a2'] });
  play('a1');
  flow.tryAgain();
  await vi.runAllTimersAsync();
  expect([flow.step.value.kind, results()]).toEqual(['asking', []]);
});

test("a wrong try is refuted by the file's variation, and a wrong defence by the solver", async () => {
  const defence = { goal: { kind: 'defence', turns: 1 }, solution: ['g8'] };
  const tries = [flowOf(['h8', 'h9'], LINE), flowOf(['h8', 'a1', 'i8', 'a15', 'j8'], defence)];
  for (const { play } of tries) play('b1');
  await vi.runAllTimersAsync();
  const [given, found] = tries.map(({ flow }) =>
    flow.step.value.refutation.explanation.punishment.map(({ turn }) => turn),
  );
  expect(given).toEqual(['b1', 'b2']);
  expect(found).toEqual(['b1', ...Array(3).fill(expect.stringMatching(/8$/))]);
});

function shelfWith(texts, meta = {}) {
  const games = texts.map((text, index) => ({ id: `p${index}`, record: { ...readGameText(text), meta } }));
  const main = {
    ask: async (name) => (name === 'chooseProblems' ? { id: 'set', name: 'Club', games } : undefined),
  };
  const [settings, modals] = [{ profile: 'first' }, new Modals()];
  const training = new TrainingStore({ main, settings });
  const shelf = new PuzzleShelf({
    main,
    settings,
    modals,
    training,
    engines: { of: () => run },
    toasts: { remark() {} },
  });
  return {
    shelf,
    modals,
    training,
    ids: () => training.problemSetsOf('gomoku').map(({ puzzles }) => puzzles.map(({ id }) => id)),
  };
}

const GOOD = '(;GM[4]AB[hh][ih][jh]AW[aa][ao]PL[B];B[gh])';

test('a bad problem is named and the rest are kept, once, until the set is removed', async () => {
  const { shelf, modals, training, ids } = shelfWith([GOOD, '(;GM[4]GN[Empty])', GOOD]);
  await shelf.load('gomoku');
  await shelf.load('gomoku');
  expect(ids()).toEqual([['p0', 'p2']]);
  expect(modals.current.value.lines.map((line) => inEnglish(line))).toEqual([
    expect.stringContaining('Problem 2 (Empty) was left out. It has no position'),
  ]);
  vi.advanceTimersByTime(1000);
  const removed = shelf.remove(training.problemSetsOf('gomoku')[0]);
  modals.close('agree');
  await removed;
  expect(ids()).toEqual([]);
  vi.advanceTimersByTime(1000);
  await shelf.load('gomoku');
  expect(ids()).toHaveLength(1);
});

test('a load that is cancelled keeps nothing', async () => {
  const { shelf, ids } = shelfWith([GOOD, GOOD]);
  shelf.loading.subscribe((loading) => loading?.done === 1 && shelf.cancel());
  await shelf.load('gomoku');
  expect([ids(), shelf.loading.value]).toEqual([[], null]);
});

test('the player chooses the rules of problems that name none, and can choose again', async () => {
  const { shelf, modals, training } = shelfWith([GOOD], { rulesAssumed: true });
  const chosen = [];
  for (const answer of ['refuse', 'agree', 'other']) {
    const loaded = shelf.load('gomoku');
    await vi.advanceTimersByTimeAsync(1000);
    modals.close(answer);
    await loaded;
    chosen.push(training.problemSetsOf('gomoku').map(({ puzzles }) => puzzles[0].rules.name));
  }
  expect(chosen).toEqual([[], ['renju'], ['freestyle']]);
});
