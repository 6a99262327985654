import { computed, effect, type ReadonlySignal } from '@preact/signals';
import { createRandom } from '#shared/core/random';
import { newSeed } from '../random';
import type { SettingsStore } from '../settings';
import { Mixer, type Channel } from './mixer';

/** An open audio stream keeps a core busy, so it is suspended between bursts. No effect or bar lasts this long. */
const SUSPEND_AFTER_MS = 6000;

/** The way to the speakers, with a volume for effects and another for music. */
export class AudioOutput {
  /** They are 0 while the sound is muted or another window has the focus. */
  readonly volumes: Record<Channel, ReadonlySignal<number>>;
  private context: AudioContext | undefined;
  private mixer: Mixer | undefined;
  private suspendTimer: number | undefined;

  constructor(settings: SettingsStore, hasFocus: ReadonlySignal<boolean>) {
    const follow = (channel: Channel): ReadonlySignal<number> => {
      const volume = computed(() =>
        settings.value.sound && hasFocus.value ? settings.value[`${channel}Volume`] : 0,
      );
      effect(() => {
        const { value } = volume;
        this.mixer?.setVolume(channel, value);
      });
      return volume;
    };
    this.volumes = { effects: follow('effects'), music: follow('music') };
  }

  /** Null while the channel is silent. Without an audio device the context may refuse to start, which is no error. */
  open(channel: Channel): Mixer | null {
    const volumes = { effects: this.volumes.effects.peek(), music: this.volumes.music.peek() };
    if (volumes[channel] === 0) return null;
    try {
      const context = (this.context ??= new AudioContext());
      if (context.state === 'suspended') context.resume().catch(() => undefined);
      clearTimeout(this.suspendTimer);
      this.suspendTimer = window.setTimeout(
        () => void context.suspend().catch(() => undefined),
        SUSPEND_AFTER_MS,
      );
      return (this.mixer ??= new Mixer(context, volumes, createRandom(newSeed())));
    } catch {
      return null;
    }
  }
}
