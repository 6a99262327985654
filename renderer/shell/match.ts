import { signal, type Signal } from '@preact/signals';
import type { GameTypes, Subject } from '#shared/core/game';
import { makeRecordId } from '#shared/core/meta';
import type { GameRecord } from '#shared/core/record';
import type { Placing } from '#shared/core/scores';
import { Session } from '#shared/core/session';
import type { GameUi } from '../games/contract';
import { Autosaver } from './autosaver';
import { ask } from './bridge';
import { takeTables } from './score-tables';

export function freshId(): string {
  return makeRecordId(new Date(), crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** How a match came to the screen. */
export type Arrival = 'new' | 'again' | 'continued';

/** A game being played: a session that is saved as it goes and kept when it ends. */
export class Match<T extends GameTypes = GameTypes> {
  readonly session: Session<T>;
  readonly isOver = signal(false);
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  /** Set once the ended game has been stored. */
  readonly placing = signal<Placing | null>(null);
  endedAt = 0;
  private readonly latest: Signal<{ state: T['state'] }>;
  private readonly listeners = new Set<{ hear(events: T['event'][]): void }>();
  private readonly autosaver: Autosaver<T>;

  constructor(
    readonly ui: GameUi<T>,
    record: GameRecord<T>,
    public arrival: Arrival,
  ) {
    this.session = new Session(ui.game, record);
    this.autosaver = new Autosaver(this.session);
    this.latest = signal({ state: this.state });
    this.publish([]);
  }

  /** A component that reads this is drawn again after every change. */
  get watchedState(): T['state'] {
    return this.latest.value.state;
  }

  get state(): T['state'] {
    return this.session.state;
  }

  get subject(): Subject {
    return this.ui.game.subject(this.session.origin.rules, this.session.meta);
  }

  /** Whether a new game would take the place of something. */
  get isUnderWay(): boolean {
    return !this.session.isOver && this.ui.game.turns(this.state) > 0;
  }

  /** The listener is called now, and after every change. */
  watch(hear: (events: T['event'][]) => void): () => void {
    const listener = { hear };
    this.listeners.add(listener);
    hear([]);
    return () => this.listeners.delete(listener);
  }

  play(move: T['move']): void {
    this.advance(this.session.play(move));
  }

  undo(): void {
    if (this.canUndo.value) this.rewind(this.ui.undoTarget?.(this.session) ?? this.session.position - 1);
  }

  redo(): void {
    if (!this.canRedo.value) return;
    const target = this.ui.redoTarget?.(this.session) ?? this.session.position + 1;
    const events: T['event'][] = [];
    this.autosaver.changed(this.session.position);
    while (this.session.position < target) events.push(...this.session.redo());
    this.advance(events);
  }

  /** Goes back to an earlier move. The game then no longer counts for the score tables. */
  rewind(position: number): void {
    const { session } = this;
    // The game that ended is stored as it was, so what follows is another.
    session.meta = { ...session.meta, assisted: true, ...(session.isOver && { id: freshId() }) };
    this.autosaver.changed(session.isOver ? 0 : position);
    this.placing.value = null;
    session.seek(position);
    this.publish([]);
  }

  saveNow(): void {
    this.autosaver.flush();
  }

  /** Makes way for a new game. One under way is kept, and its score stands. */
  leave(): void {
    this.autosaver.cancel();
    if (this.isUnderWay) {
      const retirement = this.ui.game.retire(this.state);
      if (retirement !== null) this.session.play(retirement);
      void this.keep();
    } else if (!this.session.isOver) void ask('discardAutosave', this.ui.game.id);
  }

  private advance(events: T['event'][]): void {
    this.autosaver.changed(this.session.position - 1);
    if (this.session.isOver && !this.isOver.value) {
      this.endedAt = performance.now();
      this.autosaver.flush();
      const { id } = this.session.meta;
      void this.keep().then((placing) => {
        if (this.session.meta.id === id) this.placing.value = placing;
      });
    }
    this.publish(events);
  }

  private async keep(): Promise<Placing> {
    const { session, ui } = this;
    session.meta = {
      ...session.meta,
      date: new Date().toISOString(),
      players: ui.players(session.origin.rules),
    };
    const { placing, tables } = await ask('keepGame', session.toRecord());
    takeTables(ui.game.id, tables);
    return placing;
  }

  private publish(events: T['event'][]): void {
    const { session } = this;
    const allowsUndo = this.ui.allowsUndo(session.origin.rules);
    this.isOver.value = session.isOver;
    this.canUndo.value = allowsUndo && this.ui.game.turns(session.state) > 0;
    this.canRedo.value = allowsUndo && session.canRedo;
    this.latest.value = { state: session.state };
    for (const listener of this.listeners) listener.hear(events);
  }
}
