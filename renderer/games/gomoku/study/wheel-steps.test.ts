import { expect, test } from 'vitest';
import { WheelSteps } from './wheel-steps';

test("a notch is one step, and a touchpad's small amounts add up until they change direction", () => {
  const wheel = new WheelSteps();
  const deltas = [120, 53, -300, 15, 15, 15, 30, -15, -30];
  expect(deltas.map((delta) => wheel.take(delta))).toEqual([1, 1, -1, 0, 0, 1, 0, 0, -1]);
});
