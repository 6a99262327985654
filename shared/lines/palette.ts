import { randomInt, createRandom, shuffled } from '../core/random';

/** Colours within one family look alike, so a game takes at most one from each. */
export const COLOR_FAMILIES = [
  ['red', 'scarlet'],
  ['yellow', 'gold'],
  ['green', 'emerald'],
  ['cyan', 'azure'],
  ['steel', 'silver'],
  ['blue'],
  ['pink'],
  ['purple'],
  ['bronze'],
] as const;
export type BallColor = (typeof COLOR_FAMILIES)[number][number];

const PALETTE_STREAM = 1;

/** The display colours of balls 1 to 8. It uses a separate random stream, so it never affects play. */
export function drawPalette(seed: number): BallColor[] {
  const random = createRandom(seed, PALETTE_STREAM);
  return shuffled(random, COLOR_FAMILIES)
    .slice(0, 8)
    .map((family) => family[randomInt(random, family.length)]);
}

/** For a player who wants the same colours in every game. A game with fewer colours has the most distinct ones. */
export const FIXED_PALETTE: readonly BallColor[] = [
  'red',
  'blue',
  'yellow',
  'green',
  'pink',
  'cyan',
  'purple',
  'bronze',
];
