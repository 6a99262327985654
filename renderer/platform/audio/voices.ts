// The instruments that all games share.
import { partials, type Voice } from './synth';

/** A wooden bar, whose overtones are tuned to two octaves and to a third above three. */
export const MARIMBA: Voice = {
  pitch: 72,
  layers: [
    ...partials(72, 0.002, [
      [1, 1, 0.55],
      [3.98, 0.22, 0.13],
      [9.9, 0.03, 0.04],
    ]),
    { hertz: 900, q: 1.2, gain: 0.25, decay: 0.025 },
  ],
};

/** A soft bell. Its two lowest resonances beat slowly. */
export const BELL: Voice = {
  pitch: 79,
  layers: [
    ...partials(79, 0.002, [
      [1, 1, 1.4],
      [1.003, 0.3, 1.2],
      [2, 0.25, 0.7],
      [3.01, 0.08, 0.35],
      [5.4, 0.04, 0.1],
    ]),
    { hertz: 2200, q: 1.5, gain: 0.1, decay: 0.015 },
  ],
};

/** Its overtones let small speakers suggest the fundamental. */
export const BASS: Voice = {
  pitch: 45,
  layers: partials(45, 0.008, [
    [1, 1, 1.3],
    [2, 0.55, 0.9],
    [3, 0.25, 0.55],
    [4, 0.1, 0.3],
  ]),
};

/** A chord's note, which swells and fades. It is played about an octave lower, where it lasts twice as long. */
export const PAD: Voice = {
  pitch: 72,
  layers: partials(72, 0.3, [
    [1, 1, 2.2],
    [1.004, 0.35, 1.9],
    [1.997, 0.4, 1.7],
    [3.004, 0.16, 1.2],
  ]),
};

/** A fingertip on a wooden desk. */
export const KNOCK: Voice = {
  layers: [
    { hertz: 310, gain: 1, decay: 0.07, attack: 0.001 },
    { hertz: 540, gain: 0.6, decay: 0.045 },
    { hertz: 870, gain: 0.3, decay: 0.03 },
    { hertz: 700, q: 1, gain: 0.6, decay: 0.02 },
  ],
};

/** A rush of air that rises in pitch. */
export const SWISH: Voice = {
  layers: [{ hertz: 1300, bend: 0.25, q: 1.6, gain: 1, attack: 0.06, decay: 0.18 }],
};

/** A soft, deep drum. */
export const DRUM: Voice = {
  layers: [
    { hertz: 66, bend: 1.7, gain: 1, decay: 0.5, attack: 0.004 },
    { hertz: 142, bend: 1.3, gain: 0.5, decay: 0.25, attack: 0.003 },
    { hertz: 260, q: 1, gain: 0.4, decay: 0.14, attack: 0.003 },
  ],
};

/** Fine grains in the air, over a great moment. */
export const SHIMMER: Voice = {
  layers: [{ hertz: 6500, bend: 0.6, q: 3, gain: 1, attack: 0.08, decay: 1 }],
};

export const SHARED_VOICES: readonly Voice[] = [KNOCK, SWISH, MARIMBA, BELL, DRUM, BASS, SHIMMER, PAD];
