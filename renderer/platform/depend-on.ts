import type { ReadonlySignal } from '@preact/signals';

/** Makes the effect that is running run again when a signal changes. */
export function dependOn(signal: ReadonlySignal<unknown>): unknown {
  return signal.value;
}
