import type { GameId } from '#shared/core/game';
import type { GameRecord } from '#shared/core/record';
import type { Control } from '#shared/core/thinking';
import { assembleReview, type Finding, type JudgedTurn } from '#shared/review/assemble';
import type { Review } from '#shared/review/review';
import type { Attempt, ReviewRequest } from '#shared/review/reviewer';
import { TaskQueue, type EngineWorker } from './task-queue';

type Tasks = Record<string, (request: never, control: never) => unknown>;
type ProgressOf<Task> = Task extends (request: never, control: Control<infer Progress>) => unknown
  ? Progress
  : never;

/** Runs one of a game's engine tasks. It rejects when the signal aborts. */
export type RunTask<Own extends Tasks> = <Name extends keyof Own & string>(
  name: Name,
  request: Parameters<Own[Name]>[0],
  signal: AbortSignal,
  onProgress?: (progress: ProgressOf<Own[Name]>) => void,
) => Promise<ReturnType<Own[Name]>>;

export function startEngineWorker(): EngineWorker {
  return new Worker(new URL('./engine-worker.ts', import.meta.url), { type: 'module' });
}

/** Each thread takes tens of megabytes, and further ones gain little. */
const MAX_THREADS = 4;

/**
 * The window's side of the engines. One worker answers the player. The others review games and assist an
 * analysis, so they never delay an opponent or a hint.
 */
export class Engines {
  private readonly foreground: TaskQueue;
  private readonly background: TaskQueue[];

  constructor(startWorker: () => EngineWorker, logError: (error: unknown) => void, cores: number) {
    const queue = (stopsWhenIdle: boolean): TaskQueue =>
      new TaskQueue({ startWorker, logError, stopsWhenIdle });
    this.foreground = queue(false);
    this.background = Array.from({ length: Math.min(cores, MAX_THREADS) }, () => queue(true));
  }

  of<Own extends Tasks>(game: GameId): RunTask<Own> {
    return ((name: string, request: unknown, signal: AbortSignal, onProgress?: (progress: unknown) => void) =>
      this.foreground.run({ game, name, request }, signal, onProgress)) as RunTask<Own>;
  }

  /** Runs a task on each core that the foreground leaves free. */
  async onSpareCores(game: GameId, name: string, request: unknown, signal: AbortSignal): Promise<void> {
    await Promise.all(this.background.slice(1).map((queue) => queue.run({ game, name, request }, signal)));
  }

  judgeAttempt(request: Attempt, signal: AbortSignal): Promise<Finding | null> {
    const task = { game: request.record.game, name: 'judgeAttempt', request };
    return this.foreground.run(task, signal) as Promise<Finding | null>;
  }

  /** With `onProgress`, which gets 0 to 1, someone is waiting, and so every core is used. */
  async review(
    record: GameRecord,
    signal: AbortSignal,
    onProgress?: (share: number) => void,
  ): Promise<Review> {
    const claims = new Uint8Array(new SharedArrayBuffer(record.moves.length + 1));
    let furthest = 0;
    const parts = this.background.slice(0, onProgress ? undefined : 1).map((queue, index) => {
      const request: ReviewRequest = { record, team: { claims, thread: index + 1 } };
      return queue.run({ game: record.game, name: 'judgeTurns', request }, signal, (share) =>
        onProgress?.((furthest = Math.max(furthest, share as number))),
      ) as Promise<JudgedTurn[]>;
    });
    return assembleReview(record, (await Promise.all(parts)).flat());
  }
}
