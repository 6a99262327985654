import type { MistakeKind } from '../../core/judge';
import type { ThemeId } from '../puzzles/packed';

/** Each kind's id, with the theme of puzzles that trains it. Its messages are named after it. */
const PUZZLES = {
  'topped-out': undefined,
  hole: 'tuck',
  'covered-well': undefined,
  'covered-garbage': 'dig',
  'buried-hole': 'dig',
  'no-place': undefined,
  'second-well': undefined,
  'rough-surface': undefined,
  'missed-perfect-clear': 'perfect',
  'missed-spin': 'spin',
  'missed-all-spin': 'tuck',
  'missed-set-up': 'spin',
  'spoiled-slot': 'spin',
  'wasted-t': 'spin',
  'missed-quad': undefined,
  'missed-combo': undefined,
  'missed-downstack': 'dig',
  'broke-chain': undefined,
  burn: undefined,
  hesitation: undefined,
  finesse: undefined,
  leftover: undefined,
} as const satisfies Record<string, ThemeId | undefined>;

export type KindId = keyof typeof PUZZLES;

export const KINDS: Record<string, MistakeKind> = Object.fromEntries(
  (Object.keys(PUZZLES) as KindId[]).map((id): [string, MistakeKind] => [
    id,
    {
      name: `blocks.kind.${id}`,
      advice: `blocks.kind.${id}.advice`,
      nudge: `blocks.kind.${id}.nudge`,
      ...(PUZZLES[id] && { puzzles: PUZZLES[id] }),
    },
  ]),
);
