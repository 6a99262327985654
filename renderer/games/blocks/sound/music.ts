// A marimba over a walking bass, in A minor. A pulse and then drums join as the well fills.
import { CHORDS } from '../../../platform/audio/chords';
import type { Bar, Piece } from '../../../platform/audio/composer';
import { arpeggio, type Note } from '../../../platform/audio/notes';
import type { Voice } from '../../../platform/audio/synth';
import { BASS, DRUM, MARIMBA, PAD } from '../../../platform/audio/voices';

const { C, Dm7, Dm9, Em7, Esus, Fmaj7, Flydian, G6, Gsus, Am7, Asus } = CHORDS;

const SHAKER: Voice = { layers: [{ hertz: 5200, q: 1.5, gain: 1, attack: 0.012, decay: 0.07 }] };

/** Each note is a beat and the semitones above the root. */
const BASS_LINES = [
  [
    [0, 0],
    [1.5, 0],
    [3, 7],
  ],
  [
    [0, 0],
    [2.5, 12],
    [3.5, 7],
  ],
  [
    [0, 0],
    [2, 7],
  ],
];
const EIGHTHS = [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5];

function rhythmSection({ chord, tension }: Bar): Note[] {
  const pulse = EIGHTHS.map((beat, place) => ({
    voice: MARIMBA,
    pitch: chord[1 + (place % 3)],
    db: -39 + 10 * tension + (place % 3 === 0 ? 3 : 0),
    delay: beat,
    pan: place % 2 ? 0.7 : -0.7,
  }));
  const shaker = EIGHTHS.filter((beat) => tension > 0.5 || beat % 1 > 0).map((beat) => ({
    voice: SHAKER,
    db: beat % 1 > 0 ? -34 : -39,
    delay: beat,
    pan: 0.5,
  }));
  const drums = (tension > 0.8 ? [0, 1, 2, 3] : [0, 2]).map((delay) => ({ voice: DRUM, db: -25, delay }));
  return [
    ...(tension > 0.15 ? shaker : []),
    ...(tension > 0.3 ? pulse : []),
    ...(tension > 0.55 ? drums : []),
  ];
}

export const BLOCKS_MUSIC: Piece = {
  beatsInBar: 4,
  tempo: [92, 120],
  progressions: [
    [Am7, Fmaj7, C, G6],
    [Am7, Em7, Fmaj7, Gsus],
    [Dm9, Am7, Fmaj7, Em7],
    [Fmaj7, G6, Am7, Asus],
    [C, G6, Dm7, Am7],
  ],
  tenseProgression: [Am7, Flydian, Dm9, Esus],
  rhythms: [
    [0, 1, 1.5, 2.5],
    [0, 1.5, 3],
    [0.5, 1, 2, 3],
    [0, 0.5, 1.5, 2, 3],
    [1, 1.5, 2],
  ],
  lowestStep: 4,
  arrange: (bar) => [
    ...arpeggio({ voice: PAD, db: -30 }, bar.chord.slice(1), 0),
    ...BASS_LINES[bar.variant % BASS_LINES.length].map(([beat, above]) => ({
      voice: BASS,
      pitch: bar.chord[0] + above,
      db: beat === 0 ? -22 : -26,
      delay: beat,
    })),
    ...bar.melody.map(({ beat, pitch }) => ({ voice: MARIMBA, pitch, db: -21, delay: beat, pan: -0.2 })),
    ...rhythmSection(bar),
  ],
};
