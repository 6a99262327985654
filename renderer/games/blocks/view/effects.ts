// What has just happened in one well. Every animation is a function of these times.
import type { Field } from '#shared/blocks/rules/field';
import { pointsOf } from '#shared/blocks/rules/scoring';
import type { BlocksEvent, BlocksState, LockEvent } from '#shared/blocks/rules/well';
import { easeOut, progress } from '../../../platform/stage/motion';
import { WEIGHT, weightOf } from './clear-weight';

export const TRACE_MS = 110;
export const LABEL_MS = 1300;
export const BANNER_MS = 1700;
export const ENDING_MS = 1000;
export const LANDING_MS = 240;
const SETTLE_MS = 110;
const COUNT_MS = 450;
/** In a line that is being shown, full rows stay this much longer, so that the eye can see what filled them. */
const LINGER_MS = 750;
/** In cells. */
const RECOIL = { drop: 0.16, perWeight: 0.09, garbage: -0.3, topOut: 0.5 };

export interface Lock {
  event: LockEvent;
  at: number;
  /** When the stroke has traced the full rows, and they break. */
  breaksAt: number;
  weight: number;
  points: number;
}

export class Effects {
  drop: { event: BlocksEvent & { type: 'hardDrop' }; at: number } | null = null;
  lock: Lock | null = null;
  /** The last two locks that cleared or spun, so that a quick combo does not cut the earlier one short. */
  recentClears: Lock[] = [];
  perfectAt = -Infinity;
  levelUpAt = -Infinity;
  /** It stays at -Infinity for a game that was over before it was shown. */
  endedAt = -Infinity;
  private recoil = { depth: 0, at: -Infinity };
  private showsClearedRows = false;
  private level: number;
  private stillFrom = -Infinity;

  constructor(
    private readonly state: BlocksState,
    private readonly seat: number,
  ) {
    this.level = state.wells[seat].level;
  }

  add(event: BlocksEvent, at: number, lingers: boolean): void {
    // The player's next move shows the true stack at once.
    if (event.type !== 'levelUp') this.showsClearedRows = event.type === 'lock' && event.rows.length > 0;
    if (event.type === 'lock') this.addLock(event, at, lingers);
    else if (event.type === 'hardDrop') {
      this.drop = { event, at };
      this.push(RECOIL.drop, at);
    } else if (event.type === 'garbage') this.push(RECOIL.garbage, at);
    else if (event.type === 'levelUp') {
      this.levelUpAt = at;
      this.runUntil(at + BANNER_MS);
    }
  }

  end(at: number): void {
    const { ending } = this.state;
    this.endedAt = at;
    if (ending?.reason === 'topOut' && ending.seat === this.seat) this.push(RECOIL.topOut, at);
    this.runUntil(at + Math.max(ENDING_MS, BANNER_MS));
  }

  isAnimating(now: number): boolean {
    return now < this.stillFrom;
  }

  /** The field from before a clear, while its rows are being traced. */
  fieldBeforeClear(now: number): Field | null {
    return this.showsClearedRows && this.lock && now < this.lock.breaksAt ? this.lock.event.before : null;
  }

  /** How many cells a row of the stack has still to fall after a clear. */
  liftOf(row: number, now: number): number {
    const { lock } = this;
    if (!this.showsClearedRows || !lock || now < lock.breaksAt) return 0;
    let from = row;
    for (const cleared of lock.event.rows) if (cleared <= from) from++;
    return (from - row) * (1 - progress(now, lock.breaksAt, SETTLE_MS) ** 2);
  }

  /** How many cells the well is pushed down. */
  recoilAt(now: number): number {
    const age = progress(now, this.recoil.at, LANDING_MS);
    return this.recoil.depth * Math.sin(Math.PI * Math.sqrt(age)) * (1 - age);
  }

  /** The points that the score has still to count up. They arrive as the rows break. */
  uncountedPoints(now: number): number {
    let points = 0;
    for (const cleared of this.recentClears)
      points += cleared.points * (1 - easeOut(progress(now, cleared.breaksAt, COUNT_MS)));
    return Math.round(points);
  }

  private addLock(event: LockEvent, at: number, lingers: boolean): void {
    const { level } = this.state.wells[this.seat];
    const { clear } = event;
    const weight = weightOf(clear);
    const breaksAt = at + TRACE_MS + (lingers && weight > WEIGHT.none ? LINGER_MS : 0);
    const points = pointsOf(this.state.spec.scoring, clear, this.level, level);
    this.level = level;
    this.lock = { event, at, breaksAt, weight, points };
    this.runUntil(at + LANDING_MS);
    if (weight === WEIGHT.none && clear.spin === 'none') return;
    this.recentClears = [...this.recentClears.slice(-1), this.lock];
    if (weight > WEIGHT.single) this.push(RECOIL.drop + RECOIL.perWeight * weight, at);
    if (clear.perfect) this.perfectAt = breaksAt;
    this.runUntil(breaksAt + (clear.perfect ? BANNER_MS : LABEL_MS));
  }

  private push(depth: number, at: number): void {
    this.recoil = { depth, at };
    this.runUntil(at + LANDING_MS);
  }

  private runUntil(time: number): void {
    this.stillFrom = Math.max(this.stillFrom, time);
  }
}
