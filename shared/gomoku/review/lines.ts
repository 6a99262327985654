// What a finding's lines are made of.
import type { Highlight } from '../../core/judge';
import type { Phrase } from '../../text/phrase';
import type { Position } from '../engine/searcher';
import type { ForbiddenPoint } from '../rules/foul-lines';
import { BLACK, EMPTY } from '../rules/stones';
import type { GomokuKind } from './rules';
import type { Ply } from './steps';
import { isFork } from './threats';

export interface Reason {
  kind: GomokuKind | 'other';
  why: Phrase;
  focus: Highlight[];
}

/** Both lines begin with a move of the player's. `winsIn` and `losesIn` are set for a line that runs to the end. */
export interface Lines {
  position: Position;
  better: Ply[];
  played: Ply[];
  winsIn: number | undefined;
  losesIn: number | undefined;
}

/** A nudge shows the stones of this many of an attack's first threats. */
const FOCUS_THREATS = 2;

/** The forbidden point on which a line ends, if white's four forced black onto it. */
export function trapOf(plies: readonly Ply[]): ForbiddenPoint | null {
  const last = plies.at(-1);
  return plies.length > 1 && last?.stone === BLACK ? last.forbidden : null;
}

/** The moves of the side that begins a line, without its forced blocks of the other side's fours. */
function attacksIn(plies: readonly Ply[]): Ply[] {
  return plies.filter(({ stone, blocked }) => stone === plies[0].stone && blocked?.kind !== 'four');
}

/** Whether a line begins with a fork, after which only the open four and the five remain. */
export function winsByFork(plies: readonly Ply[]): boolean {
  return isFork(plies[0].shape) && attacksIn(plies).length <= 3;
}

export function meansOf(plies: readonly Ply[]): 'fours' | 'threes' | 'quiet' {
  const attacks = attacksIn(plies);
  if (attacks.some(({ shape }) => shape === 'quiet')) return 'quiet';
  return attacks.some(({ shape }) => shape === 'three' || shape === 'doubleThree') ? 'threes' : 'fours';
}

/** The stones already on the board that the attack of a line's first mover builds on. */
export function attackersOf(
  { board }: Position,
  plies: readonly Ply[],
  tone: Highlight['tone'],
): Highlight[] {
  const attacks = plies.filter(({ stone, threats }) => stone === plies[0].stone && threats.length > 0);
  const stones = attacks
    .slice(0, FOCUS_THREATS)
    .flatMap(({ threats }) => threats.flatMap((threat) => threat.stones));
  const cells = [...new Set(stones)].filter((cell) => board[cell] !== EMPTY);
  return cells.length > 0 ? [{ shape: 'cells', tone, cells }] : [];
}
