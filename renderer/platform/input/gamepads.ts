import { signal, type ReadonlySignal } from '@preact/signals';
import { phrase } from '#shared/text/phrase';
import { suspendPlay } from '../focus';
import type { Toasts } from '../toasts';
import type { InputIdle } from './input-idle';
import { readPad, type PadState } from './pad-state';

const POLL_MS = 4;
/** Scanning for a pad all the time would keep an idle window at 1% of a core, so it scans in bursts. */
const SCAN_MS = 200;
/** The pause between bursts grows with the time since the last input, from the first of these to the second. */
const [MIN_PAUSE_MS, MAX_PAUSE_MS] = [800, 5000];
/** A player who has just come to the window is the likeliest to pick up a pad, so the first scan is longer. */
const FIRST_SCAN_MS = 6000;

export interface PadEvent {
  /** The pad's place among those connected, and how many there are. */
  pad: number;
  pads: number;
  /** Such as `Button0` or `Axis1+`. */
  input: string;
  isDown: boolean;
  at: number;
}

/** Returns whether it took the event. */
type PadListener = (event: PadEvent) => boolean;

/** Once asked for pads, Chromium reads them 250 times a second, until a last listener for them is removed. */
function stopChromiumPolling(): void {
  addEventListener('gamepadconnected', stopChromiumPolling);
  removeEventListener('gamepadconnected', stopChromiumPolling);
}

/** Polls the gamepads while the window has the focus. */
export class Gamepads {
  private readonly listeners: PadListener[] = [];
  private readonly stateByIndex = new Map<number, PadState>();
  private count = 0;
  private focusedAt = 0;
  private timer: number | undefined;
  private readonly wasUsedLast = signal(false);

  constructor(
    private readonly hasFocus: ReadonlySignal<boolean>,
    private readonly toasts: Toasts,
    private readonly inputIdle: InputIdle,
  ) {
    this.schedule(MIN_PAUSE_MS, false);
    for (const change of ['focus', 'blur']) {
      addEventListener(change, () => {
        this.focusedAt = performance.now();
        this.stateByIndex.clear();
        this.scan(false);
      });
    }
    for (const other of ['keydown', 'pointerdown'])
      addEventListener(other, ({ isTrusted }) => (this.wasUsedLast.value &&= !isTrusted), { capture: true });
  }

  /** Whether the player's last press was on a gamepad, with which a native dialog cannot be answered. */
  get isInUse(): boolean {
    return this.wasUsedLast.value;
  }

  /** The listener added last hears first. Returns a function that removes it. */
  listen(listener: PadListener): () => void {
    this.listeners.unshift(listener);
    return () => void this.listeners.splice(this.listeners.indexOf(listener), 1);
  }

  isHeld(input: string): boolean {
    return [...this.stateByIndex.values()].some(({ down }) => down.has(input));
  }

  private schedule(ms: number, isFresh: boolean): void {
    this.timer = window.setTimeout(() => this.scan(isFresh), ms);
  }

  /** The first answer after a pause may be stale, so only a fresh one is counted. */
  private scan(isFresh: boolean): void {
    clearTimeout(this.timer);
    const hasFocus = this.hasFocus.peek();
    const connected = hasFocus ? navigator.getGamepads().filter((gamepad) => gamepad !== null) : [];
    if (hasFocus && isFresh) this.noteCount(connected.length);
    if (connected.length > 0) {
      this.schedule(POLL_MS, true);
      connected.forEach((gamepad, pad) => this.poll(gamepad, pad, connected.length));
    } else if (hasFocus && (!isFresh || performance.now() < this.focusedAt + FIRST_SCAN_MS))
      this.schedule(SCAN_MS, true);
    else {
      stopChromiumPolling();
      if (hasFocus) this.schedule(Math.min(MAX_PAUSE_MS, MIN_PAUSE_MS + this.inputIdle.idleMs / 5), false);
    }
  }

  private poll(gamepad: Gamepad, pad: number, pads: number): void {
    const before = this.stateByIndex.get(gamepad.index);
    const state = readPad(gamepad, before);
    this.stateByIndex.set(gamepad.index, state);
    // What is down when a pad is first seen, such as a trigger at rest, is not a press.
    if (!before) return;
    const emit = (input: string, isDown: boolean): void => {
      const event = { pad, pads, input, isDown, at: Math.min(gamepad.timestamp, performance.now()) };
      this.inputIdle.noteActivity(isDown);
      this.wasUsedLast.value = true;
      [...this.listeners].some((listener) => listener(event));
    };
    for (const input of before.down) if (!state.down.has(input)) emit(input, false);
    for (const input of state.down) if (!before.down.has(input)) emit(input, true);
  }

  private noteCount(count: number): void {
    if (count === this.count) return;
    this.toasts.remark(phrase(count > this.count ? 'gamepad.connected' : 'gamepad.disconnected'));
    if (count < this.count) suspendPlay();
    this.count = count;
    this.stateByIndex.clear();
  }
}
