import { timesLeft } from '#shared/gomoku/rules/clock';
import { gomoku } from '#shared/gomoku/rules/game';
import { seatToAct, type GomokuState, type GomokuTypes } from '#shared/gomoku/rules/position';
import type { Match } from '#shared/play/match';

const TICK_MS = 100;
const SAVE_EVERY_MS = 500;
/** A longer gap between two ticks means that the machine slept. */
const MAX_TICK_GAP_MS = 5000;

/** In an opening a player may act several times in a row, which earns one increment. */
function keepsTurn(state: GomokuState, move: string): boolean {
  const next = gomoku.clone(state);
  gomoku.play(next, move, null);
  return seatToAct(next) === seatToAct(state);
}

/** The clocks of a match. They tick only after the first move, and only while `run` is active. */
export class GameClock {
  private times: number[] | null = null;
  private spent = 0;
  private lastTick: number | null = null;

  constructor(private readonly match: Match<GomokuTypes>) {
    match.watch(() => {
      this.times = timesLeft(match.session.toRecord());
      this.spent = match.session.meta.turnMs ?? 0;
    });
  }

  /** Infinite in a game without clocks. */
  timeOf(seat: number): number {
    return (this.times?.[seat] ?? Infinity) - (seat === seatToAct(this.match.state) ? this.spent : 0);
  }

  /** Plays a move with its clock reading, or ends the game if it comes too late. */
  play(move: string): void {
    const { match } = this;
    const { clock } = match.state.rules;
    this.tick();
    const left = Math.round(this.timeOf(seatToAct(match.state)));
    if (!clock) match.play(move);
    else if (left <= 0) match.play('timeout', { clock: 0 });
    else {
      const increment = keepsTurn(match.state, move) ? 0 : clock.increment * 1000;
      match.play(move, { clock: left + increment, spent: Math.round(this.spent) });
    }
  }

  /** Starts the clocks, and returns a function that stops them. */
  run(onTick: () => void): () => void {
    const { match } = this;
    let timer: ReturnType<typeof setInterval> | undefined;
    const stop = (): void => {
      clearInterval(timer);
      this.lastTick = null;
    };
    const unsubscribe = match.watch(() => {
      const { rules, ending, turns } = match.state;
      stop();
      if (!rules.clock || ending || turns === 0) return;
      this.lastTick = performance.now();
      timer = setInterval(() => {
        this.tick();
        if (this.timeOf(seatToAct(match.state)) <= 0) this.play('timeout');
        else if (this.spent - (match.session.meta.turnMs ?? 0) >= SAVE_EVERY_MS) this.save();
        onTick();
      }, TICK_MS);
    });
    return () => {
      unsubscribe();
      if (this.lastTick !== null) this.save();
      stop();
    };
  }

  private save(): void {
    this.match.noteTurnTime(Math.round(this.spent));
  }

  private tick(): void {
    if (this.lastTick === null) return;
    const now = performance.now();
    if (now - this.lastTick < MAX_TICK_GAP_MS) this.spent += now - this.lastTick;
    this.lastTick = now;
  }
}
