// Runs in the app's window, and renders sounds offline through the real mixer.
import { createRandom } from '#shared/core/random';
import { DEFAULT_VOLUME } from '#shared/settings';
import { BLOCKS_MUSIC } from '../../renderer/games/blocks/sound/music';
import { GOMOKU_MUSIC } from '../../renderer/games/gomoku/sound/music';
import { LINES_MUSIC } from '../../renderer/games/lines/sound/music';
import { composeBar, type Piece } from '../../renderer/platform/audio/composer';
import { MENU_MUSIC } from '../../renderer/platform/audio/menu-music';
import { Mixer, type Channel } from '../../renderer/platform/audio/mixer';
import { delayed, type Note, type Sound } from '../../renderer/platform/audio/notes';
import { SAMPLE_RATE, secondsOf } from '../../renderer/platform/audio/synth';
import { allEffects } from './effects';
import { measure, type Figures } from './measure';

const PIECES = { menus: MENU_MUSIC, blocks: BLOCKS_MUSIC, gomoku: GOMOKU_MUSIC, lines: LINES_MUSIC };
/** For the mixer's opening, for the room, and for a note that its variation has made longer. */
const SPARE_SECONDS = 0.45;

export interface Measurements {
  /** Each has the figures of every variation. */
  effects: Record<string, Figures[]>;
  music: Record<string, Figures>;
  /** Every effect at once, and then in quick succession, over tense music, with both volumes at 100. */
  pileUp: Figures;
}

function endOf({ voice, pitch = voice.pitch ?? 0, delay = 0 }: Note): number {
  return delay + secondsOf(voice) / 2 ** ((pitch - (voice.pitch ?? 0)) / 12);
}

async function render(
  sounds: Partial<Record<Channel, Sound>>,
  volume: number,
  seed: number,
): Promise<Figures> {
  const seconds = Math.max(...Object.values(sounds).flat().map(endOf)) + SPARE_SECONDS;
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const mixer = new Mixer(context, { effects: volume, music: volume }, createRandom(seed));
  for (const channel of ['effects', 'music'] as const) mixer.play(channel, sounds[channel] ?? []);
  const buffer = await context.startRendering();
  return measure(buffer.getChannelData(0), buffer.getChannelData(1));
}

function barsOf(piece: Piece, tension: number, count: number): Sound {
  return Array.from({ length: count }, (_, number) => {
    const { sound, seconds } = composeBar(piece, 1, number, tension);
    return delayed(number * seconds, sound);
  }).flat();
}

export async function measureAll(variations: number, bars: number): Promise<Measurements> {
  const all = allEffects();
  const effects: Measurements['effects'] = {};
  const music: Measurements['music'] = {};
  let seed = 0;
  for (const [name, sound] of Object.entries(all)) {
    effects[name] = [];
    while (effects[name].length < variations)
      effects[name].push(await render({ effects: sound }, DEFAULT_VOLUME, seed++));
  }
  for (const [name, piece] of Object.entries(PIECES))
    for (const tension of piece === MENU_MUSIC ? [0] : [0, 1])
      music[`${name}, ${tension ? 'tense' : 'calm'}`] = await render(
        { music: barsOf(piece, tension, bars) },
        DEFAULT_VOLUME,
        1,
      );
  const heap = Object.values(all).flatMap((sound, index) => [...sound, ...delayed(1 + index / 50, sound)]);
  return {
    effects,
    music,
    pileUp: await render({ effects: heap, music: barsOf(BLOCKS_MUSIC, 1, 2) }, 100, 1),
  };
}
