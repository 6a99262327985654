import { parse as parsePath } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GameId } from '#shared/core/game';
import type { EngineClient, Question } from '#shared/core/outside-engine';
import { explain, Problem } from '#shared/core/problem';
import { MODULES, titleOf } from '#shared/games';
import type { Program } from './engine-list';
import { EngineProcess } from './engine-process';

/** An engine's progress is passed on at most this often. */
const PROGRESS_MS = 100;
/** A program that even the system cannot kill must not keep the app from quitting. */
const LONGEST_END_MS = 3000;

/** Runs outside engines. The window shows one board at a time, so one engine thinks at a time. */
export class EngineRunner {
  private readonly processes = new Set<EngineProcess>();
  private readonly checks = new Set<EngineClient>();
  private active: { id: string; client: EngineClient } | null = null;
  private thinking = new AbortController();
  private queue: Promise<unknown> = Promise.resolve();

  /** Runs a program briefly, to see that it is an engine. One that gives no name is named after its file. */
  async check(game: GameId, path: string): Promise<{ name: string; version: string }> {
    const file = parsePath(path);
    const client = await this.createClient(game, path);
    this.checks.add(client);
    try {
      const { name, version } = await client.identify();
      return { name: name || file.name.replace(/^pbrain-(?=.)/i, ''), version };
    } catch (error) {
      throw new Problem('outside.error.notAdded', { file: file.base, cause: explain(error) });
    } finally {
      this.checks.delete(client);
      client.end();
    }
  }

  /** Cancels the question before. Resolves to null if this one is cancelled. */
  ask(program: Program, question: Question, onProgress: (progress: unknown) => void): Promise<unknown> {
    this.cancel();
    const { signal } = (this.thinking = new AbortController());
    const answer = this.queue.then(() => this.think(program, question, signal, onProgress));
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  /** Stops the search, and keeps the program for the next question if it can. */
  cancel(): void {
    this.thinking.abort();
  }

  /** Ends the program that plays or analyses. */
  release(): void {
    this.cancel();
    this.active?.client.end();
    this.active = null;
  }

  /** Ends every program, and resolves when all are gone. */
  async endAll(): Promise<void> {
    this.release();
    for (const client of this.checks) client.end();
    const allEnded = Promise.all([...this.processes].map(({ ended }) => ended));
    await Promise.race([allEnded, sleep(LONGEST_END_MS, undefined, { ref: false })]);
  }

  private async think(
    { id, game, path, ms }: Program,
    question: Question,
    signal: AbortSignal,
    onProgress: (progress: unknown) => void,
  ): Promise<unknown> {
    const client = this.active?.id === id ? this.active.client : await this.createClient(game, path);
    if (signal.aborted) return null;
    if (client !== this.active?.client) this.active?.client.end();
    this.active = { id, client };
    let latest: unknown;
    let timer: NodeJS.Timeout | undefined;
    const passOn = (): void => {
      timer = undefined;
      onProgress(latest);
    };
    const noteProgress = (progress: unknown): void => {
      latest = progress;
      if (question.wantsAnalysis) timer ??= setTimeout(passOn, PROGRESS_MS);
    };
    try {
      return await client.think(question, { ms, signal, onProgress: noteProgress });
    } finally {
      clearTimeout(timer);
    }
  }

  private async createClient(game: GameId, path: string): Promise<EngineClient> {
    const create = await MODULES[game].loadOutsideClient?.();
    if (!create) throw new Problem('error.noEngine', { game: titleOf(game) });
    return create(() => {
      const started = new EngineProcess(path);
      this.processes.add(started);
      void started.ended.then(() => this.processes.delete(started));
      return started;
    });
  }
}
