import type { GameId } from '#shared/core/game';
import type { Control } from '#shared/core/thinking';
import type { EngineModule, EngineTask } from '#shared/game-module';
import { loadEngine } from '#shared/games';
import { judgeAttempt, judgeTurns, type Attempt, type ReviewRequest } from '#shared/review/reviewer';
import type { ReplyMessage, TaskMessage } from './messages';

function reply(message: ReplyMessage): void {
  postMessage(message);
}

/** A game's own tasks, and those that its judge brings. */
function tasksOf({ tasks, judge }: EngineModule): Record<string, EngineTask> {
  return {
    ...tasks,
    judgeTurns: (request: ReviewRequest, control) => judgeTurns(judge, request, control),
    judgeAttempt: (attempt: Attempt) => judgeAttempt(judge, attempt),
  };
}

/** An engine keeps its search buffers between tasks, so each is loaded once. */
type LoadedEngines = Map<GameId, Promise<EngineModule>>;

async function run(engines: LoadedEngines, { id, game, name, request, stop }: TaskMessage): Promise<void> {
  const control: Control<unknown> = {
    now: () => performance.now(),
    isStopped: () => Atomics.load(stop, 0) !== 0,
    report: (progress) => reply({ id, progress }),
  };
  try {
    const engine = engines.get(game) ?? loadEngine(game);
    engines.set(game, engine);
    const task = tasksOf(await engine)[name];
    if (!control.isStopped()) reply({ id, result: task(request as never, control) });
  } catch (error) {
    reply({ id, failure: error instanceof Error ? error.message : String(error) });
  }
}

const loaded: LoadedEngines = new Map();
addEventListener('message', ({ data }: MessageEvent<TaskMessage>) => {
  // The window hears of an error in a worker, but not of a rejected promise.
  run(loaded, data).catch(reportError);
});
