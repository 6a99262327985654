// Starts the desktop app, forwards later launches to it, and quits it.
import { join } from 'node:path';
import { app, BrowserWindow, Menu, type Event } from 'electron';
import { setChromiumFolder } from './files/chromium-folder';
import type { AppOptions } from './cli/app-options';
import { Desktop } from './desktop';
import { declareScheme, servePage } from './window/page';
import type { Platform } from './platform';

const BUILT_FOLDER = join(import.meta.dirname, '..');

function addFeature(list: 'enable-features' | 'disable-features', feature: string): void {
  app.commandLine.appendSwitch(list, [app.commandLine.getSwitchValue(list), feature].filter(Boolean).join());
}

function setChromiumSwitches(): void {
  // The window stops a thinking engine through shared memory. Isolation headers do not unlock it on our own scheme.
  addFeature('enable-features', 'SharedArrayBuffer');
  // Neither service ever handles data from outside, and a process for each would cost about 10 MB.
  addFeature('enable-features', 'NetworkServiceInProcess2');
  addFeature('disable-features', 'AudioServiceOutOfProcess');
  // With automatic proxy detection, which is Windows' default, Chromium would look up a proxy host at every start.
  app.commandLine.appendSwitch('no-proxy-server');
}

/** The question comes while the window is still open, unless it is the window's own last write that fails. */
function guardQuitting(platform: Platform, { quitGuard: guard, engineRunner }: Desktop): void {
  const askFirst = (event: Event): void => {
    if (!guard.hasObjection) return;
    event.preventDefault();
    void guard.mayQuit().then((mayQuit) => mayQuit && app.quit());
  };
  app.on('before-quit', askFirst);
  if (!platform.staysInDock) {
    for (const window of BrowserWindow.getAllWindows()) window.on('close', askFirst);
    app.on('browser-window-created', (_event, window) => window.on('close', askFirst));
  }
  app.on('will-quit', (event) => {
    event.preventDefault();
    void Promise.all([guard.mayQuit(), engineRunner.endAll()]).then(([mayQuit]) => mayQuit && app.exit(0));
  });
}

export function startDesktop(platform: Platform, options: AppOptions): void {
  const dataFolder = options.dataDir ?? app.getPath('userData');
  const canLock = setChromiumFolder(dataFolder);
  // On Linux, text with spaces and non-Latin letters breaks Electron's second-instance message and kills the running app.
  if (canLock && !app.requestSingleInstanceLock({ escaped: encodeURIComponent(JSON.stringify(options)) })) {
    app.exit(0);
    return;
  }
  // Otherwise Electron first builds a menu of its own.
  Menu.setApplicationMenu(null);
  declareScheme();
  setChromiumSwitches();
  const running = app.whenReady().then(() => {
    servePage(join(BUILT_FOLDER, 'renderer'));
    return new Desktop(platform, BUILT_FOLDER, dataFolder, options);
  });
  const forwardLaunch = (launched: AppOptions): void =>
    void running.then((desktop) => desktop.open(launched));

  app.on('second-instance', (_event, _argv, _folder, data) => {
    forwardLaunch(JSON.parse(decodeURIComponent((data as { escaped: string }).escaped)) as AppOptions);
  });
  if (platform.sendsOpenFile) {
    app.on('open-file', (event, file) => {
      event.preventDefault();
      forwardLaunch({ file });
    });
  }
  if (platform.staysInDock) app.on('activate', () => forwardLaunch({}));
  app.on('window-all-closed', () => {
    if (!platform.staysInDock) app.quit();
  });
  void running.then((desktop) => guardQuitting(platform, desktop));
}
