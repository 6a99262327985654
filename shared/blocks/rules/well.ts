import type { Random } from '../../core/random';
import type { Field } from './field';
import type { ModeSpec } from './modes';
import type { BlocksMove, Key } from './moves';
import type { LastMove, Placement } from './placement';

import type { BlocksRules, BlocksStart, Handling } from './rules';
import type { Clear } from './scoring';
import type { Piece } from './shapes';
import type { RuleSpec, Spin } from './spec';

export const NEVER = Infinity;

/** One player's side of the game. Times are whole microseconds from the start. */
export interface Well {
  readonly seat: number;
  readonly handling: Handling;
  field: Field;
  active: Placement | null;
  queue: Piece[];
  /** How many of the queue's pieces the record's start gave. Negative once the active piece is a random one. */
  givenPieces: number;
  hold: Piece | null;
  holdUsed: boolean;
  pieceRandom: Random;
  garbageRandom: Random;

  lastMove: LastMove;
  lowestRow: number;
  lockResets: number;
  grounded: boolean;
  fallAt: number;
  /** Kept while a piece with no resets left is in the air; it locks only when grounded. */
  lockAt: number;
  spawnAt: number;
  /** The end of the opening pause. */
  hangsUntil: number;
  /** A hard drop before this time is ignored. See `guard` in the handling. */
  hardDropFrom: number;

  down: Record<Key, boolean>;
  softDropping: boolean;
  /** The held direction that is in effect: -1, 1, or 0 for none. */
  direction: number;
  /** When the held left and right keys finish their `das`. */
  chargedAt: [number, number];
  repeatAt: number;
  /** A blocked repeat is suspended until the piece moves or the next one spawns. */
  repeatBlocked: boolean;

  score: number;
  lines: number;
  level: number;
  combo: number;
  backToBack: boolean;
  /** How many clears in a row have kept the back-to-back, from 1 at the first. */
  chain: number;
  lastLock: Clear | null;
  pieces: number;
  presses: number;
  attack: number;
  /** Where the active piece spawned, and the shift and rotation keys pressed since. Finesse is judged from these. */
  entry: Placement | null;
  moveKeys: Key[];

  /** Pending attacks, in rows, oldest first. */
  incoming: number[];
  /** When time next brings a garbage row. */
  garbageAt: number;
  /** The mode's own garbage: rows in the well, rows still to come, and the hole of the lowest row. */
  dig: { shown: number; waiting: number; hole: number };
}

export interface BlocksState {
  readonly rules: BlocksRules;
  readonly spec: RuleSpec;
  readonly mode: ModeSpec;
  /** Another program ran the game. See `transcript.ts`. */
  readonly isTranscript: boolean;
  wells: Well[];
  now: number;
  /** `seat` is the player who ended the game. */
  ending: { reason: 'topOut' | 'goal' | 'time' | 'resign'; seat: number } | null;
}

export interface LockEvent {
  type: 'lock';
  seat: number;
  placement: Placement;
  clear: Clear;
  /** The field before the piece locked. */
  before: Field;
  rows: number[];
  attack: number;
  ms: number;
  entry: Placement;
  moveKeys: readonly Key[];
  /** The time per row without soft drop. */
  rowTime: number;
}

export type BlocksEvent =
  | LockEvent
  | { type: 'hardDrop'; seat: number; from: Placement; distance: number }
  | { type: 'shift' | 'rotate' | 'hold' | 'levelUp' | 'garbage'; seat: number };

export type Events = BlocksEvent[] | null;

/** One decision: where a piece locks. */
export interface BlocksTurn {
  placement: Placement;
  spin: Spin;
  /** Whether hold is pressed first. */
  holds: boolean;
}

export interface BlocksTypes {
  rules: BlocksRules;
  start: BlocksStart;
  move: BlocksMove;
  turn: BlocksTurn;
  state: BlocksState;
  event: BlocksEvent;
}

export function cloneWell(well: Well): Well {
  return {
    ...well,
    field: well.field.clone(),
    queue: [...well.queue],
    pieceRandom: [...well.pieceRandom],
    garbageRandom: [...well.garbageRandom],
    down: { ...well.down },
    chargedAt: [...well.chargedAt],
    moveKeys: [...well.moveKeys],
    incoming: [...well.incoming],
    dig: { ...well.dig },
  };
}

/** The rows of garbage that have yet to rise. */
export function waitingRows({ incoming }: Well): number {
  return incoming.reduce((sum, rows) => sum + rows, 0);
}

export function elapsedMs(state: BlocksState): number {
  return Math.floor(state.now / 1000);
}
