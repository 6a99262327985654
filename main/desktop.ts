import { join } from 'node:path';
import { app, type BrowserWindow, clipboard, ipcMain, nativeTheme, powerMonitor, shell } from 'electron';
import { explain, traceOf } from '#shared/core/problem';
import type { GameFile, GameOfFile, Wire } from '#shared/ipc';
import { phrase, type Phrase } from '#shared/text/phrase';
import {
  bestLanguage,
  inEnglish,
  loadTranslator,
  type Language,
  type Translate,
} from '#shared/text/translator';
import type { AppOptions } from './cli/app-options';
import { askAfterCrashes } from './window/dialogs';
import { EngineList, localFolder } from './engines/engine-list';
import { EngineRunner } from './engines/engine-runner';
import { opensAsReference } from './explorer/large-files';
import { References } from './explorer/references';
import { ErrorLog } from './files/error-log';
import { FileDialogs } from './window/file-dialogs';
import { firstGameIn, gameIn, loadGameFile, roundResultsIn } from './files/game-files';
import { handleRequest, type Handlers } from './ipc/gate';
import type { Context } from './ipc/context';
import { dataHandlers } from './ipc/data';
import { engineHandlers } from './ipc/engines';
import { explorerHandlers } from './ipc/explorer';
import { handoutHandlers } from './ipc/handouts';
import { libraryHandlers } from './ipc/library';
import { playHandlers } from './ipc/play';
import { readLicences } from './files/licences';
import { installMenu } from './window/menu';
import { PageWindow } from './window/page-window';
import type { Platform } from './platform';
import { QuitGuard } from './quit-guard';
import { deviceOf } from './store/device';
import { inUtilityProcess } from './store/jobs/in-utility-process';
import { Store } from './store/store';
import { FolderWatcher } from './store/watcher';
import { openWindow } from './window/window';

const THEME_SOURCES = { system: 'system', ink: 'dark', paper: 'light' } as const;
/** A network drive reports no changes, so returning to the window looks at every file, at most this often. */
const RESCAN_MS = 5 * 60_000;
/** The page reports in before its first frame, which the scan would compete with. A request for games starts it sooner. */
const FIRST_SCAN_DELAY_MS = 500;

/** The running app: one window over one store. */
export class Desktop {
  readonly quitGuard: QuitGuard;
  readonly engineRunner = new EngineRunner();
  private readonly engineList: EngineList;
  private readonly store: Store;
  private readonly references: References;
  private readonly context: Context;
  private readonly page: PageWindow;
  private readonly log: ErrorLog;
  private readonly systemLanguage = bestLanguage(app.getPreferredSystemLanguages());
  private t: Translate = inEnglish;
  private language: Language | undefined;
  /** Files open one after another, so that the last one given is the one shown. */
  private opening = Promise.resolve();
  private isWatching = false;

  constructor(
    platform: Platform,
    private readonly builtFolder: string,
    dataFolder: string,
    options: AppOptions,
  ) {
    this.log = new ErrorLog(dataFolder, app.getVersion());
    this.page = new PageWindow({
      openWindow: () => openWindow(this.store.folder, builtFolder),
      isAllSaved: () => !this.quitGuard.hasObjection,
      onGone: () => void this.engineRunner.endAll(),
      onCrash: (reason) => this.log.add('window', `The page is gone: ${reason}`),
      confirmRetry: (window) => askAfterCrashes(window, this.t),
    });
    this.store = new Store(dataFolder, {
      device: deviceOf(dataFolder),
      now: Date.now,
      runJob: inUtilityProcess(join(builtFolder, 'main/job-process.js')),
      notify: (notice) => this.notify(notice),
      onJob: (job) => this.page.announce({ type: 'job', job }),
      onChange: (stored) => {
        this.applyTheme();
        this.page.announce({ type: 'stored', stored });
      },
    });
    this.references = new References(this.store, deviceOf(dataFolder));
    const window = (): BrowserWindow => this.page.shown;
    const t: Translate = (message, values) => this.t(message, values);
    this.context = {
      store: this.store,
      platform,
      window,
      t,
      files: new FileDialogs(window, t, this.store.folder),
    };
    this.engineList = new EngineList(localFolder(), dataFolder, (notice) => this.notify(notice));
    this.quitGuard = new QuitGuard(this.context);
    this.applyTheme();
    void this.setLanguage(options.lang ?? this.preferredLanguage);
    this.open(options);

    const handlers = this.createHandlers();
    const logError = (error: unknown): void => this.log.add('main', traceOf(error));
    ipcMain.handle('linework:request' satisfies Wire, (event, name: unknown, payload: unknown) =>
      handleRequest(handlers, this.page.isSenderOf(event), name, payload, logError),
    );
    ipcMain.on('linework:drop' satisfies Wire, (event, file: unknown) => {
      if (this.page.isSenderOf(event) && typeof file === 'string') this.open({ file });
    });
    // Replaces Electron's error dialog, which would interrupt the game with a stack trace.
    const reportUncaught = (error: unknown): void => {
      logError(error);
      this.page.announce({ type: 'notice', notice: explain(error) });
    };
    process.on('uncaughtException', reportUncaught).on('unhandledRejection', reportUncaught);
    app.on('child-process-gone', (_event, { type, reason }) => {
      if (reason !== 'clean-exit') this.log.add('main', `The ${type} process is gone: ${reason}`);
    });
    powerMonitor.on('suspend', () => this.page.announce({ type: 'suspend' }));
  }

  /** Shows the window, with the file or game that a launch names. */
  open({ file, fileCount = 1, game, rules, mode, seed, lang, encoding }: AppOptions): void {
    this.page.bringToFront();
    this.page.announce({ type: 'launch', launch: { game, rules, mode, seed, language: lang } });
    if (file !== undefined) this.opening = this.opening.then(() => this.openFile(file, encoding));
    if (fileCount > 1) this.notify(phrase('notice.firstFileOnly', { count: fileCount }));
  }

  private async openFile(path: string, encoding: string | undefined): Promise<void> {
    try {
      if (await opensAsReference(path)) {
        this.page.announce({ type: 'launch', launch: { reference: this.references.add(path, encoding) } });
        return;
      }
      const file = loadGameFile(path);
      const opened = await this.firstGameIn(file, encoding);
      this.page.announce({ type: 'launch', launch: { opened, file, encoding } });
    } catch (error) {
      this.notify(explain(error));
    }
  }

  private async firstGameIn(file: GameFile, encoding: string | undefined): Promise<GameOfFile> {
    const { problem, ...opened } = await firstGameIn(file, encoding);
    if (problem) this.notify(problem);
    return opened;
  }

  private get preferredLanguage(): Language {
    const { language } = this.store.profiles.settings;
    return language === 'system' ? this.systemLanguage : language;
  }

  private notify(notice: Phrase): void {
    this.log.add('main', inEnglish(notice));
    this.page.announce({ type: 'notice', notice });
  }

  private applyTheme(): void {
    const source = THEME_SOURCES[this.store.profiles.settings.theme];
    if (nativeTheme.themeSource !== source) nativeTheme.themeSource = source;
  }

  private async setLanguage(language: Language): Promise<void> {
    if (language === this.language) return;
    this.language = language;
    const t = await loadTranslator(language);
    if (language !== this.language) return;
    this.t = t;
    installMenu(this.context.platform, this.t, {
      command: (command) => {
        this.page.bringToFront();
        this.page.announce({ type: 'command', command });
      },
      opened: () => this.page.announce({ type: 'suspend' }),
      openLog: () => void this.reveal(this.log.ensure()),
      openDataFolder: () => void this.reveal(this.store.folder.root),
    });
  }

  /** Called once the window is up, so that reading the library never delays it. */
  private watchDataFolder(): void {
    if (this.isWatching) return;
    this.isWatching = true;
    const watcher = new FolderWatcher(this.store.folder, (paths) => void this.store.noticeChanges(paths));
    let scannedAt = performance.now();
    watcher.watch();
    setTimeout(() => void this.store.ready(), FIRST_SCAN_DELAY_MS);
    app.on('browser-window-focus', () => {
      if (performance.now() - scannedAt < RESCAN_MS) return;
      scannedAt = performance.now();
      watcher.watch();
      void this.store.noticeChanges();
    });
  }

  private async reveal(file: string): Promise<void> {
    const detail = await shell.openPath(file);
    if (detail) this.notify(phrase('notice.cannotShow', { file, detail }));
  }

  private createHandlers(): Handlers {
    const { store, page, context } = this;
    return {
      ...playHandlers(context),
      ...libraryHandlers(context),
      ...dataHandlers(context),
      ...engineHandlers({
        list: this.engineList,
        runner: this.engineRunner,
        chooseProgram: () => context.files.chooseProgram(context.platform),
        announce: (announcement) => page.announce(announcement),
      }),
      ...explorerHandlers(context, this.references),
      ...handoutHandlers(context),
      boot: async () => {
        // Otherwise the home screen would flash before a file from the command line.
        await this.opening;
        return {
          stored: await store.boot(),
          systemLanguage: this.systemLanguage,
          engines: this.engineList.engines,
          // What was queued about the store is older than this reply.
          announcements: page.takeQueued().filter(({ type }) => type !== 'stored'),
        };
      },
      describeWindow: ({ language, place }) => {
        page.restoreAfterCrash = [
          {
            type: 'launch',
            launch: { language: language === this.preferredLanguage ? undefined : language },
          },
          { type: 'command', command: place },
        ];
        void this.setLanguage(language);
        this.watchDataFolder();
      },
      chooseGame: async () => {
        for (const file of await context.files.chooseGames('one')) this.open({ file });
      },
      readGameFile: ({ file, encoding, number }) =>
        number ? gameIn(file, { encoding, number }) : this.firstGameIn(file, encoding),
      readRounds: roundResultsIn,
      about: async () => ({ version: app.getVersion(), licences: await readLicences(this.builtFolder) }),
      logError: (text) => this.log.add('window', text),
      readClipboard: () => clipboard.readText(),
      writeClipboard: (text) => clipboard.writeText(text),
      quit: () => app.quit(),
    };
  }
}
