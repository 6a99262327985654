// Electron's entry point.
import { join } from 'node:path';
import { app } from 'electron';
import { placeChromium } from './chromium-folder';
import type { AppOptions } from './cli/app-options';
import { runProgram } from './cli/program';
import { Desktop } from './desktop';
import { declareScheme, servePage } from './page';

const BUILT_FOLDER = join(import.meta.dirname, '..');

/** Outside a package, the first plain argument is the app's own folder. */
function ownArguments(): string[] {
  // Root needs this flag of Chromium's before a subcommand too.
  const all = process.argv.slice(1).filter((argument) => argument !== '--no-sandbox');
  return process.defaultApp ? all.slice(all.findIndex((argument) => !argument.startsWith('-')) + 1) : all;
}

function start(options: AppOptions): undefined {
  const dataFolder = options.dataDir ?? app.getPath('userData');
  const canLock = placeChromium(dataFolder);
  // On Linux, text with spaces and non-Latin letters breaks Electron's hand-over, and the running app is killed for it.
  if (canLock && !app.requestSingleInstanceLock({ escaped: encodeURIComponent(JSON.stringify(options)) })) {
    app.exit(0);
    return;
  }
  declareScheme();
  // The window stops a thinking engine through shared memory. Isolation headers do not unlock it on our own scheme.
  app.commandLine.appendSwitch(
    'enable-features',
    [app.commandLine.getSwitchValue('enable-features'), 'SharedArrayBuffer'].filter(Boolean).join(),
  );
  const running = app.whenReady().then(() => {
    servePage(join(BUILT_FOLDER, 'renderer'));
    return new Desktop(BUILT_FOLDER, dataFolder, options);
  });
  const handOver = (launched: AppOptions): void => void running.then((desktop) => desktop.open(launched));

  app.on('second-instance', (_event, _argv, _folder, data) => {
    handOver(JSON.parse(decodeURIComponent((data as { escaped: string }).escaped)) as AppOptions);
  });
  app.on('open-file', (event, file) => {
    event.preventDefault();
    handOver({ file });
  });
  // On macOS an app stays in the dock without a window, and a click there opens one.
  app.on('activate', () => handOver({}));
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  app.on('will-quit', (event) => {
    event.preventDefault();
    void running.then((desktop) => desktop.store.settle()).finally(() => app.exit(0));
  });
}

void runProgram(ownArguments(), { open: start, allowsChromiumFlags: true }).then((exitCode) => {
  if (exitCode !== null) app.exit(exitCode);
});
