// What plays outside the games: slow chords under a few bells.
import { CHORDS } from './chords';
import type { Piece } from './composer';
import { arpeggio } from './notes';
import { BASS, BELL, PAD } from './voices';

const { C, Dm9, Em7, Fmaj7, Gsus, Am7 } = CHORDS;

export const MENU_MUSIC: Piece = {
  beatsInBar: 4,
  tempo: [66, 66],
  progressions: [
    [C, Am7, Fmaj7, Gsus],
    [Fmaj7, Em7, Dm9, C],
    [Am7, Fmaj7, C, Gsus],
  ],
  tenseProgression: [Am7, Fmaj7, Dm9, Em7],
  rhythms: [
    [0, 2],
    [1, 2, 3],
    [0, 1.5, 2],
  ],
  lowestStep: 3,
  arrange: ({ chord, melody }) => [
    { voice: BASS, pitch: chord[0], db: -27 },
    ...arpeggio({ voice: PAD, db: -28 }, chord.slice(1), 0.1),
    ...melody.map(({ beat, pitch }) => ({ voice: BELL, pitch, db: -22, delay: beat })),
  ],
};
