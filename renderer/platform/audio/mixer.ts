// The whole chain: note, pan, the channel's volume, a short room, a limiter. It also runs offline, for the tests.
import { randomInt, type Random } from '#shared/core/random';
import { DEFAULT_VOLUME } from '#shared/settings';
import type { Note, Sound } from './notes';
import { randomSigned, renderVoice, SAMPLE_RATE, secondsOf, type Voice } from './synth';

export type Channel = 'effects' | 'music';

/** The edge of the board is this far to one side. More is tiring in headphones. */
const STEREO_WIDTH = 0.45;
/** Short voices are heard most often, and cost little memory, so they have several takes. */
const SHORT_SECONDS = 0.25;
const TAKES = 4;
/** How much one note differs from the next. */
const SPREAD = { db: 0.5, tunedSemitones: 0.03, untunedSemitones: 0.7 };
const ROOM = { seconds: 0.4, firstEcho: 0.011, gain: 0.12 };
const LIMITER = { threshold: -4, knee: 0, ratio: 20, attack: 0.001, release: 0.12 };
/** Web Audio's compressor raises all that passes through it by this much. */
const MAKEUP_DB = -0.6 * LIMITER.threshold * (1 - 1 / LIMITER.ratio);
/** A new limiter starts closed, and would swallow a note before this time. */
const OPENING_SECONDS = 0.12;
const FADE_SECONDS = 0.02;

function gainOfDb(db: number): number {
  return 10 ** (db / 20);
}

/** Loudness grows about as the square root of the gain. */
function gainOfVolume(volume: number): number {
  return (volume / DEFAULT_VOLUME) ** 2;
}

/** The echo of a small furnished room: noise that gets duller as it dies away. */
function roomResponse({ sampleRate }: BaseAudioContext, random: Random): AudioBuffer {
  const length = Math.round(ROOM.seconds * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  for (const side of [0, 1]) {
    const samples = buffer.getChannelData(side);
    let smooth = 0;
    let energy = 0;
    for (let index = Math.round(ROOM.firstEcho * sampleRate); index < length; index++) {
      smooth += (0.5 - (0.4 * index) / length) * (randomSigned(random) - smooth);
      samples[index] = smooth * Math.exp((-7 * index) / length);
      energy += samples[index] ** 2;
    }
    const scale = ROOM.gain / Math.sqrt(energy);
    for (let index = 0; index < length; index++) samples[index] *= scale;
  }
  return buffer;
}

export class Mixer {
  private readonly buses: Record<Channel, GainNode>;
  private readonly takes = new Map<Voice, AudioBuffer[]>();

  constructor(
    readonly context: BaseAudioContext,
    private readonly volumes: Record<Channel, number>,
    private readonly random: Random,
  ) {
    // It takes out the offset that a short low thump has.
    const mix = new BiquadFilterNode(context, { type: 'highpass', frequency: 25, Q: -3 });
    const room = new ConvolverNode(context, { disableNormalization: true });
    room.buffer = roomResponse(context, random);
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    mix.connect(limiter);
    mix.connect(room).connect(limiter);
    limiter.connect(new GainNode(context, { gain: gainOfDb(-MAKEUP_DB) })).connect(context.destination);
    const createBus = (channel: Channel): GainNode => {
      const bus = new GainNode(context, { gain: gainOfVolume(volumes[channel]) });
      bus.connect(mix);
      return bus;
    };
    this.buses = { effects: createBus('effects'), music: createBus('music') };
  }

  setVolume(channel: Channel, volume: number): void {
    const { currentTime, state } = this.context;
    // A jump would click in a note that is sounding.
    this.buses[channel].gain
      .cancelScheduledValues(currentTime)
      .setValueAtTime(gainOfVolume(this.volumes[channel]), currentTime)
      .linearRampToValueAtTime(gainOfVolume(volume), currentTime + (state === 'running' ? FADE_SECONDS : 0));
    this.volumes[channel] = volume;
  }

  /** Renders a voice, unless that has been done. */
  takesOf(voice: Voice): AudioBuffer[] {
    const takes =
      this.takes.get(voice) ??
      Array.from({ length: secondsOf(voice) < SHORT_SECONDS ? TAKES : 1 }, () => {
        const samples = renderVoice(voice, this.random);
        const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
        buffer.copyToChannel(samples, 0);
        return buffer;
      });
    this.takes.set(voice, takes);
    return takes;
  }

  /** Returns a function that drops the notes that have not begun. The others ring on. */
  play(channel: Channel, sound: Sound, at: number = this.context.currentTime): () => void {
    const started = sound.map((note) => {
      const start = Math.max(at, OPENING_SECONDS) + (note.delay ?? 0);
      const source = this.connect(channel, note);
      source.start(start);
      return { source, start };
    });
    return () => {
      for (const { source, start } of started.splice(0))
        if (start > this.context.currentTime + FADE_SECONDS) source.stop();
    };
  }

  private connect(channel: Channel, { voice, db, pitch, pan = 0 }: Note): AudioBufferSourceNode {
    const { context, random } = this;
    const takes = this.takesOf(voice);
    const spread = voice.pitch === undefined ? SPREAD.untunedSemitones : SPREAD.tunedSemitones;
    const semitones = (pitch === undefined ? 0 : pitch - (voice.pitch ?? 0)) + spread * randomSigned(random);
    const source = new AudioBufferSourceNode(context, {
      buffer: takes[randomInt(random, takes.length)],
      playbackRate: 2 ** (semitones / 12),
    });
    // The nearer speaker gets the note's full level, wherever the note is.
    const nearer = Math.cos(((1 - STEREO_WIDTH * Math.abs(pan)) * Math.PI) / 4);
    source
      .connect(new GainNode(context, { gain: gainOfDb(db + SPREAD.db * randomSigned(random)) / nearer }))
      .connect(new StereoPannerNode(context, { pan: STEREO_WIDTH * pan }))
      .connect(this.buses[channel]);
    return source;
  }
}
