import { expect, test } from 'vitest';
import { lines } from '#shared/lines/rules/game';
import { freeCellsShown, scoreShown } from './counts';
import { standingAt } from './rivals/standing';
import { planTimeline } from './timeline';

const EMPTY = '.........';

/** Completes the top row, with 100 points already scored. */
function clearing(row: string) {
  const board = [row, '....1....', ...Array(6).fill(EMPTY), '2........'];
  const state = { ...lines.begin({ rules: lines.readRules({}), seed: 1, start: { board } }), score: 100 };
  const events = [];
  lines.play(state, 'e8-e9', events);
  const timeline = planTimeline(events, 0);
  return { timeline, at: (now) => ({ state, timeline, clears: timeline.clears, now }) };
}

const against = (value, isRanked = true) => ({ record: { name: 'Ann', value }, isRanked });

test('the balls pop in order along the line once the moved one has landed, and nine take longer than five', () => {
  const [five, nine] = ['1111.....', '1111.1111'].map((row) => clearing(row).timeline);
  const { pops } = nine.clears[0];
  expect(pops.map(({ cell }) => cell)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  expect(pops.every(({ time }, index) => time > (pops[index - 1]?.time ?? nine.landed))).toBe(true);
  expect([five.clears[0].strength, nine.clears[0].strength]).toEqual([0, 1]);
  expect(nine.settled).toBeGreaterThan(five.settled);
});

test('the score and the free cells wait for the picture', () => {
  const { timeline, at } = clearing('1111.1111');
  const [{ scored }] = timeline.clears;
  expect([0, scored, Infinity].map((now) => scoreShown(at(now)))).toEqual([100, 100, 142]);
  expect([0, timeline.settled].map((now) => freeCellsShown(at(now)))).toEqual([71, 80]);
});

test('the crown changes hands just as the shown score passes the record', () => {
  const { at } = clearing('1111.1111');
  for (const record of [100, 120, 141])
    for (let now = 0; now < 2000; now += 7) {
      const { score, champion } = standingAt(at(now), against(record));
      expect(champion.mood === 'gracious').toBe(score > record);
    }
});

test('a tie and an unranked game leave the crown, and an earlier lead has it already', () => {
  const { at } = clearing('1111.1111');
  const crowned = (contest) => standingAt(at(Infinity), contest).crowned;
  expect([against(142), against(120, false), against(0)].map(crowned)).toEqual([
    Infinity,
    Infinity,
    -Infinity,
  ]);
});

test('with no record the champion sleeps, and gives up the crown when the game ends', () => {
  const moment = clearing('1111.....').at(Infinity);
  const contest = { record: null, isRanked: true };
  expect(standingAt(moment, contest).champion).toEqual({ height: 1, mood: 'asleep' });
  const ended = { ...moment, state: { ...moment.state, over: true } };
  expect(standingAt(ended, contest).champion.mood).toBe('gracious');
});
