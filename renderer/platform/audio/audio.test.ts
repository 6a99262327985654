import { signal } from '@preact/signals';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createRandom } from '#shared/core/random';
import { planBar } from './composer';
import { MENU_MUSIC } from './menu-music';
import { Music } from './music';
import { SoundEffects } from './sounds';
import { renderVoice, SAMPLE_RATE } from './synth';
import { BELL, KNOCK, SHARED_VOICES } from './voices';

/** An output whose clock is the fake timers', and which lists what it is given. */
function fakeOutput() {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const played = [];
  const mixer = {
    context: {
      get currentTime() {
        return Date.now() / 1000;
      },
    },
    play(channel, sound, at) {
      const dropRest = vi.fn();
      played.push({ sound, at, dropRest });
      return dropRest;
    },
  };
  return { played, volumes: { music: signal(0) }, open: () => mixer };
}

test('a resonance has its frequency and its decay', () => {
  const samples = renderVoice({ layers: [{ hertz: 1000, gain: 1, decay: 0.6 }] }, createRandom(1));
  const tenth = (index) => samples.subarray((index * SAMPLE_RATE) / 10, ((index + 1) * SAMPLE_RATE) / 10);
  const crossings = tenth(1).filter((sample, index, all) => sample > 0 && all[index - 1] <= 0);
  expect(Math.abs(crossings.length - 100)).toBeLessThanOrEqual(1);
  expect(20 * Math.log10(Math.max(...tenth(2)))).toBeCloseTo(-20, 0);
});

test('a voice peaks at 1, and begins and ends in silence', () => {
  for (const voice of SHARED_VOICES) {
    const samples = renderVoice(voice, createRandom(1));
    expect(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)).toBeCloseTo(1);
    expect(Math.max(...[samples[0], ...samples.subarray(-100)].map(Math.abs))).toBeLessThan(0.001);
  }
});

test('a melody never lies a semitone above its chord, and starts a bar on one of its notes', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(500), fc.constantFrom(0, 1), (seed, number, tension) => {
      const { chord, melody } = planBar(MENU_MUSIC, seed, number, tension);
      for (const { beat, pitch } of melody) {
        const intervals = chord.map((own) => (pitch - own + 24) % 12);
        expect(intervals).not.toContain(1);
        if (beat === 0) expect(intervals).toContain(0);
      }
    }),
  );
});

test('in half an hour, no tune comes twice', () => {
  const tunes = Array.from({ length: 64 }, (_, section) =>
    Array.from({ length: 8 }, (_, bar) => planBar(MENU_MUSIC, 1, 8 * section + bar, 0).melody),
  ).filter((bars) => bars.flat().length > 0);
  expect(new Set(tunes.map((tune) => JSON.stringify(tune))).size).toBe(48);
});

test('bars follow one another exactly, and no timer runs while the music is silent', () => {
  const output = fakeOutput();
  new Music(output);
  expect(vi.getTimerCount()).toBe(0);
  output.volumes.music.value = 50;
  vi.advanceTimersByTime(10_000);
  const [first, second, third] = output.played.map(({ at }) => at);
  for (const seconds of [second - first, third - second]) expect(seconds).toBeCloseTo((4 * 60) / 66, 6);
  output.volumes.music.value = 0;
  expect([vi.getTimerCount(), output.played.at(-1).dropRest.mock.calls.length]).toEqual([0, 1]);
});

test("a game's piece takes over, and its tension is approached bar by bar", () => {
  const output = fakeOutput();
  const music = new Music(output);
  const arrange = vi.fn(() => []);
  output.volumes.music.value = 50;
  vi.advanceTimersToNextTimer();
  const stop = music.follow({ ...MENU_MUSIC, arrange }, () => 1);
  for (let bar = 0; bar < 3; bar++) vi.advanceTimersToNextTimer();
  stop();
  vi.advanceTimersToNextTimer();
  expect(arrange.mock.calls.map(([{ index, tension }]) => [index, tension])).toEqual([
    [0, 0.45],
    [1, 0.9],
    [2, 1],
  ]);
  expect(output.played.at(-1).sound).not.toEqual([]);
});

test("cutting a motion short drops a game's notes that are still to come, and no shared sound", () => {
  const output = fakeOutput();
  const sound = new SoundEffects(output);
  sound.play([{ voice: BELL, db: -10, delay: 1 }]);
  sound.play('best');
  sound.play([{ voice: KNOCK, db: -10, delay: 0.5 }]);
  sound.cutShort();
  expect(output.played.map(({ dropRest }) => dropRest.mock.calls.length)).toEqual([1, 0, 1]);
});
