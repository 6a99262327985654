import { basename } from 'node:path';
import { app, clipboard, ipcMain, nativeTheme, powerMonitor, type BrowserWindow } from 'electron';
import { explain } from '#shared/core/problem';
import type { Announcement, Launch, Wire } from '#shared/ipc';
import type { Phrase } from '#shared/text/phrase';
import {
  bestLanguage,
  createTranslator,
  inEnglish,
  type Language,
  type Translate,
} from '#shared/text/translator';
import { noProgress } from '#shared/training/progress';
import type { AppOptions } from './cli/app-options';
import { chooseGameFiles, chooseSaveFile, showGameOver } from './dialogs';
import { openGameFile, saveGameFile } from './game-files';
import { admit, type Handlers } from './gate';
import { libraryHandlers } from './library-handlers';
import { readLicences } from './licences';
import { installMenu } from './menu';
import { PAGE_URL } from './page';
import { DataFolder } from './store/data-folder';
import { Store, type KeptGame } from './store/store';
import { openWindow } from './window';

const THEME_SOURCES = { system: 'system', ink: 'dark', paper: 'light' } as const;

/** The running app: one window over one store. */
export class Desktop {
  readonly store: Store;
  private readonly window: BrowserWindow;
  private readonly systemLanguage = bestLanguage(app.getPreferredSystemLanguages());
  private t: Translate = inEnglish;
  private language: Language | undefined;
  private lastKept: KeptGame | null = null;
  /** What waits for the page to ask for it. Null once it has. */
  private beforeBoot: { launch: Launch; notices: Phrase[] } | null = { launch: {}, notices: [] };

  constructor(
    private readonly builtFolder: string,
    private readonly options: AppOptions,
  ) {
    this.store = new Store(
      new DataFolder(app.getPath('userData'), (notice) => this.announce({ type: 'notice', notice })),
    );
    const { language } = this.store.settings;
    this.applyTheme();
    this.speak(options.lang ?? (language === 'system' ? this.systemLanguage : language));
    this.window = openWindow(this.store.folder, builtFolder);
    this.open(options);

    const handlers = this.createHandlers();
    const { webContents } = this.window;
    ipcMain.handle(
      'linework:request' satisfies Wire,
      ({ sender, senderFrame }, name: unknown, payload: unknown) =>
        admit(
          handlers,
          sender === webContents && senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL),
          name,
          payload,
        ),
    );
    powerMonitor.on('suspend', () => this.announce({ type: 'suspend' }));
  }

  /** Opens the file or game that a launch names. */
  open({ file, game, rules, mode, seed, lang }: AppOptions): void {
    try {
      const launch = {
        record: file === undefined ? undefined : openGameFile(file),
        game,
        rules,
        mode,
        seed,
        language: lang,
      };
      this.announce({ type: 'launch', launch });
    } catch (error) {
      this.announce({ type: 'notice', notice: explain(error) });
    }
  }

  bringToFront(): void {
    if (this.window.isDestroyed()) return;
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  private announce(announcement: Announcement): void {
    if (!this.beforeBoot) {
      if (!this.window.isDestroyed())
        this.window.webContents.send('linework:announce' satisfies Wire, announcement);
    } else if (announcement.type === 'notice') this.beforeBoot.notices.push(announcement.notice);
    else if (announcement.type === 'launch') this.beforeBoot.launch = announcement.launch;
  }

  private applyTheme(): void {
    const source = THEME_SOURCES[this.store.settings.theme];
    if (nativeTheme.themeSource !== source) nativeTheme.themeSource = source;
  }

  private speak(language: Language): void {
    if (language === this.language) return;
    this.language = language;
    this.t = createTranslator(language);
    installMenu(this.t, {
      command: (command) => this.announce({ type: 'command', command }),
      opened: () => this.announce({ type: 'suspend' }),
    });
  }

  private createHandlers(): Handlers {
    const { store } = this;
    return {
      boot: async () => {
        const unfinished = await store.unfinished();
        const progress = store.progress.read() ?? noProgress();
        const { launch, notices } = this.beforeBoot ?? { launch: {}, notices: [] };
        this.beforeBoot = null;
        return {
          settings: store.settings,
          systemLanguage: this.systemLanguage,
          launch: { ...launch, language: this.options.lang },
          unfinished,
          progress,
          scores: store.tables(),
          notices,
        };
      },
      describeWindow: ({ language }) => this.speak(language),
      saveSettings: async (settings) => {
        const saved = store.saveSettings(settings);
        this.applyTheme();
        await saved;
      },
      autosave: ({ record, keep }) => store.autosaves[record.game].update(record, keep),
      discardAutosave: (game) => store.autosaves[game].discard(),
      keepGame: async (record) => {
        const kept = await store.keep(record);
        this.lastKept = kept;
        return { placing: kept.placing, tables: store.scores[record.game].tables };
      },
      showGameOver: () => (this.lastKept ? showGameOver(this.window, this.t, this.lastKept) : 'close'),
      renameScore: async ({ game, record, name }) => {
        await store.rename(game, record, name);
        return store.scores[game].tables;
      },
      ...libraryHandlers(store, this.window, (message, values) => this.t(message, values)),
      saveProgress: async (progress) => {
        await store.progress.write(progress);
      },
      saveGameAs: async (record) => {
        const path = await chooseSaveFile(this.window, this.t, record);
        if (path) saveGameFile(path, record);
        return path && basename(path);
      },
      chooseGame: async () => {
        for (const file of await chooseGameFiles(this.window, this.t, 'one')) this.open({ file });
      },
      about: async () => ({ version: app.getVersion(), licences: await readLicences(this.builtFolder) }),
      readClipboard: () => clipboard.readText(),
      writeClipboard: (text) => clipboard.writeText(text),
      quit: () => app.quit(),
    };
  }
}
