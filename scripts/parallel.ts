// Spreads jobs over the processor's cores. This file is also what each of the processes runs.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';

interface Order {
  module: string;
  name: string;
  job: unknown;
}

export const CORES: number = availableParallelism();

/** Calls a function that a module exports once for each job, each in a process of its own. */
export function inParallel<Job, Result>(
  module: string,
  work: (job: Job) => Result,
  jobs: readonly Job[],
): Promise<Result[]> {
  return Promise.all(
    jobs.map(async (job) => {
      const child = fork(import.meta.filename, { serialization: 'advanced' });
      child.send({ module, name: work.name, job } satisfies Order);
      const failure = once(child, 'exit').then(() =>
        Promise.reject(new Error(`${work.name} ended without a result.`)),
      );
      const [result] = (await Promise.race([once(child, 'message'), failure])) as [Result];
      child.disconnect();
      return result;
    }),
  );
}

if (process.argv[1] === import.meta.filename) {
  process.on('message', ({ module, name, job }: Order) => {
    void import(module).then((exports: Record<string, (given: unknown) => unknown>) =>
      process.send?.(exports[name](job)),
    );
  });
}
