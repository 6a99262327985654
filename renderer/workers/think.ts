// The window's side of the worker in which every engine runs.
import type { Answer, Order, TaskName, TaskProgress, TaskRequest, TaskResult } from './messages';

const waiting = new Map<number, (answer: Answer) => void>();
let worker: Worker | undefined;
let lastId = 0;

function startWorker(): Worker {
  const started = new Worker(new URL('./engine-worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<Answer>) => waiting.get(data.id)?.(data);
  started.onerror = (event) => {
    event.preventDefault();
    started.terminate();
    worker = undefined;
    for (const [id, hear] of waiting) hear({ id, failure: event.message });
  };
  return started;
}

/** Once the signal aborts, the engine stops and the promise never settles, so a stale answer has no way in. */
export function think<Name extends TaskName>(
  name: Name,
  request: TaskRequest<Name>,
  signal: AbortSignal,
  onProgress?: (progress: TaskProgress<Name>) => void,
): Promise<TaskResult<Name>> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return;
    const order: Order = { id: ++lastId, name, request, stop: new Uint8Array(new SharedArrayBuffer(1)) };
    const stop = (): void => {
      Atomics.store(order.stop, 0, 1);
      waiting.delete(order.id);
      signal.removeEventListener('abort', stop);
    };
    signal.addEventListener('abort', stop);
    waiting.set(order.id, (answer) => {
      if ('progress' in answer) onProgress?.(answer.progress as TaskProgress<Name>);
      else {
        stop();
        if ('failure' in answer) reject(new Error(answer.failure));
        else resolve(answer.result as TaskResult<Name>);
      }
    });
    (worker ??= startWorker()).postMessage(order);
  });
}
