import { expect, test, vi } from 'vitest';
import { inEnglish } from '#shared/text/translator';
import { awardsOf } from '../progress/awards';
import { TrainingStore } from '../training/training-store';
import { DailyMedals } from './medals';

const DAY = '2026-12-25';
const { signal } = new AbortController();

function ended(day, score, assisted = false) {
  const result = { record: day, text: { key: 'lines.result', values: { score, turns: 9 } }, assisted };
  return { type: 'dailyEnded', at: day, profile: 'first', day, game: 'lines', result };
}

function setUp(events, target, milestones = []) {
  const stored = [...events];
  const answers = {
    milestones: () => milestones,
    readDailyResults: () => stored,
    logTraining: (sent) => stored.push(...sent),
  };
  const ask = (name, sent) => Promise.resolve(answers[name](sent));
  const training = new TrainingStore({ main: { ask }, settings: { profile: 'first' } });
  training.load(events);
  const run = vi.fn(() => Promise.resolve(target));
  const dailyMedals = new DailyMedals({ engines: { of: () => run }, training });
  return { dailyMedals, training, main: { ask }, stored, run };
}

test('a medal and its target outlast a change of the engine', async () => {
  const before = setUp([ended(DAY, 1000)], 1000);
  await before.dailyMedals.settle('lines', DAY, signal);
  const { dailyMedals, training, run } = setUp(before.stored, 5000);
  await dailyMedals.settle('lines', DAY, signal);
  expect([
    training.dailyResult('lines', DAY).grade,
    dailyMedals.targetOf('lines', DAY),
    run.mock.calls,
  ]).toEqual([{ target: 1000, medal: 'gold' }, 1000, []]);
});

test('the month’s old results are graded, but none that took help, and no other month’s', async () => {
  const days = ['2026-12-01', '2026-12-02', '2026-11-30'];
  const { dailyMedals, training } = setUp(
    days.map((day, index) => ended(day, 400, index === 1)),
    1000,
  );
  await dailyMedals.settleMonth(DAY, signal);
  expect(days.map((day) => training.dailyResult('lines', day).grade?.medal)).toEqual([
    'silver',
    undefined,
    undefined,
  ]);
});

test('a match is told of its own medal and milestones alone, even before its result is announced', async () => {
  const earnedBy = (key) => ({ title: { key: 'milestone.everyGame' }, earned: { game: 'lines', key } });
  const lines = async (score, key) => {
    const deps = setUp([], 1000, [earnedBy('other'), earnedBy('later')]);
    deps.stored.push(ended(DAY, score));
    const match = { game: { id: 'lines' }, session: { meta: { daily: DAY } }, status: { stored: { key } } };
    return (await awardsOf(deps, match, signal)).map(({ text }) => inEnglish(text));
  };
  expect([
    await lines(400, DAY),
    await lines(100, DAY),
    await lines(10, DAY),
    await lines(400, 'later'),
  ]).toEqual([
    ['Silver medal. For gold: 1,000 points'],
    ['Bronze medal. For silver: 350 points'],
    ['No medal this time. For bronze: 100 points'],
    ['New milestone: Try every game'],
  ]);
});
