// Makes up a tune in sections of eight bars. Each section has a motif of its own, which it states, answers and brings to rest.
import { createRandom, randomFraction, randomInt, type Random } from '#shared/core/random';
import { pentatonic, type Sound } from './notes';

const SECTION_BARS = 8;
/** Which of a section's two motifs each bar plays. Null holds one long note. */
const FORM = [0, 1, 0, null, 0, 1, 1, null];
/** The melody rests in one section of this many. */
const SECTIONS_TO_A_REST = 4;
export const CYCLE_BARS = SECTION_BARS * SECTIONS_TO_A_REST;
/** From this tension on, the chords are the tense ones. */
const TENSE = 0.65;
const MELODY_STEPS = 8;
const LEAPS = [-2, -1, -1, 1, 1, 2];

/** MIDI numbers, with the bass first. */
export type Chord = readonly number[];

/** One bar, before it is given to instruments. */
export interface Bar {
  chord: Chord;
  melody: { beat: number; pitch: number }[];
  /** Its place in the section, from 0. */
  index: number;
  /** The same in each bar of a section, for choosing a pattern. */
  variant: number;
  /** From 0 to 1. */
  tension: number;
  random: Random;
}

export interface Piece {
  beatsInBar: number;
  /** Beats a minute, at rest and at full tension. */
  tempo: readonly [number, number];
  /** Each has four chords, one for a bar. */
  progressions: readonly (readonly Chord[])[];
  tenseProgression: readonly Chord[];
  /** The beats on which a motif may have its notes. */
  rhythms: readonly (readonly number[])[];
  /** The melody's lowest note, as a step of the scale. */
  lowestStep: number;
  /** The delays of its notes are in beats. */
  arrange(bar: Bar): Sound;
}

function choose<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomInt(random, items.length)];
}

function createMotif(piece: Piece, random: Random): { beat: number; step: number }[] {
  let step = 2 + randomInt(random, MELODY_STEPS - 4);
  return choose(random, piece.rhythms).map((beat) => {
    const leap = choose(random, LEAPS);
    step += step + leap < 0 || step + leap >= MELODY_STEPS ? -leap : leap;
    return { beat, step: piece.lowestStep + step };
  });
}

/** The nearest note that suits the chord: one of its own on the first beat, and never one a semitone above them. */
function fitTo(chord: Chord, step: number, beat: number): number {
  const has = (pitch: number): boolean => chord.some((own) => (pitch - own) % 12 === 0);
  const near = [0, -1, 1, -2, 2].map((offset) => pentatonic(step + offset));
  return near.find((pitch) => !has(pitch - 1) && (beat > 0 || has(pitch))) ?? near[0];
}

export function planBar(piece: Piece, seed: number, number: number, tension: number): Bar {
  const section = Math.floor(number / SECTION_BARS);
  const index = number % SECTION_BARS;
  const ofSection = createRandom(seed, 2 * section);
  const random = createRandom(seed, 2 * number + 1);
  const progression = choose(ofSection, piece.progressions);
  const motifs = [createMotif(piece, ofSection), createMotif(piece, ofSection)];
  const chord = (tension >= TENSE ? piece.tenseProgression : progression)[index % progression.length];
  const motif = FORM[index];
  const notes = motif === null ? [{ beat: 0, step: motifs[0][0].step - (index >> 2) }] : motifs[motif];
  const rests = section % SECTIONS_TO_A_REST === SECTIONS_TO_A_REST - 1;
  const melody = (rests ? [] : notes)
    // A repeat is never quite the same.
    .filter((_, place) => place === 0 || randomFraction(random) > 0.12)
    .map(({ beat, step }) => ({ beat, pitch: fitTo(chord, step, beat) }));
  return { chord, melody, index, variant: randomInt(ofSection, 12), tension, random };
}

/** The notes of a bar, timed in seconds, and its length. */
export function composeBar(
  piece: Piece,
  seed: number,
  number: number,
  tension: number,
): { sound: Sound; seconds: number } {
  const [calm, tense] = piece.tempo;
  const beat = 60 / (calm + (tense - calm) * tension);
  const bar = planBar(piece, seed, number, tension);
  // A player's touch is a little uneven, in time and in weight.
  const sound = piece.arrange(bar).map((note) => ({
    ...note,
    delay: (note.delay ?? 0) * beat + 0.008 * randomFraction(bar.random),
    db: note.db - 2 * randomFraction(bar.random),
  }));
  return { sound, seconds: piece.beatsInBar * beat };
}
