// How a player wants the well and the pieces to be drawn. None of it changes the play.
import * as v from 'valibot';
import { PIECES, type Piece } from './rules/shapes';

export const COLOR_SETS = ['linework', 'familiar', 'own'] as const;
export type ColorSet = (typeof COLOR_SETS)[number];
export const GHOST_STYLES = ['colored', 'plain', 'off'] as const;
/** `rules` is whichever of the others the rule set comes with. */
export const GRID_STYLES = ['rules', 'dots', 'lines', 'off'] as const;
export type GridStyle = (typeof GRID_STYLES)[number];
export const EFFECT_LEVELS = ['full', 'calm'] as const;

const COLORS: Record<Exclude<ColorSet, 'own'>, Record<Piece, string>> = {
  linework: {
    I: '#f07c6c',
    O: '#3fbfae',
    T: '#f2b148',
    S: '#8c90f2',
    Z: '#a3c953',
    J: '#e583c0',
    L: '#52aeea',
  },
  familiar: {
    I: '#3cc4dc',
    O: '#efcb3f',
    T: '#b26ee0',
    S: '#6cc452',
    Z: '#ea5a5a',
    J: '#4f7bea',
    L: '#f0923a',
  },
};

export const lookSchema = v.object({
  colors: v.optional(v.picklist(COLOR_SETS), 'linework'),
  /** A piece that is missing here has its familiar colour. */
  ownColors: v.optional(v.record(v.picklist(PIECES), v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/))), {}),
  ghost: v.optional(v.picklist(GHOST_STYLES), 'colored'),
  grid: v.optional(v.picklist(GRID_STYLES), 'rules'),
  effects: v.optional(v.picklist(EFFECT_LEVELS), 'full'),
});
export type BlocksLook = v.InferOutput<typeof lookSchema>;

export function pieceColor({ colors, ownColors }: BlocksLook, piece: Piece): string {
  return colors === 'own' ? (ownColors[piece] ?? COLORS.familiar[piece]) : COLORS[colors][piece];
}

/** The colours of both sets in turn, for a gamepad, which cannot work the system's colour picker. */
export function colorAfter(color: string): string {
  const all = Object.values(COLORS).flatMap((set) => Object.values(set));
  return all[(all.indexOf(color) + 1) % all.length];
}
