// A lone zither over open fifths, with room to think. Threats bring a slow drum and a trembling string.
import { CHORDS } from '../../../platform/audio/chords';
import type { Bar, Piece } from '../../../platform/audio/composer';
import { arpeggio, type Note } from '../../../platform/audio/notes';
import { DRUM, PAD } from '../../../platform/audio/voices';
import { ZITHER } from './voices';

const { C, Dm7, Dm9, Esus, Fmaj7, Flydian, Gsus, Am7, Asus } = CHORDS;

function melodyOf({ melody, index, variant }: Bar): Note[] {
  return melody.flatMap(({ beat, pitch }, place) => {
    const note = { voice: ZITHER, pitch, db: -20, delay: beat, pan: 0.3 };
    // Now and then a note is answered an octave higher, as a harmonic.
    const isAnswered = place === melody.length - 1 && (index + variant) % 3 === 0;
    return isAnswered ? [note, { ...note, pitch: pitch + 12, db: -31, delay: beat + 0.5, pan: 0.8 }] : [note];
  });
}

function tensionLayer({ chord, tension }: Bar): Note[] {
  const beats = tension > 0.6 ? [0, 0.35, 2, 2.35] : [0, 0.35];
  const drums = beats.map((delay, place) => ({
    voice: DRUM,
    pitch: 2,
    db: -29 + 6 * tension - 4 * (place % 2),
    delay,
  }));
  const tremolo = Array.from({ length: 8 }, (_, place) => ({
    voice: ZITHER,
    pitch: chord[1 + (place % 2)],
    db: -36 + place / 2,
    delay: 2 + place / 4,
    pan: -0.7,
  }));
  return [...(tension > 0.3 ? drums : []), ...(tension > 0.6 ? tremolo : [])];
}

export const GOMOKU_MUSIC: Piece = {
  beatsInBar: 4,
  tempo: [56, 70],
  progressions: [
    [Dm7, Dm9, Gsus, Asus],
    [Asus, Am7, Gsus, Dm7],
    [Gsus, C, Asus, Gsus],
    [Dm9, Fmaj7, C, Gsus],
  ],
  tenseProgression: [Esus, Flydian, Esus, Asus],
  rhythms: [
    [0, 1.5, 2],
    [0, 2.5],
    [1, 1.25, 2],
    [0, 0.75, 1, 3],
    [0.5, 2],
  ],
  lowestStep: 1,
  arrange: (bar) => [
    ...arpeggio({ voice: PAD, db: -29 }, [bar.chord[0] + 12, bar.chord[0] + 19], 0.5),
    { voice: ZITHER, pitch: bar.chord[0] + 12, db: -26, pan: -0.4 },
    ...melodyOf(bar),
    ...tensionLayer(bar),
  ],
};
