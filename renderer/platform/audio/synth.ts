// Makes the samples of a struck or blown thing out of resonances and bands of noise.
import { randomFraction, type Random } from '#shared/core/random';

export const SAMPLE_RATE = 48_000;
/** A gliding layer keeps its frequency for this many samples at a time. */
const BLOCK = 32;
/** 60 dB. */
const DECAYED = 0.001;
/** How much a layer's gain differs between takes, as a fraction. */
const GAIN_SPREAD = 0.2;

/** A resonance or, with `q`, a band of noise. Times are in seconds. */
export interface Layer {
  hertz: number;
  /** Its peak, beside the other layers. */
  gain: number;
  /** The time that it takes to fall by 60 dB. */
  decay: number;
  attack?: number;
  delay?: number;
  /** The frequency starts at this multiple, and settles within the first half of the layer. */
  bend?: number;
  /** The band's frequency divided by its width. */
  q?: number;
}

export interface Voice {
  /** The MIDI number of a tuned voice. One without it varies in pitch from note to note. */
  pitch?: number;
  layers: readonly Layer[];
}

/** From -1 to 1. */
export function randomSigned(random: Random): number {
  return 2 * randomFraction(random) - 1;
}

/** The resonances of a tuned voice, each as its ratio to the fundamental, its gain and its decay. */
export function partials(
  pitch: number,
  attack: number,
  rows: readonly (readonly [number, number, number])[],
): Layer[] {
  const fundamental = 440 * 2 ** ((pitch - 69) / 12);
  return rows.map(([ratio, gain, decay]) => ({ hertz: fundamental * ratio, gain, decay, attack }));
}

function radiansAt({ hertz, bend = 1 }: Layer, fraction: number): number {
  return (2 * Math.PI * hertz * bend ** Math.exp(-8 * fraction)) / SAMPLE_RATE;
}

/** A point that turns on a circle is much cheaper than a sine for each sample. */
function fillWithSine(samples: Float32Array, layer: Layer): void {
  let x = 1;
  let y = 0;
  for (let start = 0; start < samples.length; start += BLOCK) {
    const step = radiansAt(layer, start / samples.length);
    const cos = Math.cos(step);
    const sin = Math.sin(step);
    for (let index = start; index < start + BLOCK; index++) {
      samples[index] = y;
      y = x * sin + y * cos;
      x = x * cos - samples[index] * sin;
    }
  }
}

/** A state-variable filter. */
function keepBand(samples: Float32Array, layer: Layer, q: number): void {
  let low = 0;
  let band = 0;
  for (let start = 0; start < samples.length; start += BLOCK) {
    const step = 2 * Math.sin(radiansAt(layer, start / samples.length) / 2);
    for (let index = start; index < start + BLOCK; index++) {
      low += step * band;
      band += step * (samples[index] - low - band / q);
      samples[index] = band;
    }
  }
}

function fillWithNoise(samples: Float32Array, layer: Layer, q: number, random: Random): void {
  for (let index = 0; index < samples.length; index++) samples[index] = randomSigned(random);
  // One pass would leave a hiss above the band.
  keepBand(samples, layer, q);
  keepBand(samples, layer, q);
}

/** It starts and ends at zero, so that it cannot click. */
function applyEnvelope(samples: Float32Array, rising: number): void {
  const fall = DECAYED ** (1 / (samples.length - rising));
  let level = 1;
  for (let index = 0; index < rising; index++)
    samples[index] *= Math.sin((Math.PI * index) / rising / 2) ** 2;
  for (let index = rising; index < samples.length; index++) samples[index] *= (level *= fall) - DECAYED;
}

function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  return peak;
}

function renderLayer(layer: Layer, random: Random): Float32Array {
  const { attack = 0.0005, decay, q } = layer;
  const samples = new Float32Array(BLOCK * Math.ceil(((attack + decay) * SAMPLE_RATE) / BLOCK));
  if (q) fillWithNoise(samples, layer, q, random);
  else fillWithSine(samples, layer);
  applyEnvelope(samples, Math.round(attack * SAMPLE_RATE));
  return samples;
}

function addTo(sum: Float32Array, samples: Float32Array, offset: number, gain: number): void {
  for (let index = 0; index < samples.length; index++) sum[offset + index] += gain * samples[index];
}

export function secondsOf({ layers }: Voice): number {
  return Math.max(...layers.map(({ delay = 0, attack = 0, decay }) => delay + attack + decay));
}

/** One take of a voice, with a peak of 1. Each take has its own noise and its own balance of the layers. */
export function renderVoice(voice: Voice, random: Random): Float32Array<ArrayBuffer> {
  const sum = new Float32Array(Math.ceil(secondsOf(voice) * SAMPLE_RATE) + 2 * BLOCK);
  for (const layer of voice.layers) {
    const samples = renderLayer(layer, random);
    const gain = layer.gain * (1 + GAIN_SPREAD * randomSigned(random));
    addTo(sum, samples, Math.round((layer.delay ?? 0) * SAMPLE_RATE), gain / peakOf(samples));
  }
  const scale = 1 / peakOf(sum);
  for (let index = 0; index < sum.length; index++) sum[index] *= scale;
  return sum;
}
