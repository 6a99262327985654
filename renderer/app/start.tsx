import { effect } from '@preact/signals';
import { render } from 'preact';
import type { Announcement, Bridge } from '#shared/ipc';
import { FONTS } from '#shared/themes';
import type { Covers } from '../features/home/covers';
import { createPlatform } from '../platform/platform';
import { App } from './app';
import { describeWindow, handleAnnouncement, loadStored } from './main-messages';
import { createServices } from './services';
import { applyTheme } from './theme';
import { listenToWindow } from './window-events';

/** Home is drawn once if its boards come within this time, and a long game's board follows later. */
const COVERS_WAIT_MS = 100;

function coversOrTimeout(covers: Covers): Promise<unknown> {
  return Promise.race([covers.readAll(), new Promise((resolve) => setTimeout(resolve, COVERS_WAIT_MS))]);
}

function nextFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

export async function start(bridge: Bridge): Promise<void> {
  const platform = createPlatform(bridge);
  const { main, stage, locale, reportError } = platform;
  addEventListener('unhandledrejection', ({ reason }) => reportError(reason));
  addEventListener('error', ({ error }) => {
    if (error) reportError(error);
  });
  // The main process may announce things as soon as it has answered, which can be before the stage is ready.
  const early: Announcement[] = [];
  let listener = (announcement: Announcement): void => void early.push(announcement);
  bridge.listen((announcement) => listener(announcement));
  const [{ stored, systemLanguage, engines, announcements }] = await Promise.all([
    main.ask('boot', undefined),
    document.fonts.load(`1em ${FONTS.split(',')[0]}`),
  ]);

  const { services, host } = createServices(platform);
  loadStored(services, stored);
  platform.outsideEngines.load(engines);
  locale.systemLanguage.value = systemLanguage;
  effect(() => applyTheme(platform));
  listenToWindow(services);
  early.unshift(...announcements);
  for (const announcement of early) await handleAnnouncement(services, announcement).catch(reportError);
  listener = (announcement) => void handleAnnouncement(services, announcement);
  // The home screen needs no renderer, which can therefore load behind it.
  const isHome = services.navigation.here.screen === 'home';
  await Promise.all([locale.load(), isHome ? coversOrTimeout(services.covers) : stage.start()]);
  render(<App services={services} host={host} />, document.body);
  describeWindow(services);
  // The start-up benchmark reads this: the first frame with all its pictures has gone out.
  void Promise.resolve(isHome ? services.covers.readAll() : null)
    .then(nextFrame)
    .then(() => performance.mark('usable'));
  await nextFrame();
  await stage.start();
}
