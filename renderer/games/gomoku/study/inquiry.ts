import { batch, signal } from '@preact/signals';
import { pointName } from '#shared/core/grid';
import type { GomokuTasks } from '#shared/gomoku/engine-module';
import { isInOpening } from '#shared/gomoku/rules/position';
import type { Answer, Question } from '#shared/gomoku/solver/questions';
import { ignoreAbort } from '../../../platform/abort';
import type { RunTask } from '../../../platform/engine/engines';
import type { Study } from './study';

const SOLVE_MS = 30_000;

/** A question to the solver about the position in view, and its answer. Both go when the position does. */
export class Inquiry {
  /** While the solver works, what it knows so far. */
  readonly answer = signal<Answer | null>(null);
  /** From 0 to 1 while the solver works. */
  readonly progress = signal<number | null>(null);
  private running: AbortController | undefined;

  constructor(
    private readonly study: Study,
    private readonly run: RunTask<GomokuTasks>,
  ) {}

  /** An opening restricts the moves, which the solver does not know. */
  get canAsk(): boolean {
    const { state } = this.study.shown.value;
    return !state.ending && !isInOpening(state);
  }

  /** The lines that can be played from here: the win, or each defence. */
  get lines(): number[][] {
    const { wanted, win, defences } = this.answer.value ?? {};
    if (wanted === 'win' && typeof win === 'object') return [win.cells];
    return defences?.holding.map(({ cells }) => cells) ?? [];
  }

  /** Closes the answer at each change of position, until the function that it returns is called. */
  followPosition(): () => void {
    const unsubscribe = this.study.shown.subscribe(() => this.close());
    return () => {
      unsubscribe();
      this.close();
    };
  }

  async ask(question: Question): Promise<void> {
    this.running?.abort();
    const { signal: aborted } = (this.running = new AbortController());
    const show = (answer: Answer, share: number | null): void =>
      batch(() => {
        if (aborted.aborted) return;
        this.answer.value = answer;
        this.progress.value = share;
      });
    show({ ...question, win: 'unknown' }, 0);
    const request = { state: this.study.shown.value.state, question, ms: SOLVE_MS };
    try {
      show(await this.run('ask', request, aborted, ({ answer, share }) => show(answer, share)), null);
    } catch (error) {
      if (!aborted.aborted) this.close();
      ignoreAbort(error);
    }
  }

  /** What has been found stays in view. */
  cancel(): void {
    this.running?.abort();
    this.progress.value = null;
  }

  close(): void {
    this.cancel();
    this.answer.value = null;
  }

  /** Adds lines to the tree, as variations from here. */
  add(lines: readonly number[][] = this.lines): void {
    const { size } = this.study.shown.value.state.rules;
    this.study.addLines(lines.map((cells) => cells.map((cell) => pointName(cell, size))));
  }

  /** Adds one line, and plays its first move. */
  enter(cells: number[]): void {
    this.add([cells]);
    this.study.play(pointName(cells[0], this.study.shown.value.state.rules.size));
  }
}
