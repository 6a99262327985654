import { onTestFinished, vi } from 'vitest';
import { inEnglish } from '#shared/text/translator';
import { MainProcess } from '../platform/bridge';
import { OutsideEngines } from '../platform/engine/outside-engines';
import { Modals } from '../platform/modals';
import { SettingsStore } from '../platform/settings';
import { Toasts } from '../platform/toasts';

/** The services that need no window, over a fake bridge that answers from `replies`. Timers are fake until the test ends. */
export function fakePlatform(replies = {}) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const requests = [];
  const main = new MainProcess({
    async request(name, payload) {
      requests.push({ name, payload });
      return { value: await replies[name]?.(payload) };
    },
  });
  const toasts = new Toasts();
  return {
    main,
    toasts,
    settings: new SettingsStore(main),
    modals: new Modals(),
    outsideEngines: new OutsideEngines(main),
    t: inEnglish,
    sound: { play: vi.fn() },
    stage: { requestFrame: vi.fn() },
    reportError: vi.fn(),
    /** The payloads of one kind of request so far. */
    sent: (wanted) => requests.filter(({ name }) => name === wanted).map(({ payload }) => payload),
    toastTexts: () => toasts.shown.value.map(({ text }) => inEnglish(text)),
  };
}
