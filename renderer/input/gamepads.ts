import { phrase } from '#shared/text/phrase';
import { showRemark } from '../shell/toasts';
import { noteActivity } from './rest';

const POLL_MS = 4;
/** A stick presses past the first and lets go inside the second, so that it cannot flutter. */
const STICK_PRESS = 0.6;
const STICK_RELEASE = 0.4;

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

const listeners: PadListener[] = [];
const downByIndex = new Map<number, Set<string>>();
let timer: number | undefined;
let hasFocus = true;
let isLastUsed = false;

/** The listener added last hears first. */
export function listenToPads(listener: PadListener): () => void {
  listeners.unshift(listener);
  return () => void listeners.splice(listeners.indexOf(listener), 1);
}

/** Whether the player's last press was on a gamepad, with which a native dialog cannot be answered. */
export function isPlayingByPad(): boolean {
  return isLastUsed;
}

function inputsDown({ buttons, axes }: Gamepad, before: ReadonlySet<string>): Set<string> {
  const down = new Set<string>();
  buttons.forEach(({ pressed }, index) => pressed && down.add(`Button${index}`));
  axes.forEach((value, index) => {
    const input = `Axis${index}${value < 0 ? '-' : '+'}`;
    if (Math.abs(value) > (before.has(input) ? STICK_RELEASE : STICK_PRESS)) down.add(input);
  });
  return down;
}

function poll(): void {
  const connected = navigator.getGamepads().filter((gamepad) => gamepad !== null);
  connected.forEach((gamepad, pad) => {
    const before = downByIndex.get(gamepad.index);
    const down = inputsDown(gamepad, before ?? new Set());
    downByIndex.set(gamepad.index, down);
    // What is down when a pad is first seen, such as a trigger at rest, is no press.
    if (!before) return;
    const tell = (input: string, isDown: boolean): void => {
      noteActivity();
      isLastUsed = true;
      [...listeners].some((listener) =>
        listener({
          pad,
          pads: connected.length,
          input,
          isDown,
          at: Math.min(gamepad.timestamp, performance.now()),
        }),
      );
    };
    for (const input of before) if (!down.has(input)) tell(input, false);
    for (const input of down) if (!before.has(input)) tell(input, true);
  });
}

/** Pads must be polled, which is done only while there is one and the window has the focus. */
function schedule(): void {
  clearInterval(timer);
  downByIndex.clear();
  if (!hasFocus || !navigator.getGamepads().some(Boolean)) return;
  poll();
  timer = window.setInterval(poll, POLL_MS);
}

export function watchGamepads(): void {
  for (const change of ['gamepadconnected', 'gamepaddisconnected'] as const) {
    addEventListener(change, () => {
      showRemark(phrase(change === 'gamepadconnected' ? 'gamepad.connected' : 'gamepad.disconnected'));
      schedule();
    });
  }
  for (const change of ['focus', 'blur']) {
    addEventListener(change, () => {
      hasFocus = change === 'focus';
      schedule();
    });
  }
  for (const other of ['keydown', 'pointerdown'])
    addEventListener(other, ({ isTrusted }) => (isLastUsed &&= !isTrusted), { capture: true });
}

export function isHeld(input: string): boolean {
  return [...downByIndex.values()].some((down) => down.has(input));
}
