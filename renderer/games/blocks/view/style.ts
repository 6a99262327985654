// How the well is drawn under the player's theme and look settings.
import type { BlocksLook } from '#shared/blocks/look';
import { THEMES, type Theme } from '#shared/themes';
import type { Look } from '../../../platform/stage/sprite-painter';

/** The light theme's well is dark too, in a wooden rim, because tiles and the bright stroke need a dark ground. */
const PAPER_WELL: Theme = { ...THEMES.ink, sunken: '#2a2622', border: '#4d463d', raised: '#d9bf94' };
const INK_WELL: Theme = { ...THEMES.ink, sunken: '#090b10', raised: '#3a445a' };

export function blocksLook({ ofGames }: Look): BlocksLook {
  return ofGames.blocks as BlocksLook;
}

/** The colours inside the well: `sunken` is its floor, `border` its grid and `raised` its rim. */
export function wellTheme({ theme }: Look): Theme {
  return theme === THEMES.paper ? PAPER_WELL : theme === THEMES.ink ? INK_WELL : theme;
}

/** Whether to leave out all that shakes, flies or slides. Fades stay. */
export function isCalm(look: Look): boolean {
  return look.reducedMotion || blocksLook(look).effects === 'calm';
}
