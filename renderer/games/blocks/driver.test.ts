import { expect, test } from 'vitest';
import { sessionOf } from '#shared/testing/records';
import { Driver } from './driver';

/** A game whose countdown ends at 300 on the wall clock. */
function started(rules = {}) {
  const session = sessionOf({ game: 'blocks', rules });
  const driver = new Driver(session);
  driver.countDown(0, 100);
  return { session, driver };
}

test('two taps within a frame are two moves, each at its own time', () => {
  const { session, driver } = started();
  driver.frame(400);
  for (const [isDown, at] of [
    [true, 402.7],
    [false, 405],
    [true, 409],
    [false, 413],
  ])
    driver.key(0, 'left', isDown, at);
  driver.frame(416);
  expect(session.moves).toEqual([
    [102, '+left'],
    [105, '-left'],
    [109, '+left'],
    [113, '-left'],
    [116, 'tick'],
  ]);
  expect(session.state.wells[0].active.x).toBe(2);
});

test('a direction held through the countdown counts from 0, and a drop does not', () => {
  const { session, driver } = started();
  driver.key(0, 'right', true, 50);
  driver.key(0, 'hard', true, 60);
  driver.frame(310);
  expect(session.moves).toEqual([
    [0, '+right'],
    [10, 'tick'],
  ]);
});

test('a pause releases every key and is left out of the time', () => {
  const { session, driver } = started();
  driver.key(0, 'left', true, 320);
  driver.pause();
  driver.key(0, 'right', true, 330);
  driver.resume(9000);
  driver.frame(9010);
  expect(session.moves).toEqual([
    [20, '+left'],
    [20, '-left'],
    [30, 'tick'],
  ]);
});

test('after a long stall it pauses and does not race ahead', () => {
  const { session, driver } = started();
  driver.frame(400);
  driver.frame(60_000);
  expect([driver.phase.value, session.moves]).toEqual(['paused', [[100, 'tick']]]);
});
