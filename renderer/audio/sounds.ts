import { settings } from '../shell/preferences';

/** One soft note, which may glide to another pitch. Times are in seconds. */
interface Tone {
  hertz: number;
  glideTo?: number;
  length: number;
  volume: number;
  delay?: number;
  wave?: OscillatorType;
}

function arpeggio(pitches: number[], gap: number, length: number, volume: number): Tone[] {
  return pitches.map((hertz, index) => ({ hertz, length, volume, delay: index * gap, wave: 'triangle' }));
}

const SOUNDS = {
  shift: [{ hertz: 520, length: 0.025, volume: 0.025 }],
  turn: [{ hertz: 620, glideTo: 760, length: 0.04, volume: 0.04 }],
  hold: [{ hertz: 440, glideTo: 330, length: 0.08, volume: 0.06 }],
  lock: [{ hertz: 190, glideTo: 90, length: 0.08, volume: 0.16 }],
  garbage: [{ hertz: 80, glideTo: 130, length: 0.14, volume: 0.18, wave: 'triangle' }],
  count: [{ hertz: 523, length: 0.09, volume: 0.08 }],
  stone: [
    { hertz: 1900, glideTo: 1100, length: 0.02, volume: 0.1, wave: 'triangle' },
    { hertz: 340, glideTo: 210, length: 0.06, volume: 0.16 },
  ],
  hop: [{ hertz: 330, glideTo: 560, length: 0.09, volume: 0.1 }],
  refuse: [{ hertz: 200, glideTo: 160, length: 0.13, volume: 0.1, wave: 'triangle' }],
  clear: arpeggio([523, 659, 784], 0.045, 0.22, 0.09),
  rise: arpeggio([392, 523, 659, 1047], 0.07, 0.3, 0.08),
  end: arpeggio([523, 392, 330, 262], 0.1, 0.35, 0.07),
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;

let output: AudioContext | undefined;
let restTimer: number | undefined;
const REST_AFTER_MS = 4000;

export function playSound(sound: Sound, semitonesUp = 0): void {
  if (!settings.peek().sound || !document.hasFocus()) return;
  const context = (output ??= new AudioContext());
  if (context.state === 'suspended') void context.resume();
  // An open audio stream keeps a core busy, so it is shut between bursts.
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => void context.suspend(), REST_AFTER_MS);

  const pitch = 2 ** (semitonesUp / 12);
  for (const { hertz, glideTo = hertz, length, volume, delay = 0, wave } of SOUNDS[sound] as Tone[]) {
    const start = context.currentTime + delay;
    const oscillator = new OscillatorNode(context, { type: wave });
    const envelope = new GainNode(context, { gain: 0 });
    oscillator.frequency
      .setValueAtTime(hertz * pitch, start)
      .exponentialRampToValueAtTime(glideTo * pitch, start + length);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.004)
      .exponentialRampToValueAtTime(0.0005, start + length);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
