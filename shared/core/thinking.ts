/** What an engine is given by whoever runs it. The package has no clock of its own. */
export interface Control<Progress = never> {
  /** In milliseconds, from any origin. */
  now(): number;
  isStopped(): boolean;
  report(progress: Progress): void;
}

/** Tells whether thinking must end, by a stop or because some milliseconds have passed from now. */
export function stopAfter(control: Control, ms: number): () => boolean {
  const deadline = control.now() + ms;
  return () => control.isStopped() || control.now() >= deadline;
}

export const MAX_LEVEL = 8;
export const LEVELS: readonly number[] = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);

/** An engine's side of a conversation in lines of text. */
export interface Protocol {
  /** What it says before it is spoken to. */
  greeting?: string;
  /** Returns the lines of the answer, or null to end. `heardAt` is when the line came, on the control's clock. */
  hear(line: string, heardAt: number): string[] | null;
}
