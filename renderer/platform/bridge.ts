import { Problem, traceOf } from '#shared/core/problem';
import type { Bridge, Channel, Reply, Request } from '#shared/ipc';

/** The window's way to the main process. */
export class MainProcess {
  constructor(private readonly bridge: Pick<Bridge, 'request' | 'openDropped'>) {}

  /** What goes wrong in the main process is thrown here as a `Problem`. */
  async ask<Name extends Channel>(name: Name, payload: Request<Name>): Promise<Reply<Name>> {
    const outcome = await this.bridge.request(name, payload);
    if ('problem' in outcome) throw new Problem(outcome.problem);
    return outcome.value;
  }

  openDropped(file: File): boolean {
    return this.bridge.openDropped(file);
  }

  /** It never fails, since that failure would be logged through here too. */
  logError(error: unknown): void {
    this.bridge.request('logError', traceOf(error)).catch(() => undefined);
  }
}
