import { utilityProcess } from 'electron';
import { Problem } from '#shared/core/problem';
import type { ProcessMessage } from './job-process';
import type { RunJob } from './protocol';

/** Runs each job in a new process, which ends with it and so gives its memory back. */
export function inUtilityProcess(entryFile: string): RunJob {
  return (job, signal, onMessage) =>
    new Promise((resolve, reject) => {
      const child = utilityProcess.fork(entryFile, [], { serviceName: 'Linework library' });
      signal.addEventListener('abort', () => child.postMessage('cancel'));
      child.on('message', (message: ProcessMessage) => {
        if (message.type !== 'done') {
          setImmediate(() => child.postMessage('next'));
          onMessage(message);
          return;
        }
        if ('problem' in message.outcome) reject(new Problem(message.outcome.problem));
        else resolve(message.outcome.value);
        child.postMessage('exit');
      });
      child.on('exit', () => reject(new Problem('job.error.stopped')));
      child.postMessage(job);
      if (signal.aborted) child.postMessage('cancel');
    });
}
