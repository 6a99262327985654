// A sound is plain data: a list of notes.
import type { Voice } from './synth';

export interface Note {
  voice: Voice;
  /** Its peak at the default volume, in dBFS. */
  db: number;
  /** A MIDI number for a tuned voice, and for another the semitones by which it is raised. */
  pitch?: number;
  /** In seconds. */
  delay?: number;
  /** From -1 at the left of the board to 1 at its right. */
  pan?: number;
}

export type Sound = readonly Note[];

const PENTATONIC = [0, 2, 4, 7, 9];

/** A step of the pentatonic scale on C, from 0 at middle C. Effects and music share it, so they agree. */
export function pentatonic(step: number): number {
  const octave = Math.floor(step / PENTATONIC.length);
  return 60 + 12 * octave + PENTATONIC[step - octave * PENTATONIC.length];
}

export function panOf(column: number, columns: number): number {
  return (2 * column) / (columns - 1) - 1;
}

export function delayed(seconds: number, sound: Sound): Note[] {
  return sound.map((note) => ({ ...note, delay: (note.delay ?? 0) + seconds }));
}

/** Notes in a row, `gap` seconds apart. They fan out from left to right, unless the first has a pan. */
export function arpeggio(first: Omit<Note, 'pitch'>, pitches: readonly number[], gap: number): Note[] {
  return pitches.map((pitch, index) => ({
    pan: pitches.length > 2 ? 0.6 * panOf(index, pitches.length) : 0,
    ...first,
    pitch,
    delay: (first.delay ?? 0) + index * gap,
  }));
}
