// The level and the spectrum of a stretch of stereo sound.
import { SAMPLE_RATE } from '../../renderer/platform/audio/synth';

const WINDOW = 1024;
/** The ear is most sensitive here, so a sound that lives in this band is shrill. */
const HARSH_HERTZ = [2500, 5000];
/** Small speakers play nothing below this. */
const SMALL_SPEAKER_HERTZ = 200;
const SILENCE = 10 ** (-70 / 20);

export interface Figures {
  /** In dBFS. */
  peak: number;
  /** In dB, from 0 for a second at full scale. It grows with both level and length. */
  energy: number;
  /** The mean frequency, weighted by power. */
  centroid: number;
  /** Shares of the power. */
  harsh: number;
  onSmallSpeakers: number;
  /** The mean of the samples. */
  offset: number;
  /** The peak of the last hundredth of a second, in dBFS. */
  tail: number;
  /** Until it has fallen below -70 dBFS. */
  seconds: number;
  /** By how many dB the right side has more energy than the left. */
  balance: number;
}

function decibels(power: number): number {
  return 10 * Math.log10(power + 1e-20);
}

function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (const sample of samples) peak = Math.max(peak, sample * sample);
  return decibels(peak);
}

function energyOf(samples: Float32Array): number {
  return samples.reduce((sum, sample) => sum + sample * sample, 0) / SAMPLE_RATE;
}

/** A Fourier transform in place, which leaves the bins in bit-reversed order. */
function transform(real: Float64Array, imaginary: Float64Array): void {
  for (let half = WINDOW / 2; half >= 1; half /= 2)
    for (let offset = 0; offset < half; offset++) {
      const cos = Math.cos((Math.PI * offset) / half);
      const sin = -Math.sin((Math.PI * offset) / half);
      for (let low = offset; low < WINDOW; low += 2 * half) {
        const x = real[low] - real[low + half];
        const y = imaginary[low] - imaginary[low + half];
        real[low] += real[low + half];
        imaginary[low] += imaginary[low + half];
        real[low + half] = x * cos - y * sin;
        imaginary[low + half] = x * sin + y * cos;
      }
    }
}

function reversed(bin: number): number {
  let result = 0;
  for (let bit = 1; bit < WINDOW; bit *= 2) result = 2 * result + (bin & bit ? 1 : 0);
  return result;
}

/** The power in each bin, over windows that overlap by half. The two sides share one transform. */
function spectrumOf(left: Float32Array, right: Float32Array): number[] {
  const shape = Float64Array.from({ length: WINDOW }, (_, index) => Math.sin((Math.PI * index) / WINDOW));
  const [real, imaginary, power] = [0, 1, 2].map(() => new Float64Array(WINDOW));
  for (let start = 0; start + WINDOW <= left.length; start += WINDOW / 2) {
    for (let index = 0; index < WINDOW; index++) {
      real[index] = shape[index] * left[start + index];
      imaginary[index] = shape[index] * right[start + index];
    }
    transform(real, imaginary);
    for (let bin = 0; bin < WINDOW; bin++) power[bin] += real[bin] ** 2 + imaginary[bin] ** 2;
  }
  return Array.from(
    { length: WINDOW / 2 },
    (_, bin) => power[reversed(bin)] + (bin > 0 ? power[reversed(WINDOW - bin)] : 0),
  );
}

export function measure(left: Float32Array, right: Float32Array): Figures {
  const spectrum = spectrumOf(left, right);
  const total = spectrum.reduce((sum, power) => sum + power);
  const meanOf = (weight: (hertz: number) => number): number =>
    spectrum.reduce((sum, power, bin) => sum + power * weight((bin * SAMPLE_RATE) / WINDOW), 0) / total;
  const [leftEnergy, rightEnergy] = [left, right].map(energyOf);
  return {
    peak: Math.max(peakOf(left), peakOf(right)),
    energy: decibels((leftEnergy + rightEnergy) / 2),
    centroid: meanOf((hertz) => hertz),
    harsh: meanOf((hertz) => Number(hertz >= HARSH_HERTZ[0] && hertz < HARSH_HERTZ[1])),
    onSmallSpeakers: meanOf((hertz) => Number(hertz >= SMALL_SPEAKER_HERTZ)),
    offset: left.reduce((sum, sample) => sum + sample, 0) / left.length,
    tail: peakOf(left.subarray(-SAMPLE_RATE / 100)),
    seconds: left.findLastIndex((sample) => Math.abs(sample) > SILENCE) / SAMPLE_RATE,
    balance: decibels(rightEnergy) - decibels(leftEnergy),
  };
}
