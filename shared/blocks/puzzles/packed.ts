// The short form in which `assets/puzzles/blocks-themes.json` holds its puzzles, since it is loaded at the start.
import type { Puzzle } from '../../training/puzzles';
import type { BlocksMove, Key } from '../rules/moves';

export const RULES = { goal: 0, gravity: 'off' };

export const THEME_IDS = ['clear', 'dig', 'tuck', 'spin', 'perfect', 'setup', 'longPerfect'] as const;
export type ThemeId = (typeof THEME_IDS)[number];
/** The other two are in `blocks.json`, written out in full. */
export type PackedTheme = Exclude<ThemeId, 'spin' | 'perfect'>;

export interface PackedPuzzle extends Pick<Puzzle, 'id' | 'goal' | 'grade'> {
  /** The rows from the top, with a space between them. */
  board: string;
  hold: string;
  /** The falling piece and the preview, which is as long as it takes to show them all. */
  queue: string;
  /** A letter for each tap, and for a soft drop the milliseconds that it takes. */
  keys: string;
  /** How many solutions there are. Those of a perfect clear that differ only in their order count as one. */
  ways: number;
}

const TAPS: Partial<Record<string, Key>> = { L: 'left', R: 'right', C: 'cw', A: 'ccw', H: 'hold', D: 'hard' };
const KEY_MS = 220;
/** After a piece has locked, so that the eye can follow. */
const PIECE_MS = 400;

export function packKeys(moves: readonly BlocksMove[]): string {
  const letterOf = ([ms, action]: BlocksMove, index: number): string | undefined =>
    action === '-soft'
      ? String(ms - moves[index - 1][0])
      : Object.entries(TAPS).find(([, key]) => action === `+${key}`)?.[0];
  return moves.map(letterOf).join('');
}

function unpackKeys(keys: string): BlocksMove[] {
  const moves: BlocksMove[] = [];
  let ms = 0;
  for (const [token] of keys.matchAll(/\d+|\D/g)) {
    const key = TAPS[token] ?? 'soft';
    moves.push([(ms += KEY_MS), `+${key}`], [(ms += key === 'soft' ? Number(token) : 0), `-${key}`]);
    if (key === 'hard') ms += PIECE_MS;
  }
  return moves;
}

export function unpack({ id, goal, grade, board, hold, queue, keys }: PackedPuzzle): Puzzle {
  return {
    id,
    goal,
    grade,
    rules: { ...RULES, previews: queue.length - 1 },
    start: { board: board.split(' '), queue, hold },
    moves: [],
    solution: unpackKeys(keys),
  };
}
