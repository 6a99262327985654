// A music box in three-time, in C major. Its figure runs faster and a heartbeat joins as the board fills.
import { CHORDS } from '../../../platform/audio/chords';
import type { Bar, Piece } from '../../../platform/audio/composer';
import { arpeggio, type Note } from '../../../platform/audio/notes';
import { BASS, BELL, DRUM, PAD } from '../../../platform/audio/voices';
import { GLASS } from './voices';

const { C, Cmaj7, Dm7, Dm9, Em7, Esus, Fmaj7, Flydian, G6, Gsus, Am7 } = CHORDS;

/** The order in which the chord's upper notes are played, in half beats. */
const FIGURES = [
  [1, 2, 3, 2, 3, 2],
  [1, 3, 2, 1, 3, 2],
  [3, 2, 1, 2, 3, 1],
];

function figure({ chord, variant, tension }: Bar): Note[] {
  const notes = FIGURES[variant % FIGURES.length].map((tone, place) => ({
    voice: BELL,
    pitch: chord[tone],
    db: place % 2 ? -37 + 5 * tension : -31,
    delay: place / 2,
    pan: tone - 2,
  }));
  return notes.filter((_, place) => tension > 0.3 || place % 2 === 0);
}

export const LINES_MUSIC: Piece = {
  beatsInBar: 3,
  tempo: [72, 92],
  progressions: [
    [C, Em7, Fmaj7, Gsus],
    [Fmaj7, Cmaj7, Dm9, C],
    [C, Am7, Dm7, G6],
    [Am7, G6, Fmaj7, C],
    [Fmaj7, G6, Em7, Am7],
  ],
  tenseProgression: [Am7, Dm9, Flydian, Esus],
  rhythms: [
    [0, 2],
    [0, 1, 2],
    [0, 1.5, 2],
    [1, 2],
    [0, 2, 2.5],
  ],
  lowestStep: 5,
  arrange: (bar) => [
    { voice: BASS, pitch: bar.chord[0], db: -25 },
    ...arpeggio({ voice: PAD, db: -34 }, bar.chord.slice(2), 0),
    ...figure(bar),
    ...bar.melody.map(({ beat, pitch }) => ({ voice: GLASS, pitch, db: -22, delay: beat })),
    ...(bar.tension > 0.55 ? arpeggio({ voice: DRUM, db: -31 + 6 * bar.tension }, [2, 0], 0.4) : []),
  ],
};
