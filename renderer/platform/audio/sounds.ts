import { arpeggio, type Sound } from './notes';
import type { AudioOutput } from './output';
import type { Voice } from './synth';
import { BASS, BELL, KNOCK, MARIMBA, PAD, SHARED_VOICES, SHIMMER, SWISH } from './voices';

/** The longest wait for an idle moment in which to prepare. */
const IDLE_TIMEOUT_MS = 300;

/** The sounds that belong to no one game. */
export const SOUNDS = {
  count: [
    { voice: MARIMBA, pitch: 67, db: -12 },
    { voice: KNOCK, pitch: 5, db: -24 },
  ],
  /** A score counts up. It can be raised by as much as an octave. */
  tick: [{ voice: KNOCK, pitch: 7, db: -12 }],
  refuse: arpeggio({ voice: KNOCK, db: -11 }, [-4, -8], 0.085),
  undo: [{ voice: SWISH, pitch: -5, db: -21 }, ...arpeggio({ voice: MARIMBA, db: -13.5 }, [67, 62], 0.07)],
  hint: arpeggio({ voice: BELL, db: -14.5 }, [81, 86], 0.09),
  /** A success. */
  rise: [
    ...arpeggio({ voice: MARIMBA, db: -14 }, [60, 67, 72, 76], 0.075),
    { voice: BELL, pitch: 84, db: -15, delay: 0.3 },
    { voice: BASS, pitch: 48, db: -18, delay: 0.3 },
  ],
  /** A defeat. */
  end: [
    ...arpeggio({ voice: MARIMBA, db: -14.5 }, [64, 60, 57], 0.17),
    { voice: BASS, pitch: 45, db: -17, delay: 0.34 },
  ],
  medal: [
    ...arpeggio({ voice: BELL, db: -17 }, [72, 79, 84, 88], 0.04),
    { voice: KNOCK, db: -19 },
    { voice: SHIMMER, db: -30 },
  ],
  /** A record. */
  best: [
    ...arpeggio({ voice: MARIMBA, db: -15 }, [60, 64, 67, 72, 76, 79], 0.065),
    ...arpeggio({ voice: BELL, db: -18.5, delay: 0.42 }, [84, 79, 88, 91], 0.11),
    ...arpeggio({ voice: PAD, db: -25, delay: 0.1 }, [60, 67, 76], 0),
    { voice: BASS, pitch: 48, db: -17, delay: 0.42 },
    { voice: SHIMMER, db: -29, delay: 0.4 },
  ],
} satisfies Record<string, Sound>;

export class SoundEffects {
  /** The games' own sounds that have notes still to come. */
  private pending: { until: number; dropRest: () => void }[] = [];

  constructor(private readonly output: Pick<AudioOutput, 'open'>) {}

  /** Plays a shared sound by its name, or a game's own. */
  play(sound: keyof typeof SOUNDS | Sound, semitonesUp = 0): void {
    const notes: Sound = typeof sound === 'string' ? SOUNDS[sound] : sound;
    const mixer = notes.length > 0 && this.output.open('effects');
    if (!mixer) return;
    const dropRest = mixer.play(
      'effects',
      notes.map((note) => ({ ...note, pitch: (note.pitch ?? note.voice.pitch ?? 0) + semitonesUp })),
    );
    if (typeof sound === 'string') return;
    const now = mixer.context.currentTime;
    const last = now + Math.max(...notes.map(({ delay = 0 }) => delay));
    this.pending = [...this.pending.filter(({ until }) => until > now), { until: last, dropRest }];
  }

  /** A board's motion has been cut short, so the notes that go with the rest of it are dropped. */
  cutShort(): void {
    for (const { dropRest } of this.pending.splice(0)) dropRest();
  }

  /** Opens the output and renders the voices in idle moments, so that the first sound costs no frame. */
  prepare(voices: readonly Voice[]): void {
    const renderInTurn = ([voice, ...rest]: readonly Voice[]): void => {
      const render = (): void => {
        if (this.output.open('effects')?.takesOf(voice) && rest.length > 0) renderInTurn(rest);
      };
      requestIdleCallback(render, { timeout: IDLE_TIMEOUT_MS });
    };
    renderInTurn([...voices, ...SHARED_VOICES]);
  }
}
