import { signal } from '@preact/signals';
import type { GameRecord } from '#shared/core/record';
import { Session } from '#shared/core/session';
import type { GameUi, View } from '../games/contract';
import type { Pen, Scene } from '../stage/pen';
import { stage } from '../stage/stage';

/** The pace of games whose moves carry no time. */
const MS_A_MOVE = 700;

/** Shows a record at any moment of it, and never changes it. */
export class Playback implements Scene {
  readonly session: Session;
  readonly duration: number;
  readonly time = signal(0);
  readonly isPlaying = signal(false);
  private readonly view: View;
  private lastFrame = 0;

  constructor(
    private readonly ui: GameUi,
    record: GameRecord,
  ) {
    this.session = new Session(ui.game, record);
    this.view = ui.createView(record);
    this.time.value = this.duration = this.timeAt(record.moves.length);
    this.view.show(this.session.state, []);
  }

  seek(time: number): void {
    const { session } = this;
    this.isPlaying.value = false;
    let [low, high] = [0, session.moves.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.timeAt(middle) <= time) low = middle;
      else high = middle - 1;
    }
    session.seek(low);
    this.runTo(time);
    this.view.show(session.state, []);
    stage.requestFrame();
  }

  step(direction: 1 | -1): void {
    const time = this.time.value + direction * MS_A_MOVE;
    if (direction < 0) this.seek(time);
    else {
      this.isPlaying.value = false;
      this.view.show(this.session.state, this.runTo(time));
      stage.requestFrame();
    }
  }

  togglePlaying(): void {
    const wasPlaying = this.isPlaying.value;
    if (!wasPlaying && this.time.value >= this.duration) this.seek(0);
    this.isPlaying.value = !wasPlaying;
    this.lastFrame = performance.now();
    stage.requestFrame();
  }

  draw(pen: Pen, now: number): boolean {
    if (this.isPlaying.value) {
      const events = this.runTo(this.time.value + Math.max(0, Math.min(now - this.lastFrame, 100)));
      this.lastFrame = now;
      if (events.length > 0) this.view.show(this.session.state, events);
      if (this.time.value >= this.duration) this.isPlaying.value = false;
    }
    return this.view.draw(pen, now) || this.isPlaying.value;
  }

  private timeAt(position: number): number {
    return position === 0
      ? 0
      : (this.ui.clock?.timeOf(this.session.moves[position - 1]) ?? position * MS_A_MOVE);
  }

  private runTo(wanted: number): unknown[] {
    const { session, ui } = this;
    const time = Math.max(0, Math.min(wanted, this.duration));
    const events: unknown[] = [];
    while (session.canRedo && this.timeAt(session.position + 1) <= time) events.push(...session.redo());
    if (ui.clock) ui.game.play(session.state, ui.clock.waitUntil(Math.floor(time)), events);
    this.time.value = time;
    return events;
  }
}
