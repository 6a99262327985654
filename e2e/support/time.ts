// Helpers that make a test independent of how fast the machine is.
import type { App } from './app';

/** For work whose length depends on the machine. The test's own timeout still applies. */
export const NO_TIMEOUT = { timeout: 0 };

/** Keeps toasts from vanishing, until the app restarts. */
export async function keepToasts(app: App) {
  await app.page.evaluate(() => {
    const shortestToastMs = 1200;
    const { setTimeout } = window;
    window.setTimeout = (callback, ms, ...args) =>
      ms > shortestToastMs ? 0 : setTimeout(callback, ms, ...args);
  });
}

/** Returns a function that gives every text that the status line shows from now on. */
export async function recordStatus(app: App) {
  const texts = await app.page.evaluateHandle(() => {
    const seen = [];
    new MutationObserver(() => {
      const text = document.querySelector('p[role=status]')?.textContent;
      if (text && text !== seen.at(-1)) seen.push(text);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  return () => texts.jsonValue();
}

/** The game-over dialog waits for a key that is down, so an unbound one is held through the work. */
export async function holdingDialogBack(app: App, work: () => Promise<void>) {
  await app.page.keyboard.down('u');
  await work();
  await app.page.keyboard.up('u');
}
