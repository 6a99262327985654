import { expect, test, vi } from 'vitest';
import { readPoint } from '#shared/core/grid';
import { runTurns } from '#shared/play/turns';
import { fakeSeat, matchOf, settle } from '#shared/testing/matches';
import { BallInput } from './ball-input';
import { linesTable } from './table';

/** The ball on a9 is shut in, and the one on b9 is free. */
const BOARD = ['12.......', '3........', ...Array(7).fill('.........')];

function at(point) {
  const cell = readPoint(point, 9);
  return { cell, x: (cell % 9) + 0.5, y: Math.floor(cell / 9) + 0.5 };
}

function setUp() {
  const match = matchOf({ game: 'lines', start: { board: BOARD } });
  const callbacks = { onPick: vi.fn(), onMove: vi.fn(), onNoPath: vi.fn() };
  const input = new BallInput(match, callbacks);
  const click = (point) => {
    input.press(at(point), 1);
    input.release(at(point));
  };
  return { match, input, click, ...callbacks };
}

test('two clicks move a ball, but only along a free path', () => {
  const { click, onMove, onNoPath } = setUp();
  for (const point of ['a9', 'e5', 'b9', 'e5']) click(point);
  expect([onNoPath.mock.calls.length, onMove.mock.calls]).toEqual([1, [['b9-e5']]]);
});

test('a second click puts a ball back', () => {
  const { click, input } = setUp();
  click('b9');
  expect(input.selection.value.cell).toBe(1);
  click('b9');
  expect(input.selection.value).toBeNull();
});

test('a dragged ball moves to an empty cell, and returns from a full one', () => {
  const { input, onMove } = setUp();
  for (const target of ['a8', 'e5']) {
    input.press(at('b9'), 1);
    input.point(at(target));
    input.release(at(target));
  }
  expect(onMove.mock.calls).toEqual([['b9-e5']]);
});

test('while the player watches, clicks do nothing, and an engine with no move resigns', async () => {
  const { match, click, onPick } = setUp();
  const engine = fakeSeat();
  match.toggleWatching();
  runTurns(match, linesTable(match, fakeSeat(), engine), vi.fn());
  click('b9');
  engine.requests[0].answer(null);
  await settle();
  expect([onPick.mock.calls, match.session.moves]).toEqual([[], ['resign']]);
});
