import type { App } from './app';

export const PAD = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** No machine here has a gamepad, so the browser's list of them is stood in for. */
export async function plugIn(app: App) {
  const index = await app.page.evaluate(() => {
    window.pads ??= [];
    window.polls = 0;
    navigator.getGamepads = () => (window.polls++, window.pads);
    const pad = {
      index: window.pads.length,
      timestamp: 0,
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    };
    window.pads.push(pad);
    return pad.index;
  });
  // The app looks for a new pad only now and then, and then polls it all the time.
  await app.page.waitForFunction(() => window.polls > 3);
  const set = (button: number, pressed: boolean) =>
    app.page.evaluate(
      (change) => {
        Object.assign(window.pads[change.index], { timestamp: performance.now() }).buttons[
          change.button
        ].pressed = change.pressed;
        window.polls = 0;
      },
      { index, button, pressed },
    );
  return {
    set,
    async tap(...buttons: number[]) {
      for (const button of buttons) {
        for (const pressed of [true, false]) {
          await set(button, pressed);
          await app.page.waitForFunction(() => window.polls > 0);
        }
      }
    },
    unplug: () =>
      app.page.evaluate((gone) => {
        window.pads[gone] = null;
      }, index),
  };
}
