import { signal } from '@preact/signals';
import type { Game } from '#shared/core/game';
import { concluded } from '#shared/core/game-info';
import type { Highlight } from '#shared/core/judge';
import type { GameRecord } from '#shared/core/record';
import { Session } from '#shared/core/session';
import type { Mark, View } from '../../games/contract';
import type { Scene, SpritePainter } from '../../platform/stage/sprite-painter';

/** The pace of games whose moves carry no time. */
const MS_A_MOVE = 700;
const LONGEST_FRAME_MS = 100;

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];

/** After this many moves and, where they carry a time, at this millisecond. */
export interface Moment {
  position: number;
  ms?: number | undefined;
}

interface ReplaySound {
  play(state: unknown, events: readonly unknown[]): void;
  cutShort(): void;
}

/** Shows a record at any moment of it, and never changes it. */
export class Playback implements Scene {
  readonly session: Session;
  readonly duration: number;
  readonly time = signal(0);
  readonly isPlaying = signal(false);
  readonly speed = signal(1);
  /** The moment that was last highlighted, for as long as it is in view. */
  readonly highlighted = signal<Moment | null>(null);
  private lastFrame = 0;

  constructor(
    private readonly game: Game,
    private readonly record: GameRecord,
    private readonly view: View,
    private readonly sound?: ReplaySound,
  ) {
    this.session = new Session(game, record);
    this.time.value = this.duration = this.timeOf({ position: record.moves.length });
    this.view.set({ state: this.shownState });
  }

  /** After the last move, it has the result that the record states. */
  private get shownState(): unknown {
    const { state, canRedo } = this.session;
    return canRedo ? state : concluded(this.game, state, this.record.meta);
  }

  timeOf({ position, ms }: Moment): number {
    return (
      ms ??
      (position === 0
        ? 0
        : (this.game.realTime?.timeOf(this.record.moves[position - 1]) ?? position * MS_A_MOVE))
    );
  }

  /** The times of the moves that cleared something. It replays the whole record. */
  clearTimes(): number[] {
    const { game } = this;
    const state = game.begin(this.record);
    return this.record.moves.flatMap((move, index) => {
      const events: unknown[] = [];
      game.play(state, move, events);
      return events.some((event) => game.isClear?.(event)) ? this.timeOf({ position: index + 1 }) : [];
    });
  }

  seek(time: number): void {
    let [low, high] = [0, this.record.moves.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.timeOf({ position: middle }) <= time) low = middle;
      else high = middle - 1;
    }
    this.jump(low, this.game.realTime ? Math.max(0, Math.min(time, this.duration)) : low * MS_A_MOVE);
  }

  highlight(moment: Moment, marks: readonly Mark[], highlights: readonly Highlight[] = []): void {
    this.jump(moment.position, this.timeOf(moment));
    this.view.set({ marks, highlights });
    this.highlighted.value = moment;
  }

  /** By a move, or where moves are keys, by a turn. */
  step(direction: 1 | -1): void {
    const { session, game } = this;
    const turns = game.turns(session.state) + direction;
    const position = game.realTime
      ? session.positionOfTurn(turns)
      : Math.max(0, Math.min(session.position + direction, session.moves.length));
    if (direction < 0 || game.realTime) this.jump(position, this.timeOf({ position }));
    else {
      this.pause();
      this.view.set({ events: this.runTo(this.timeOf({ position })), state: this.shownState });
    }
  }

  togglePlaying(): void {
    const wasPlaying = this.isPlaying.value;
    if (!wasPlaying && this.time.value >= this.duration) this.seek(0);
    this.pause();
    this.isPlaying.value = !wasPlaying;
    this.lastFrame = performance.now();
  }

  update(now: number): boolean {
    if (this.isPlaying.value) {
      const events = this.runTo(
        this.time.value + Math.max(0, Math.min(now - this.lastFrame, LONGEST_FRAME_MS)) * this.speed.value,
      );
      this.lastFrame = now;
      if (events.length > 0 || this.session.isOver) {
        this.view.set({ state: this.shownState, events });
        if (this.speed.value === 1) this.sound?.play(this.shownState, events);
      }
      if (this.time.value >= this.duration) this.isPlaying.value = false;
    }
    return this.isPlaying.value;
  }

  draw(painter: SpritePainter, now: number): boolean {
    return this.view.draw(painter, now);
  }

  /** The record up to the moment in view. */
  toBranch(): GameRecord {
    const branch = this.session.toRecord();
    if (this.game.realTime) branch.moves.push(this.game.realTime.tick(Math.floor(this.time.value)));
    return branch;
  }

  private pause(): void {
    this.isPlaying.value = false;
    this.highlighted.value = null;
    this.view.set({ marks: [], highlights: [] });
  }

  private jump(position: number, time: number): void {
    const { session, game } = this;
    this.pause();
    this.sound?.cutShort();
    session.seek(position);
    if (game.realTime) game.play(session.state, game.realTime.tick(Math.floor(time)), null);
    this.time.value = time;
    this.view.set({ state: this.shownState });
  }

  private runTo(wanted: number): unknown[] {
    const { session, game } = this;
    const time = Math.min(wanted, this.duration);
    const events: unknown[] = [];
    while (session.canRedo && this.timeOf({ position: session.position + 1 }) <= time)
      events.push(...session.redo());
    if (game.realTime) game.play(session.state, game.realTime.tick(Math.floor(time)), events);
    this.time.value = time;
    return events;
  }
}
