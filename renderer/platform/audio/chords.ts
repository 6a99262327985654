// The chords of all the music. They keep to the white keys, so that any effect can sound over any of them.
import type { Chord } from './composer';

export const CHORDS = {
  C: [48, 55, 62, 64],
  Cmaj7: [48, 55, 59, 64],
  Dm7: [38, 57, 60, 65],
  Dm9: [38, 53, 60, 64],
  Em7: [40, 55, 59, 62],
  Esus: [40, 57, 59, 64],
  Fmaj7: [41, 57, 60, 64],
  /** With the raised fourth, which does not rest. */
  Flydian: [41, 57, 59, 64],
  G6: [43, 55, 59, 64],
  Gsus: [43, 55, 60, 62],
  Am7: [45, 55, 60, 64],
  Asus: [45, 57, 62, 64],
} satisfies Record<string, Chord>;
