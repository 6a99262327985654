import { expect, test, vi } from 'vitest';
import { GAMES } from '#shared/games';
import { recordOf } from '#shared/testing/records';
import { Playback } from './playback';

function playbackOf(fields) {
  const props = {};
  const view = { set: (change) => Object.assign(props, change) };
  return { props, playback: new Playback(GAMES[fields.game], recordOf(fields), view) };
}

test('it opens at the end, steps by moves, and a step takes a highlight away', () => {
  const { playback, props } = playbackOf({ game: 'gomoku', moves: ['h8', 'a1', 'i8'] });
  expect(props.state.turns).toBe(3);
  playback.highlight({ position: 1 }, [{ kind: 'better', turn: 'i9' }]);
  expect([props.state.turns, props.marks.length]).toEqual([1, 1]);
  playback.step(1);
  expect([props.state.turns, props.marks, playback.toBranch().moves]).toEqual([2, [], ['h8', 'a1']]);
});

test('a real-time game plays from its start at the chosen speed, and stops at its end', () => {
  const { playback } = playbackOf({
    game: 'blocks',
    moves: [
      [100, '+hard'],
      [300, '-hard'],
    ],
  });
  playback.speed.value = 2;
  playback.togglePlaying();
  const later = performance.now() + 1000;
  expect([playback.update(later), playback.toBranch().moves]).toEqual([
    true,
    [
      [100, '+hard'],
      [200, 'tick'],
    ],
  ]);
  expect([playback.update(later + 1000), playback.time.value]).toEqual([false, 300]);
});

test('it sounds only while it plays at normal speed, and a jump cuts the sound short', () => {
  const sound = { play: vi.fn(), cutShort: vi.fn() };
  const record = recordOf({ game: 'gomoku', moves: ['h8', 'a1'] });
  const playback = new Playback(GAMES.gomoku, record, { set: () => undefined }, sound);
  const soundsAt = (speed) => {
    playback.speed.value = speed;
    playback.togglePlaying();
    for (let now = performance.now(); playback.update((now += 50)););
    return sound.play.mock.calls.length;
  };
  expect([soundsAt(2), soundsAt(1), sound.cutShort.mock.calls.length]).toEqual([0, 2, 2]);
});
