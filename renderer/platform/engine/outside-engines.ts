import { signal } from '@preact/signals';
import type { GameId } from '#shared/core/game';
import type { OutsideEngine, Question, ThinkingTime } from '#shared/core/outside-engine';
import { Problem } from '#shared/core/problem';
import type { MainProcess } from '../bridge';

/** The window's side of the engines that the player has added. The main process knows their programs, and runs them. */
export class OutsideEngines {
  /** A program is being chosen or checked. */
  readonly isAdding = signal(false);
  /** The id of the engine that was chosen for analysis in this run. */
  readonly analystId = signal<string | undefined>(undefined);
  private readonly all = signal<readonly OutsideEngine[]>([]);
  private open: { ticket: number; onProgress?: ((progress: unknown) => void) | undefined } | null = null;
  private tickets = 0;
  private mayBeRunning = false;

  constructor(private readonly main: MainProcess) {}

  load(engines: readonly OutsideEngine[]): void {
    this.all.value = engines;
  }

  of(game: GameId): OutsideEngine[] {
    return this.all.value.filter((engine) => engine.game === game);
  }

  named(game: GameId, name: string | undefined): OutsideEngine | undefined {
    return this.of(game).find((engine) => engine.name === name);
  }

  /** Shows the native dialog, and checks the program that is chosen. */
  async add(game: GameId): Promise<void> {
    if (this.isAdding.peek()) return;
    this.isAdding.value = true;
    try {
      this.load(await this.main.ask('addEngine', game));
    } finally {
      this.isAdding.value = false;
    }
  }

  async setTime(id: string, ms: ThinkingTime): Promise<void> {
    this.load(await this.main.ask('timeEngine', { id, ms }));
  }

  async remove(id: string): Promise<void> {
    this.load(await this.main.ask('removeEngine', id));
  }

  /** It rejects when the signal aborts, and with a `Problem` when the engine fails. */
  async ask(
    { id }: OutsideEngine,
    question: Question,
    stop: AbortSignal,
    onProgress?: (progress: unknown) => void,
  ): Promise<unknown> {
    stop.throwIfAborted();
    const open = (this.open = { ticket: ++this.tickets, onProgress });
    this.mayBeRunning = true;
    stop.addEventListener('abort', () => {
      if (this.open !== open) return;
      this.open = null;
      void this.main.ask('stopEngine', 'cancel');
    });
    const answer = await this.main.ask('askEngine', { id, ticket: open.ticket, question }).finally(() => {
      if (this.open === open) this.open = null;
      stop.throwIfAborted();
    });
    if (answer === null) throw new Problem('outside.error.stopped');
    return answer;
  }

  takeProgress({ ticket, progress }: { ticket: number; progress: unknown }): void {
    if (ticket === this.open?.ticket) this.open.onProgress?.(progress);
  }

  /** Ends the program, which otherwise waits for the next question, unless that follows at once. */
  release(): void {
    queueMicrotask(() => {
      if (this.open || !this.mayBeRunning) return;
      this.mayBeRunning = false;
      void this.main.ask('stopEngine', 'release');
    });
  }
}
