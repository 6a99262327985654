// Replays a record's key presses, and lists each piece with the position in which it came.
import type { Decision } from '../../core/judge';
import type { GameRecord } from '../../core/record';
import { countsChain } from '../rules/attack';
import { gravityRowTime } from '../rules/falling';
import { reachesInstantGravity } from '../rules/levels';
import { DEFAULT_MODE, MODES } from '../rules/modes';
import { KEY_OF, type BlocksMove } from '../rules/moves';
import { writePlacement, type Placement } from '../rules/placement';
import { readRules } from '../rules/rules';
import { begin } from '../rules/setup';
import { advance, nextTimer, play } from '../rules/simulation';
import {
  waitingRows,
  type BlocksEvent,
  type BlocksState,
  type BlocksTypes,
  type LockEvent,
  type Well,
} from '../rules/well';

export interface PlacedPiece extends Pick<
  Decision<BlocksTypes>,
  'number' | 'seat' | 'position' | 'before' | 'played'
> {
  /** When it came, and when it locked. */
  ms: number;
  lockMs: number;
  /** The rows that it cleared. */
  lines: number;
  /** When it moved sideways. */
  shiftsMs: number[];
  /** The time in which it fell a row, or null without gravity. */
  msPerRow: number | null;
  /** These two are absent where the keys are not known. */
  lock?: LockEvent;
  /** The keys that went down or up while it fell. */
  keys?: BlocksMove[];
}

/** What a player saw when a piece spawned, as a solo record that starts there. */
export function positionAsRecord(
  { format, version, game, seed }: GameRecord<BlocksTypes>,
  { rules, spec, mode }: BlocksState,
  well: Well,
  active: Placement,
): GameRecord<BlocksTypes> {
  const { gravity } = rules;
  // The level affects which placements can be reached only if gravity can become instant.
  const level =
    reachesInstantGravity(spec) && gravity === 'rising'
      ? Math.min(well.level, spec.levels.maxStart)
      : rules.level;
  const dig = well.dig.shown;
  const incoming = waitingRows(well);
  // The mode is kept only if it changes the objective, and a dig only while it has garbage.
  const keepsMode = mode.objective !== MODES[DEFAULT_MODE].objective && (!mode.garbage || dig > 0);
  const modeAndGoal = keepsMode ? { goal: undefined } : { mode: DEFAULT_MODE, goal: 0 };
  const start = {
    board: well.field.toText(),
    active: writePlacement(spec, active),
    queue: well.queue.slice(0, spec.previews),
    hold: well.hold,
    ...(well.backToBack && { backToBack: countsChain(spec.attack) ? well.chain : true }),
    ...(well.combo >= 0 && { combo: well.combo }),
    ...(incoming > 0 && { incoming }),
    ...(dig > 0 && { dig }),
  };
  return {
    format,
    version,
    game,
    rules: readRules({
      ...rules,
      ...modeAndGoal,
      openingPause: false,
      // A position waits for the player, so time brings it no garbage.
      garbage: keepsMode && mode.rising ? 0 : undefined,
      handling: well.handling,
      level,
      gravity: gravity === 'off' ? gravity : 'steady',
    }),
    seed,
    start,
    meta: {},
    moves: [],
  };
}

type FallingPiece = Omit<PlacedPiece, 'played' | 'lockMs' | 'lines'> & { holds: boolean };

/** The pieces of both players, in the order in which they locked. */
export function historyOf(record: GameRecord<BlocksTypes>): PlacedPiece[] {
  const state = begin(record);
  const events: BlocksEvent[] = [];
  const falling = state.wells.map((): FallingPiece | null => null);
  const placed: PlacedPiece[] = [];
  const collect = (position: number): void => {
    const ms = Math.ceil(state.now / 1000);
    for (const event of events.splice(0)) {
      const piece = falling[event.seat];
      if (!piece) continue;
      if (event.type === 'hold') piece.holds = true;
      if (event.type === 'shift') piece.shiftsMs.push(ms);
      if (event.type !== 'lock') continue;
      const { holds, ...rest } = piece;
      const played = { placement: event.placement, spin: event.clear.spin, holds };
      placed.push({ ...rest, played, lockMs: event.ms, lines: event.rows.length, lock: event });
      falling[event.seat] = null;
    }
    for (const well of state.wells)
      if (well.active && !state.ending)
        falling[well.seat] ??= {
          number: well.pieces + 1,
          seat: well.seat,
          position,
          ms,
          before: positionAsRecord(record, state, well, well.active),
          shiftsMs: [],
          keys: [],
          msPerRow: state.rules.gravity === 'off' ? null : gravityRowTime(state, well) / 1000,
          holds: false,
        };
  };
  collect(0);
  for (const [position, move] of record.moves.entries()) {
    // A piece may lock by itself between two moves, so the timers are run one by one.
    while (!state.ending && nextTimer(state) <= move[0] * 1000) {
      advance(state, Math.max(nextTimer(state), state.now), events);
      collect(position);
    }
    if (KEY_OF.has(move[1])) falling.at(move[2] ?? 0)?.keys?.push(move);
    play(state, move, events);
    collect(position + 1);
  }
  return placed;
}
