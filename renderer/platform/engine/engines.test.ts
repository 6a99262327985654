import { expect, test, vi } from 'vitest';
import { recordOf } from '#shared/testing/records';
import { Engines } from './engines';

function setUp() {
  const workers = [];
  const logError = vi.fn();
  const engines = new Engines(
    () => {
      const worker = {
        tasks: [],
        postMessage: (task) => worker.tasks.push(task),
        terminate: vi.fn(),
        reply: (fields) => worker.onmessage({ data: { id: worker.tasks[0].id, ...fields } }),
      };
      workers.push(worker);
      return worker;
    },
    logError,
    3,
  );
  return { engines, run: engines.of('gomoku'), workers, logError, controller: new AbortController() };
}

test('a task reports its progress and its result', async () => {
  const { run, workers, controller } = setUp();
  const onProgress = vi.fn();
  const result = run('move', 'request', controller.signal, onProgress);
  workers[0].reply({ progress: 0.5 });
  workers[0].reply({ result: 'h8' });
  expect([await result, onProgress.mock.calls]).toEqual(['h8', [[0.5]]]);
  expect(workers[0].tasks).toMatchObject([{ game: 'gomoku', name: 'move', request: 'request' }]);
});

test('a cancelled task rejects and is told to stop, and one cancelled beforehand is never sent', async () => {
  const { run, workers, controller } = setUp();
  const result = run('move', null, controller.signal);
  controller.abort();
  await expect(result).rejects.toMatchObject({ name: 'AbortError' });
  await expect(run('move', null, controller.signal)).rejects.toMatchObject({ name: 'AbortError' });
  expect(workers[0].tasks.map(({ stop }) => stop[0])).toEqual([1]);
});

test('a move does not wait behind a review, whose worker ends with it', async () => {
  const { engines, run, workers, controller } = setUp();
  const review = engines.review(recordOf({ game: 'lines' }), controller.signal);
  const move = run('move', null, controller.signal);
  workers[1].reply({ result: 'h8' });
  expect(await move).toBe('h8');
  workers[0].reply({ result: [] });
  expect(await review).toMatchObject({ mistakes: [] });
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
});

test('a task that fails gets one more try in a new worker, and the others go on', async () => {
  const { run, workers, logError, controller } = setUp();
  const [first, second] = ['move', 'analyse'].map((name) => run(name, null, controller.signal));
  workers[0].reply({ failure: 'once' });
  workers[1].reply({ failure: 'twice' });
  workers[2].reply({ result: 'done' });
  await expect(first).rejects.toThrow('twice');
  expect([await second, logError.mock.calls.length]).toEqual(['done', 2]);
});

test('a review that is waited for takes every core, and its progress never goes back', async () => {
  const { engines, workers, controller } = setUp();
  const onProgress = vi.fn();
  const review = engines.review(recordOf({ game: 'lines' }), controller.signal, onProgress);
  expect(workers.map(({ tasks }) => tasks[0].request.team.thread)).toEqual([1, 2, 3]);
  [0.5, 0.25, 0.75].forEach((progress, index) => {
    workers[index].reply({ progress });
    workers[index].reply({
      result: [{ index: 2 - index, number: 3 - index, seat: 0, standing: 1, loss: 0 }],
    });
  });
  expect((await review).standings.map(([number]) => number)).toEqual([1, 2, 3]);
  expect(onProgress.mock.calls.flat()).toEqual([0.5, 0.5, 0.75]);
});

test('assistants leave one core to the foreground, and end when they are cancelled', async () => {
  const { engines, workers, controller } = setUp();
  const assisting = engines.onSpareCores('gomoku', 'assist', null, controller.signal);
  controller.abort();
  await expect(assisting).rejects.toMatchObject({ name: 'AbortError' });
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 1]);
});
