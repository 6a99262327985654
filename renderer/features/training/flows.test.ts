import { expect, test, vi } from 'vitest';
import { fakeSeat, GOMOKU_WIN, settle } from '#shared/testing/matches';
import { recordOf } from '#shared/testing/records';
import { DrillFlow } from './drill-flow';
import { exerciseRecord } from './exercise-match';

const POSITION = recordOf({ game: 'gomoku', moves: GOMOKU_WIN.slice(0, -1) });

const FAULT = { kind: 'other', severity: 'blunder', isDrill: true, position: 0 };
const FOCUS = [{ shape: 'cells', tone: 'good', cells: [0] }];

function drill(goal = undefined, position = POSITION, explanation = {}) {
  const [judge, onFirstAnswer] = [fakeSeat(), vi.fn()];
  const record = exerciseRecord({}, position, {}, { level: 8 });
  const deps = { engines: { judgeAttempt: judge.requestTurn }, sound: { play: vi.fn() }, onFirstAnswer };
  const flow = new DrillFlow(record, { goal, focus: FOCUS, ...explanation }, deps);
  const play = (...moves) => moves.forEach((move) => flow.step.value.match.play(move));
  async function answer(fault) {
    judge.requests.at(-1).answer(fault);
    await settle();
    return flow.step.value.kind;
  }
  return { flow, play, answer, requests: judge.requests, results: () => onFirstAnswer.mock.calls.flat() };
}

test('a drill is refuted, tried again from its start and solved, and only the failure counts', async () => {
  const { flow, play, answer, results } = drill();
  play('o1');
  expect([flow.step.value.kind, await answer(FAULT), flow.step.value.fault]).toEqual([
    'judging',
    'refuted',
    FAULT,
  ]);
  flow.tryAgain();
  play('l8');
  expect([await answer(null), results()]).toEqual(['solved', [{ isSolved: false, wasNudged: false }]]);
});

test('a drill against the clock waits to be started, and a sound turn that comes late fails it', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const { flow, play, answer, results } = drill(undefined, POSITION, { challenge: { ms: 3000 } });
  expect(flow.step.value.kind).toBe('waiting');
  for (const [start, end, kind] of [
    [9000, 12_001, 'missed'],
    [20_000, 23_000, 'solved'],
  ]) {
    clock.mockReturnValue(start);
    flow.tryAgain();
    clock.mockReturnValue(end);
    play('l8');
    expect(await answer(null)).toBe(kind);
  }
  expect(results()).toEqual([{ isSolved: false, wasNudged: false }]);
  clock.mockRestore();
});

test("a drill with a goal goes on to its payoff, and each of the player's turns is judged", async () => {
  const { flow, play, answer, requests, results } = drill(
    { kind: 'five', turns: 2 },
    { ...POSITION, moves: GOMOKU_WIN.slice(0, 6) },
  );
  play('k8');
  expect(await answer(null)).toBe('asking');
  play('g8', 'l8');
  await settle();
  expect(requests.map(({ observation: { given, goal } }) => [given, goal.turns])).toEqual([
    [6, 2],
    [8, 1],
  ]);
  expect([flow.step.value.kind, results()]).toEqual(['solved', [{ isSolved: true, wasNudged: false }]]);
});

test('after a sound turn, help is a hint for the position at hand, and a slip costs only its own turn', async () => {
  const { flow, play, answer, requests, results } = drill(
    { kind: 'five', turns: 3 },
    { ...POSITION, moves: GOMOKU_WIN.slice(0, 6) },
  );
  play('k8');
  await answer(null);
  play('g8');
  const { match } = flow.step.value;
  flow.nudge();
  expect([flow.step.value.match === match, match.status.wantsHint]).toEqual([true, true]);
  play('o1');
  expect(await answer(FAULT)).toBe('refuted');
  flow.tryAgain();
  expect(flow.step.value.match.session.moves.slice(6)).toEqual(['k8', 'g8']);
  play('l8');
  await settle();
  expect([flow.step.value.kind, requests.at(-1).observation.goal.turns]).toEqual(['solved', 2]);
  expect(results()).toEqual([{ isSolved: false, wasNudged: true }]);
});

test('a drill whose turns run out is missed, even if the judge has no fault to name', async () => {
  const { play, answer } = drill({ kind: 'five', turns: 1 });
  play('o1');
  expect(await answer(null)).toBe('missed');
});

test('a nudge points at the board until the first turn, and seeing the answer counts as a failure', () => {
  const { flow, play, results } = drill();
  flow.nudge();
  const { match } = flow.step.value;
  expect(match.status.nudge).toEqual(FOCUS);
  play('o1');
  flow.reveal();
  expect([match.status.nudge, flow.step.value.kind, results()]).toEqual([
    null,
    'revealed',
    [{ isSolved: false, wasNudged: true }],
  ]);
});

test('leaving a drill stops its judge', () => {
  const { flow, play, requests } = drill();
  play('o1');
  flow.close();
  expect(requests[0].signal.aborted).toBe(true);
});

test('in an exercise the player has the side to move', () => {
  const record = exerciseRecord(
    {},
    recordOf({ game: 'gomoku', moves: ['h8'] }),
    { name: 'You' },
    { level: 8 },
  );
  expect(record.meta.players).toEqual([{ level: 8 }, { name: 'You' }]);
});
