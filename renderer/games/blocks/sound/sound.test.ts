import { expect, test, vi } from 'vitest';
import { matchOf } from '#shared/testing/matches';
import { soundOf, WARNING } from './effects';
import { playBlocksSound, tensionOf } from './soundtrack';

const stacked = (height, rules = {}) =>
  matchOf({ game: 'blocks', rules, start: { board: Array(height).fill('XXXXXXXXX.'), queue: 'IIIIIII' } });

test("a slide to the wall sounds once, and the computer's keys not at all", () => {
  const { state } = stacked(1, { mode: 'versus', opponent: { level: 1 } });
  const slideOf = (seat) => soundOf(state, Array(4).fill({ type: 'shift', seat }));
  expect([slideOf(0).length, slideOf(1).length]).toEqual([1, 0]);
  expect(slideOf(0)[0].pan).toBeLessThan(-0.5);
});

test('the warning sounds once, as the stack comes near the top', () => {
  const match = stacked(11);
  const sound = { play: vi.fn(), prepare: vi.fn(), cutShort: vi.fn() };
  playBlocksSound({ sound, music: { follow: () => vi.fn() } }, match);
  const warnings = [1, 2, 3, 4, 5].map((drop) => {
    match.play([drop * 500, '+hard']);
    match.play([drop * 500 + 50, '-hard']);
    return sound.play.mock.calls.filter(([played]) => played === WARNING).length;
  });
  expect(warnings).toEqual([0, 0, 1, 1, 1]);
});

test('the stack, the level and waiting garbage each raise the tension', () => {
  const attacked = stacked(2).state;
  attacked.wells[0].incoming.push(8);
  expect(tensionOf(stacked(2).state)).toBeLessThan(0.1);
  for (const state of [stacked(10).state, stacked(2, { level: 13 }).state, attacked])
    expect(tensionOf(state)).toBeCloseTo(0.43, 1);
  expect(tensionOf(stacked(18).state)).toBe(1);
});
