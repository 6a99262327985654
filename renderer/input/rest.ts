const QUIET_MS = 500;
const POLL_MS = 25;

const keysDown = new Set<string>();
let lastActivity = 0;

export function noteActivity(): void {
  lastActivity = performance.now();
}

export function watchActivity(): void {
  const early = { capture: true };
  addEventListener(
    'keydown',
    ({ code, metaKey }) => {
      // macOS sends no release for a key pressed with Command.
      if (!metaKey) keysDown.add(code);
      noteActivity();
    },
    early,
  );
  addEventListener(
    'keyup',
    ({ code }) => {
      keysDown.delete(code);
      noteActivity();
    },
    early,
  );
  addEventListener('pointerdown', noteActivity, early);
  addEventListener('blur', () => keysDown.clear());
}

/** Resolves once a moment has passed and the keys have come to rest, so that no stray press answers what follows. */
export async function keysAtRest(notBefore: number): Promise<void> {
  while (keysDown.size > 0 || performance.now() < Math.max(notBefore, lastActivity + QUIET_MS)) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
