// Soft, weighty tiles. Each low voice has some body above 200 Hz, which is all that a laptop plays.
import type { Voice } from '../../../platform/audio/synth';

export const THUD: Voice = {
  layers: [
    { hertz: 92, bend: 1.9, gain: 1, decay: 0.21, attack: 0.002 },
    { hertz: 235, bend: 1.2, gain: 0.7, decay: 0.13, attack: 0.001 },
    { hertz: 385, gain: 0.4, decay: 0.08, attack: 0.001 },
    { hertz: 480, q: 0.9, gain: 0.55, decay: 0.06, attack: 0.001 },
    { hertz: 1500, q: 1, gain: 0.12, decay: 0.02 },
  ],
};

/** It is heard many times a second, so it is very short and dull. */
export const NUDGE: Voice = {
  layers: [
    { hertz: 390, gain: 1, decay: 0.018, attack: 0.001 },
    { hertz: 620, q: 1.2, gain: 0.6, decay: 0.012, attack: 0.001 },
  ],
};

/** A tile tips over its edge: two touches, the second higher. */
export const TIP: Voice = {
  layers: [
    { hertz: 470, gain: 0.6, decay: 0.02, attack: 0.001 },
    { hertz: 660, bend: 0.85, gain: 1, decay: 0.03, attack: 0.001, delay: 0.016 },
    { hertz: 900, q: 1.3, gain: 0.35, decay: 0.03, attack: 0.006 },
  ],
};

/** A row breaks into crumbs. */
export const CRUMBLE: Voice = {
  layers: [
    { hertz: 800, bend: 2.5, q: 1, gain: 1, decay: 0.2, attack: 0.003 },
    { hertz: 1900, q: 4, gain: 0.6, decay: 0.03, delay: 0.03 },
    { hertz: 1400, q: 4, gain: 0.5, decay: 0.03, delay: 0.07 },
    { hertz: 2300, q: 4, gain: 0.3, decay: 0.03, delay: 0.12 },
    { hertz: 1600, q: 4, gain: 0.2, decay: 0.03, delay: 0.19 },
  ],
};

/** Stone is pushed up from below. */
export const GRIND: Voice = {
  layers: [
    { hertz: 120, bend: 0.55, gain: 0.8, decay: 0.3, attack: 0.02 },
    { hertz: 300, bend: 0.5, q: 2, gain: 1, decay: 0.35, attack: 0.03 },
    { hertz: 750, bend: 0.6, q: 3, gain: 0.4, decay: 0.22, attack: 0.04 },
  ],
};
