import { computed, effect, untracked } from '@preact/signals';
import { newSeed } from '../random';
import { composeBar, CYCLE_BARS, type Piece } from './composer';
import { MENU_MUSIC } from './menu-music';
import type { AudioOutput } from './output';

/** A bar is handed to the mixer this long before it begins, so that a late timer does not delay it. */
const LEAD_SECONDS = 0.25;
/** The most that the tension changes from one bar to the next. */
const TENSION_STEP = { up: 0.45, down: 0.25 };

interface Track {
  piece: Piece;
  /** From 0 to 1. It is asked once in each bar. */
  tensionOf(): number;
}

const IN_MENUS: Track = { piece: MENU_MUSIC, tensionOf: () => 0 };

/** Plays a bar at a time. No timer runs while the music cannot be heard. */
export class Music {
  private readonly seed = newSeed();
  private track = IN_MENUS;
  private bar = 0;
  private tension = 0;
  private lastPiece = MENU_MUSIC;

  constructor(private readonly output: Pick<AudioOutput, 'open' | 'volumes'>) {
    const isHeard = computed(() => output.volumes.music.value > 0);
    effect(() => (isHeard.value ? untracked(() => this.run()) : undefined));
  }

  /** Plays a game's piece from the next bar on, until the function that it returns is called. */
  follow(piece: Piece, tensionOf: () => number): () => void {
    const track = (this.track = { piece, tensionOf });
    return () => {
      if (this.track === track) this.track = IN_MENUS;
    };
  }

  private nextBar(): ReturnType<typeof composeBar> {
    const { piece } = this.track;
    const change = this.track.tensionOf() - this.tension;
    this.tension += Math.max(-TENSION_STEP.down, Math.min(change, TENSION_STEP.up));
    // A piece begins with a section's first bar, and with a tune that has not been heard.
    if (piece !== this.lastPiece) this.bar = CYCLE_BARS * Math.ceil(this.bar / CYCLE_BARS);
    this.lastPiece = piece;
    return composeBar(piece, this.seed, this.bar++, this.tension);
  }

  private run(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let dropRest: (() => void) | undefined;
    const playBar = (due: number): void => {
      const mixer = this.output.open('music');
      if (!mixer) return;
      const { sound, seconds } = this.nextBar();
      const now = mixer.context.currentTime;
      // The audio clock stands still while the device wakes, and the timer's does not.
      const start = Math.max(now, Math.min(due, now + 2 * LEAD_SECONDS));
      dropRest = mixer.play('music', sound, start);
      timer = setTimeout(() => playBar(start + seconds), 1000 * (start - now + seconds - LEAD_SECONDS));
    };
    // Opening the output must not hold up the first picture.
    timer = setTimeout(() => playBar(0), 1000 * LEAD_SECONDS);
    return () => {
      clearTimeout(timer);
      dropRest?.();
    };
  }
}
