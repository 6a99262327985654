import { sleep } from '../abort';
import { HeldKeys, isModifier } from './held-keys';

const QUIET_MS = 500;
const POLL_MS = 25;

/** Tells when the player presses something, and when they have stopped, so that no stray press answers a dialog. */
export class InputIdle {
  private readonly keys: HeldKeys;
  private lastActivity = 0;
  private readonly presses = new EventTarget();

  constructor(isMac: boolean) {
    this.keys = new HeldKeys(isMac);
    const onKey = (event: KeyboardEvent): void => {
      this.keys.update(event);
      // On Windows a held modifier repeats, which would count as activity for ever.
      if (!isModifier(event.code)) this.noteActivity(event.type === 'keydown' && !event.repeat);
    };
    addEventListener('keydown', onKey, { capture: true });
    addEventListener('keyup', onKey, { capture: true });
    addEventListener('pointerdown', () => this.noteActivity(true), { capture: true });
    addEventListener('blur', () => this.keys.clear());
  }

  get idleMs(): number {
    return performance.now() - this.lastActivity;
  }

  noteActivity(isPress: boolean): void {
    this.lastActivity = performance.now();
    if (isPress) this.presses.dispatchEvent(new Event('press'));
  }

  /** Resolves at the next press of a key or a button. */
  nextPress(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      this.presses.addEventListener('press', () => resolve(), { once: true, signal });
      signal.addEventListener('abort', () => reject(signal.reason as Error));
    });
  }

  /** Resolves when no key is down and none was pressed lately, and not before the given time. */
  async wait(notBefore: number, signal: AbortSignal): Promise<void> {
    while (this.keys.isAnyDown || performance.now() < Math.max(notBefore, this.lastActivity + QUIET_MS))
      await sleep(POLL_MS, signal);
  }
}
