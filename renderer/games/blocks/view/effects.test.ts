import { expect, test } from 'vitest';
import { blocks } from '#shared/blocks/rules/game';
import { readyToClear, script } from '#shared/blocks/testing/script';
import { stateOf } from '#shared/testing/records';
import { inEnglish as t } from '#shared/text/translator';
import { labelsOf } from './clear-weight';
import { Effects, TRACE_MS } from './effects';
import { dangerOf } from './frame';

const SLOT = { board: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'], queue: 'T' };
const SPIN = 'cw +soft @1000 -soft cw hard';

/** Plays keys, whose events all reach the effects at time 0. */
function played(start, keys = 'hard', rules = {}) {
  const state = stateOf({ game: 'blocks', rules, start });
  const effects = new Effects(state, 0);
  const events = [];
  for (const move of script(keys)) blocks.play(state, move, events);
  for (const event of events) effects.add(event, 0, false);
  return { state, effects };
}

test('a single, a double, a quad and a perfect clear each push the well further', () => {
  const perfect = { board: ['XXX....XXX'], queue: 'I' };
  const depths = [...[1, 2, 4].map((lines) => readyToClear(lines)), perfect].map((start) =>
    played(start).effects.recoilAt(50),
  );
  expect(depths[0]).toBeGreaterThan(0);
  expect([...new Set(depths)].toSorted((a, b) => a - b)).toEqual(depths);
});

test.each(['modern', 'classic', 'rush'])('in %s the points arrive as the lines break', (name) => {
  const start = { board: ['X.........', ...Array(2).fill('XXXX..XXXX')], queue: 'O' };
  const { state, effects } = played(start, 'hard', { name });
  const dropPoints = effects.drop.event.distance * state.spec.scoring.hardDrop;
  expect(state.wells[0].lines).toBe(2);
  expect(state.wells[0].score - effects.uncountedPoints(TRACE_MS)).toBe(dropPoints);
  expect(effects.uncountedPoints(Infinity)).toBe(0);
});

test('the stack falls into place after a clear, and the next move shows it at once', () => {
  const { effects } = played(readyToClear(4));
  expect(effects.fieldBeforeClear(0).stackHeight()).toBe(5);
  expect(effects.liftOf(0, TRACE_MS)).toBe(4);
  effects.add({ type: 'shift', seat: 0 }, 10, false);
  expect(effects.fieldBeforeClear(10)).toBeNull();
  expect(effects.liftOf(0, TRACE_MS)).toBe(0);
});

test('everything comes to rest', () => {
  const { effects } = played(SLOT, SPIN);
  effects.end(0);
  expect(effects.isAnimating(500)).toBe(true);
  for (const now of [2000, Infinity])
    expect([effects.isAnimating(now), effects.recoilAt(now), effects.liftOf(0, now)]).toEqual([false, 0, 0]);
});

test('a spin has an everyday name in a casual game', () => {
  const { clear } = played(SLOT, SPIN).effects.lock.event;
  const names = (isPlain) => labelsOf('T', clear, isPlain).map((label) => t(label));
  expect(names(false)).toEqual(['T-spin', 'Double']);
  expect(names(true)).toEqual(['Twist', 'Double']);
});

test('danger grows over the last rows', () => {
  expect([13, 14, 15, 16, 17, 25].map((height) => dangerOf(height, 20))).toEqual([0, 0.25, 0.5, 0.75, 1, 1]);
});
