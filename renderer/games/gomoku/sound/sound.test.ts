import { expect, test, vi } from 'vitest';
import { GOMOKU_WIN, matchOf } from '#shared/testing/matches';
import { soundOf } from './effects';
import { GomokuSound, tensionOf } from './soundtrack';
import { ZITHER } from './voices';

const stateAfter = (moves: string) => matchOf({ game: 'gomoku', moves: moves.split(' ') }).state;

function setUp(players = [{}, {}]) {
  const match = matchOf({ game: 'gomoku', meta: { players } });
  const sound = { play: vi.fn(), prepare: vi.fn(), cutShort: vi.fn() };
  const clock = { timeOf: vi.fn() };
  const track = new GomokuSound({ sound, music: { follow: () => vi.fn() } }, match, clock);
  return { match, sound, clock, track };
}

test('an open three is tense, a four or a clock at its end more so, and a blocked three is not', () => {
  expect(tensionOf(stateAfter('h8 a1 i8 a3 k8'), Infinity)).toBe(0.65);
  expect(tensionOf(stateAfter('h8 g8 i8 a3 j8'), Infinity)).toBeLessThan(0.1);
  expect(tensionOf(stateAfter('h8 g8 i8 a3 j8 a5 l8'), Infinity)).toBe(1);
  expect(tensionOf(stateAfter('h8'), 3000)).toBe(0.9);
});

test('the five is sounded along its line, upwards for a win and downwards for a loss', () => {
  const traceFor = (players) =>
    soundOf(stateAfter(GOMOKU_WIN.join(' ')), [], { players })
      .filter(({ voice }) => voice === ZITHER)
      .slice(0, 5);
  const won = traceFor([{}, { level: 1 }]);
  expect(won.map(({ pan }) => Math.round(7 * pan))).toEqual([0, 1, 2, 3, 4]);
  expect(won.map(({ pitch }) => pitch)).toEqual([69, 72, 74, 76, 79]);
  expect(traceFor([{ level: 1 }, {}]).map(({ pitch }) => pitch)).toEqual([76, 74, 72, 69, 67]);
});

test('a resignation sounds, and an undo or leaving the board cuts the sound short', () => {
  const { match, sound, track } = setUp();
  const stop = track.run();
  match.play('h8');
  match.undo();
  expect([sound.play.mock.calls.length, sound.cutShort.mock.calls.length]).toEqual([1, 1]);
  match.play('resign');
  stop();
  expect([sound.play.mock.calls.length, sound.cutShort.mock.calls.length]).toEqual([2, 2]);
});

test("each of a person's last ten seconds ticks once, and the computer's never", () => {
  const ticksOf = (players) => {
    const { sound, clock, track } = setUp(players);
    for (let ms = 15_000; ms > 0; ms -= 100) {
      clock.timeOf.mockReturnValue(ms);
      track.onClock();
    }
    return sound.play.mock.calls.length;
  };
  expect([ticksOf([{}, { level: 1 }]), ticksOf([{ level: 1 }, {}])]).toEqual([10, 0]);
});
