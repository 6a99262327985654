import type { GameTypes } from '../core/game';
import type { MatchEvent, MatchStatus } from './match-events';

/** Keeps a match's status, and tells its subscribers of every event. */
export abstract class MatchReporter<T extends GameTypes> {
  private readonly subscriptions = new Set<{ listener(event: MatchEvent<T>): void }>();
  private latestStatus: MatchStatus = {
    isOver: false,
    isAssisted: false,
    isUndone: false,
    canUndo: false,
    canRedo: false,
    isWatching: false,
    wantsHint: false,
    nudge: null,
    isHeld: false,
    stored: null,
  };

  get status(): MatchStatus {
    return this.latestStatus;
  }

  /** Returns a function that unsubscribes. */
  subscribe(listener: (event: MatchEvent<T>) => void): () => void {
    const subscription = { listener };
    this.subscriptions.add(subscription);
    return () => void this.subscriptions.delete(subscription);
  }

  /** Calls the listener now, and after every change of state. */
  watch(listener: (events: readonly T['event'][], isJump: boolean) => void): () => void {
    const unsubscribe = this.subscribe((event) => {
      if (event.type === 'change') listener(event.events, event.isJump);
    });
    listener([], false);
    return unsubscribe;
  }

  protected updateStatus(change: Partial<MatchStatus>): void {
    const fields = Object.keys(change) as (keyof MatchStatus)[];
    if (fields.every((field) => change[field] === this.latestStatus[field])) return;
    this.latestStatus = { ...this.latestStatus, ...change };
    this.emit({ type: 'status' });
  }

  protected emit(event: MatchEvent<T>): void {
    for (const subscription of this.subscriptions) subscription.listener(event);
  }
}
