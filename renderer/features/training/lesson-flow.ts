import { signal, type Signal } from '@preact/signals';
import type { GameRecord } from '#shared/core/record';
import type { LessonTask } from '#shared/training/course';
import type { Puzzle, PuzzleTasks } from '#shared/training/puzzles';
import type { RunTask } from '../../platform/engine/engines';
import { PuzzleFlow, type PuzzleStep } from './puzzle-flow';

interface Dependencies {
  recordOf(puzzle: Puzzle): GameRecord;
  run: RunTask<PuzzleTasks>;
  onResult(result: 'failed' | 'solved' | 'finished'): void;
}

/** A lesson's tasks, in order. Each must be solved, so a player who was shown the answer then plays it. */
export class LessonFlow {
  readonly isNudged = signal(false);
  private readonly current: Signal<{ index: number; tries: PuzzleFlow }>;

  constructor(
    readonly tasks: readonly LessonTask[],
    private readonly deps: Dependencies,
  ) {
    this.current = signal(this.begin(0));
    this.pointAtFocus();
  }

  get index(): number {
    return this.current.value.index;
  }

  get task(): LessonTask {
    return this.tasks[this.index];
  }

  get step(): PuzzleStep {
    return this.current.value.tries.step.value;
  }

  get hasMoved(): boolean {
    return this.current.value.tries.hasMoved.value;
  }

  get isFinished(): boolean {
    return this.step.kind === 'solved' && this.index === this.tasks.length - 1;
  }

  next(): void {
    this.isNudged.value = false;
    this.current.value = this.begin(this.index + 1);
    this.pointAtFocus();
  }

  tryAgain(): void {
    this.current.value.tries.tryAgain();
    this.pointAtFocus();
  }

  /** A nudge is about the first move, so the task starts again. */
  nudge(): void {
    this.isNudged.value = true;
    this.tryAgain();
  }

  reveal(): void {
    this.current.value.tries.reveal();
  }

  stop(): void {
    this.current.value.tries.stop();
  }

  private begin(index: number): { index: number; tries: PuzzleFlow } {
    const { deps } = this;
    const { puzzle, referee } = this.tasks[index];
    const onResult = (isSolved: boolean): void =>
      deps.onResult(this.isFinished ? 'finished' : isSolved ? 'solved' : 'failed');
    return {
      index,
      tries: new PuzzleFlow(deps.recordOf(puzzle), puzzle, { run: deps.run, referee, onResult }),
    };
  }

  private pointAtFocus(): void {
    const { step, task } = this;
    if (step.kind === 'asking' && (this.isNudged.value || task.showsFocus)) step.match.nudge(task.focus);
  }
}
