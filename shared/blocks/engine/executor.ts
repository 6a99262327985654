// Carries out plans as key presses, at a given pace in game time.
import { gravityRowTime } from '../rules/falling';
import { moveOf, type Action, type BlocksMove, type Key } from '../rules/moves';
import { followRoute, footprint, type Step } from '../rules/routes';
import { elapsedMs, type BlocksState, type Well } from '../rules/well';
import { routeTo, type Plan } from './plan';
import { observe } from './observation';

/** Below this many microseconds per row, keys are pressed without pauses. */
const HURRY_ROW_TIME = 400_000;
const KEYS_PER_PIECE = 7;
/** A plan may take this long to arrive without slowing the pace. */
const PLANNING_MS = 150;

function tap(key: Key): Action[] {
  return [`+${key}`, `-${key}`];
}

export class PlanExecutor {
  /** When `act` must next be called, in game milliseconds. Infinite while there is no plan. */
  dueAt = Infinity;
  private plan: Plan | null = null;
  /** The number of the piece that the plan is for. */
  private piece = -1;
  private dropAt = 0;
  /** The pause between two keys, where there is no hurry. */
  private pauseMs = 0;
  /** The row at which a soft drop ends. */
  private softDropTo: number | null = null;

  constructor(
    readonly seat: number,
    private readonly msPerPiece: number,
  ) {}

  get needsPlan(): boolean {
    return this.plan === null;
  }

  /** `piece` is the number of pieces locked when the plan was requested. A stale plan is ignored. */
  start(plan: Plan, piece: number, state: BlocksState): void {
    if (piece !== state.wells[this.seat].pieces) return;
    const now = elapsedMs(state);
    if (piece !== this.piece)
      this.dropAt = Math.max(this.dropAt, now - Math.max(this.msPerPiece / 4, PLANNING_MS)) + this.msPerPiece;
    const toKeepPace = Math.max(0, this.dropAt - now) / (plan.steps.length + 2);
    // The cap keeps the pause below the lock delay.
    this.pauseMs = Math.round(Math.min(this.msPerPiece / KEYS_PER_PIECE, toKeepPace, 300));
    [this.plan, this.piece, this.softDropTo] = [{ ...plan }, piece, null];
    this.dueAt = now + this.keyMs(state);
  }

  cancel(): void {
    [this.plan, this.softDropTo, this.dueAt] = [null, null, Infinity];
  }

  /** What to press now. */
  act(state: BlocksState): Action[] {
    const { plan } = this;
    const well = state.wells[this.seat];
    const now = elapsedMs(state);
    const release: Action[] = well.down.soft ? ['-soft'] : [];
    if (!plan || state.ending || !well.active || well.pieces !== this.piece) {
      this.cancel();
      return release;
    }
    if (this.softDropTo !== null) return this.softDrop(state, well, this.softDropTo);
    this.dueAt = now + this.keyMs(state);
    if (plan.holds) {
      plan.holds = false;
      return tap('hold');
    }
    const steps = this.stepsFromHere(state, well, plan);
    if (!steps) this.cancel();
    else if (steps.length > 0) {
      const [step, ...rest] = steps;
      plan.steps = rest;
      if (step !== 'softDrop' && step !== 'down') return tap(step as Key);
      this.softDropTo = step === 'down' ? well.active.y - 1 : -1;
      return this.softDrop(state, well, this.softDropTo);
    } else if (!state.spec.hardDrop) {
      this.softDropTo = -Infinity;
      return this.softDrop(state, well, this.softDropTo);
    } else if (now >= this.dropAt) {
      this.cancel();
      return tap('hard');
    } else this.dueAt = Math.min(Math.ceil(this.dropAt), now + 100);
    return [];
  }

  private keyMs(state: BlocksState): number {
    const well = state.wells[this.seat];
    const isHurried =
      gravityRowTime(state, well) < HURRY_ROW_TIME ||
      !state.spec.lock ||
      well.field.stackHeight() > state.spec.visibleRows - 5;
    return isHurried ? 0 : this.pauseMs;
  }

  /** The plan's remaining steps, or a new route if gravity has made them invalid. */
  private stepsFromHere(state: BlocksState, well: Well, plan: Plan): Step[] | null {
    const { spec } = state;
    if (well.active?.piece !== plan.placement.piece) return null;
    const observation = observe(state, well, well.active);
    const { instantGravity, tapCells } = observation;
    const end = followRoute(spec, well.field, well.active, plan.steps, instantGravity, tapCells);
    const arrives =
      end &&
      footprint(spec, end.placement) === footprint(spec, plan.placement) &&
      (plan.steps.length === 0 || end.spin === plan.spin);
    return arrives ? plan.steps : routeTo(observation, well.active, plan);
  }

  /** Holds the soft drop down to a row, to the ground for -1, or until the piece locks. */
  private softDrop(state: BlocksState, well: Well, row: number): Action[] {
    const now = elapsedMs(state);
    const hasArrived = row === -1 ? well.grounded : (well.active?.y ?? 0) <= row;
    if (hasArrived) {
      this.softDropTo = null;
      this.dueAt = now;
      return well.down.soft ? ['-soft'] : [];
    }
    // An instant soft drop cannot stop in the air, so a single row is left to gravity.
    const presses =
      !well.down.soft && (row < 0 || well.handling.sdf > 0 || state.spec.fixedHandling !== null);
    this.dueAt = presses ? now : Math.max(now + 1, Math.min(Math.ceil(well.fallAt / 1000), now + 100));
    return presses ? ['+soft'] : [];
  }
}

/** Plays the executors' key presses in order of time, up to a game millisecond. */
export function executeUntil(
  executors: readonly PlanExecutor[],
  game: { readonly state: BlocksState; play(move: BlocksMove): void },
  ms: number,
): void {
  while (!game.state.ending) {
    const executor = executors.reduce<PlanExecutor | null>(
      (first, other) => (other.dueAt <= ms && other.dueAt < (first?.dueAt ?? Infinity) ? other : first),
      null,
    );
    if (!executor) return;
    const at = Math.max(executor.dueAt, elapsedMs(game.state));
    game.play([at, 'tick']);
    for (const action of executor.act(game.state)) game.play(moveOf(at, action, executor.seat));
  }
}
