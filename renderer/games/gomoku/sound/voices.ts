// Slate and shell on a thick wooden board.
import { partials, type Layer, type Voice } from '../../../platform/audio/synth';

/** The board's own resonances, which are far from harmonic and die quickly. */
const BOARD: readonly Layer[] = [
  { hertz: 235, gain: 0.35, decay: 0.14, attack: 0.001 },
  { hertz: 560, gain: 0.55, decay: 0.11 },
  { hertz: 930, gain: 0.6, decay: 0.075 },
  { hertz: 1390, gain: 0.5, decay: 0.05 },
];

/** It is the softer and darker stone. The last layer is the stone rocking once as it settles. */
export const SLATE: Voice = {
  layers: [
    ...BOARD,
    { hertz: 1800, gain: 0.5, decay: 0.025, attack: 0.0003 },
    { hertz: 1700, q: 0.9, gain: 1, decay: 0.014, attack: 0.0002 },
    { hertz: 1700, q: 2, gain: 0.2, decay: 0.012, delay: 0.03 },
  ],
};

/** It is harder, so its contact is shorter and brighter. */
export const SHELL: Voice = {
  layers: [
    ...BOARD.map((layer) => ({ ...layer, hertz: 1.08 * layer.hertz, gain: 0.8 * layer.gain })),
    { hertz: 2100, gain: 0.8, decay: 0.04, attack: 0.0002 },
    { hertz: 4300, gain: 0.3, decay: 0.018, attack: 0.0002 },
    { hertz: 3100, q: 0.9, gain: 1, decay: 0.011, attack: 0.0002 },
    { hertz: 2700, q: 2, gain: 0.22, decay: 0.01, delay: 0.023 },
  ],
};

/** A plucked silk string. It is a little stiff, so its overtones run sharp, and the higher ones die first. */
export const ZITHER: Voice = {
  pitch: 67,
  layers: [
    ...partials(67, 0.002, [
      [1, 1, 1.7],
      [2.002, 0.6, 1.1],
      [3.007, 0.38, 0.7],
      [4.016, 0.16, 0.4],
      [6.05, 0.08, 0.2],
      [7.08, 0.05, 0.12],
    ]),
    { hertz: 1300, q: 1, gain: 0.25, decay: 0.02 },
  ],
};
