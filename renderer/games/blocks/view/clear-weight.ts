// How much a lock achieved, and what it is called.
import type { Clear } from '#shared/blocks/rules/scoring';
import type { Piece } from '#shared/blocks/rules/shapes';
import { phrase, type Phrase } from '#shared/text/phrase';

/** The effects of a lock grow with its weight. */
export const WEIGHT = { none: 0, single: 1, several: 2, great: 3, perfect: 4 } as const;

export function weightOf({ lines, spin, perfect }: Clear): number {
  if (lines === 0) return WEIGHT.none;
  if (perfect) return WEIGHT.perfect;
  if (lines >= 4 || spin === 'full') return WEIGHT.great;
  return lines > 1 ? WEIGHT.several : WEIGHT.single;
}

/** A plain single has no name. In plain words, neither has a spin that clears nothing. */
export function labelsOf(piece: Piece, { lines, spin }: Clear, isPlain: boolean): Phrase[] {
  const size = phrase('blocks.label.lines', { lines });
  if (spin === 'none') return lines > 1 ? [size] : [];
  if (isPlain) return lines > 0 ? [phrase('blocks.label.twist'), size] : [];
  const name =
    piece === 'T' ? phrase('blocks.label.spin', { spin }) : phrase('blocks.label.pieceSpin', { piece });
  return lines > 0 ? [name, size] : [name];
}
