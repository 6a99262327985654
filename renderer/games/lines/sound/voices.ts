// Glass balls on a board lined with felt.
import { partials, type Voice } from '../../../platform/audio/synth';

/** The resonances of a goblet. Its wall is never quite even, so the lowest is a pair that beats. */
export const GLASS: Voice = {
  pitch: 84,
  layers: [
    ...partials(84, 0.0008, [
      [1, 1, 0.9],
      [1.004, 0.3, 0.8],
      [2.32, 0.45, 0.45],
      [4.25, 0.22, 0.2],
      [6.63, 0.1, 0.1],
    ]),
    { hertz: 5200, q: 1.5, gain: 0.2, decay: 0.012, attack: 0.0003 },
  ],
};

/** A ball is touched. It is solid, so it hardly rings. */
export const CLINK: Voice = {
  layers: [
    { hertz: 1250, gain: 1, decay: 0.07 },
    { hertz: 2900, gain: 0.3, decay: 0.035 },
    { hertz: 5300, gain: 0.12, decay: 0.02 },
    { hertz: 2000, q: 1, gain: 0.3, decay: 0.008 },
  ],
};

/** A ball comes down, and bounces once. */
export const LANDING: Voice = {
  layers: [
    { hertz: 240, bend: 1.4, gain: 0.8, decay: 0.08, attack: 0.001 },
    { hertz: 940, gain: 0.8, decay: 0.1 },
    { hertz: 2180, gain: 0.3, decay: 0.05 },
    { hertz: 1100, q: 1, gain: 0.5, decay: 0.015 },
    { hertz: 960, gain: 0.2, decay: 0.05, delay: 0.075 },
  ],
};

/** A new ball swells like a bubble, whose pitch rises. */
export const BUBBLE: Voice = {
  layers: [
    { hertz: 720, bend: 0.5, gain: 1, decay: 0.08, attack: 0.004 },
    { hertz: 1670, gain: 0.12, decay: 0.05, delay: 0.01 },
  ],
};

/** Splinters fall. */
export const SHARDS: Voice = {
  layers: [
    { hertz: 5500, q: 1.5, gain: 0.7, decay: 0.07 },
    { hertz: 4700, gain: 0.6, decay: 0.06, delay: 0.02 },
    { hertz: 6900, gain: 0.5, decay: 0.05, delay: 0.06 },
    { hertz: 5600, gain: 0.3, decay: 0.06, delay: 0.13 },
  ],
};
