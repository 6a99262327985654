import { free } from './free';
import type { Opening } from './opening';
import { swap2 } from './swap2';
import { rif, soosyrv8, taraguchi10, yamaguchi } from './tournament';

/** Records store these keys. The options list the openings in this order. */
const TABLE = { free, swap2, rif, yamaguchi, soosyrv8, taraguchi10 };

export type OpeningName = keyof typeof TABLE;
export const OPENINGS: Record<OpeningName, Opening> = TABLE;
export const OPENING_NAMES = Object.keys(TABLE) as readonly OpeningName[];

/** Also governs the rest of the game once another opening is over. */
export const DEFAULT_OPENING: OpeningName = 'free';
