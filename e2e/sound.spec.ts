import { measureSounds } from '../bench/sound/probe';
import type { App } from './support/app';
import { startGomoku, TWO_PLAYERS } from './support/play';
import { expect, test } from './support/test';

test('every sound has its level and the spectrum of its material, and a pile of them does not clip', async ({
  app,
}) => {
  const { effects, music, pileUp } = await measureSounds(await app.start(), 3, 2);
  const mean = (name: string, field: string) =>
    effects[name].reduce((sum, take) => sum + take[field], 0) / effects[name].length;
  const expectWithin = (label: string, value: number, least: number, most: number) => {
    expect.soft(value, label).toBeGreaterThanOrEqual(least);
    expect.soft(value, label).toBeLessThanOrEqual(most);
  };
  const expectGrowing = (game: string, field: string, names: string[], leastStep: number) =>
    names.slice(1).forEach((name, index) => {
      const step = mean(`${game}: ${name}`, field) - mean(`${game}: ${names[index]}`, field);
      expect.soft(step, `${field} from ${names[index]} to ${name}`).toBeGreaterThan(leastStep);
    });
  const faultsOf = ({ peak, offset, tail, harsh, onSmallSpeakers }, [least, most]: number[]) => [
    ...(peak >= least && peak <= most ? [] : [`peaks at ${peak}`]),
    ...(Math.abs(offset) < 1e-4 ? [] : [`has an offset of ${offset}`]),
    ...(tail < -70 ? [] : [`is cut off at ${tail}`]),
    ...(harsh < 0.2 ? [] : [`has ${harsh} of its power in the shrill band`]),
    ...(onSmallSpeakers > 0.1 ? [] : [`has ${onSmallSpeakers} of its power for small speakers`]),
  ];

  for (const [name, takes] of Object.entries(effects)) {
    const faults = takes.flatMap((take) => faultsOf(take, [-14, -6]));
    expect.soft(faults, name).toEqual([]);
    // The output is suspended after six seconds.
    expect.soft(mean(name, 'seconds'), `length of ${name}`).toBeLessThan(6);
    expect.soft(new Set(takes.map(({ peak }) => peak)).size, `variations of ${name}`).toBe(takes.length);
  }
  for (const [name, figures] of Object.entries(music))
    expect.soft(faultsOf(figures, [-22, -12]), name).toEqual([]);
  expectWithin('pile-up', pileUp.peak, -6, -0.3);

  for (const [name, least, most] of [
    ['blocks: hard drop', 80, 250],
    ['blocks: shift', 300, 700],
    ['blocks: rotate', 400, 900],
    ['gomoku: slate', 600, 1400],
    ['lines: pick', 1100, 2000],
    ['lines: five', 700, 1500],
  ] as const)
    expectWithin(`centroid of ${name}`, mean(name, 'centroid'), least, most);
  expectGrowing('gomoku', 'centroid', ['slate', 'shell'], 200);
  expectGrowing('gomoku', 'balance', ['slate at the left', 'slate', 'shell at the right'], 4);
  expectGrowing('blocks', 'centroid', ['single', 'combo 3', 'combo 20'], 50);
  expectGrowing('blocks', 'energy', ['shift', 'lock'], 6);
  const clears = ['hard drop', 'single', 'double', 'triple', 'quad', 'spin double', 'perfect clear'];
  expectGrowing('blocks', 'energy', clears, 0.5);
  expectGrowing('lines', 'energy', ['move', 'five', 'six', 'seven', 'eight', 'nine'], 0.5);
});

/** Counts the notes that are started, and tells whether anything reaches the speakers. It must precede the first sound. */
async function listen(app: App) {
  await app.page.evaluate(() => {
    window.notes = 0;
    const { start } = AudioBufferSourceNode.prototype;
    const { connect } = GainNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
    GainNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode)
        connect.call(this, (window.tap = new AnalyserNode(this.context, { fftSize: 32_768 })));
      return connect.call(this, to);
    };
  });
  return {
    notes: () => app.page.evaluate(() => window.notes),
    isAudible: () =>
      app.page.evaluate(() => {
        const samples = new Float32Array(32_768);
        window.tap?.getFloatTimeDomainData(samples);
        return samples.some((sample) => Math.abs(sample) > 0.001);
      }),
  };
}

test('music is off until chosen, and mute or another window silences it with the effects', async ({
  app,
}) => {
  await app.start();
  const { notes, isAudible } = await listen(app);
  await app.button('Play Gomoku').click();
  await app.chooseMenuItem('settings');
  expect(await notes()).toBe(0);
  await app.page.getByRole('slider', { name: 'Music' }).fill('50');
  await expect.poll(isAudible).toBe(true);
  await app.button('Back').click();

  await app.page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect.poll(isAudible).toBe(false);
  await app.page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect.poll(isAudible).toBe(true);
  await app.press('ControlOrMeta+Shift+M');
  await expect.poll(isAudible).toBe(false);
  const before = await notes();
  await app.clickCells('h8');
  expect(await notes()).toBe(before);
});

test('each stone sounds once', async ({ app }) => {
  await startGomoku(app, TWO_PLAYERS, '--game', 'gomoku');
  const { notes } = await listen(app);
  await app.clickCells('h8', 'h9');
  expect(await notes()).toBe(2);
});

test('an audio device that cannot be opened is no error', async ({ app }) => {
  await app.start();
  await app.page.evaluate(() => {
    window.AudioContext = function () {
      throw new DOMException('No device', 'NotSupportedError');
    };
  });
  await app.button('Play Gomoku').click();
  await app.clickCells('h8');
  await expect(app.status).toContainText('Move 3');
  await expect(app.page.getByRole('alert')).toBeEmpty();
});
