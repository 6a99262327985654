import { computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { GameId } from '#shared/core/game';
import type { InfoChange } from '#shared/core/game-info';
import type { GameRecord } from '#shared/core/record';
import type { MessageKey, Phrase } from '#shared/text/phrase';

export interface Question {
  title: MessageKey;
  text: Phrase;
  agree: MessageKey;
  refuse: MessageKey;
  /** A third answer. */
  other?: MessageKey | undefined;
}

export type Answer = 'agree' | 'refuse' | 'other';

export interface InfoRequest {
  record: GameRecord;
  /** Only the event can be changed. */
  isLocked?: boolean;
  /** It may return a promise, and refuse the change with a `Problem`. */
  save: (change: InfoChange) => unknown;
}

type Modal =
  | ({ kind: 'info' } & InfoRequest)
  | { kind: 'options'; game: GameId }
  | { kind: 'profiles' | 'newProfile' | 'references' }
  | { kind: 'list'; title: Phrase; lines: readonly Phrase[] }
  /** A game's own dialog. */
  | { kind: 'own'; render(): VNode }
  | ({ kind: 'question'; answer(answer: Answer): void } & Question);

/** The dialog inside the window. While one is open, a game takes no input. */
export class Modals {
  readonly current = signal<Modal | null>(null);
  private readonly hasOne = computed(() => this.current.value !== null);

  get isOpen(): boolean {
    return this.hasOne.value;
  }

  open(modal: Exclude<Modal, { kind: 'question' }>): void {
    this.close();
    this.current.value = modal;
  }

  ask(question: Question): Promise<Answer> {
    this.close();
    return new Promise((answer) => (this.current.value = { kind: 'question', ...question, answer }));
  }

  async confirm(question: Question): Promise<boolean> {
    return (await this.ask(question)) === 'agree';
  }

  close(answer: Answer = 'refuse'): void {
    const open = this.current.peek();
    this.current.value = null;
    if (open?.kind === 'question') open.answer(answer);
  }
}
