/**
 * The clock, stop signal and progress callback that the caller gives an engine. `shared/` reads no clock
 * itself.
 */
export interface Control<Progress = never> {
  /** In milliseconds, from any origin. */
  now(): number;
  isStopped(): boolean;
  report(progress: Progress): void;
}

/** Returns a check that becomes true when the caller stops the engine, or `ms` milliseconds from now. */
export function stopAfter(control: Control, ms: number): () => boolean {
  const deadline = control.now() + ms;
  return () => control.isStopped() || control.now() >= deadline;
}

export const MAX_LEVEL = 9;
export const LEVELS: readonly number[] = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);

/** The engine's side of a line-based text protocol. */
export interface Protocol {
  /** A line to send before any input is read. */
  greeting?: string;
  /**
   * Returns the lines of the reply, or null to quit. `receivedAt` is when the line arrived, on the control's
   * clock.
   */
  handleLine(line: string, receivedAt: number): string[] | null;
}
