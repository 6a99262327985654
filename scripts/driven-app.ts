import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { _electron, type ElectronApplication, type Locator, type Page } from '@playwright/test';
import type * as Electron from 'electron';
import type { Announcement, Wire } from '#shared/ipc';
import { ELECTRON_FLAGS } from '../main/launcher/launch';
import { TIMEOUT_MS, ROOT } from './tools';

export function electronExecutable(): string {
  const executable = process.env.LINEWORK_ELECTRON;
  if (!executable) throw new Error('Run this through npm, which provides a runtime and a display.');
  return executable;
}

/** The real app under Playwright, for tests, benchmarks and screenshots. Its data folder outlives restarts. */
export class DrivenApp {
  // The path has a space and non-Latin letters, as many home folders do.
  readonly dataDir = mkdtempSync(join(tmpdir(), 'linework данные '));
  readonly errors: string[] = [];
  /** Set through the environment on Linux. Other systems get `--lang en` instead. */
  systemLanguage = 'en_US';
  /** Added to the environment at the next start. */
  readonly env: Record<string, string> = {};
  /** The built app to start. */
  appFolder: string = ROOT;
  electron!: ElectronApplication;
  page!: Page;
  private isRunning = false;

  async start(...args: string[]): Promise<Page> {
    const inEnglish = process.platform === 'linux' ? [] : ['--lang', 'en'];
    this.electron = await _electron.launch({
      executablePath: electronExecutable(),
      args: [...ELECTRON_FLAGS, this.appFolder, '--data-dir', this.dataDir, ...inEnglish, ...args],
      colorScheme: null,
      timeout: TIMEOUT_MS,
      env: { ...(process.env as Record<string, string>), LANGUAGE: this.systemLanguage, ...this.env },
    });
    this.electron.context().setDefaultTimeout(TIMEOUT_MS);
    this.isRunning = true;
    this.electron.on('close', () => (this.isRunning = false));
    this.page = await this.electron.firstWindow({ timeout: TIMEOUT_MS });
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    await this.page.locator('main').waitFor();
    return this.page;
  }

  async stop(): Promise<void> {
    if (this.isRunning) await this.electron.close();
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 5 });
  }

  /**
   * Runs a function in the main process, as a task of its own. Electron's inspector holds a ready result only weakly, so
   * a plain `evaluate` now and then loses it to the garbage collector.
   */
  inMain<Result, Argument = undefined>(
    work: (electron: typeof Electron, argument: Argument) => Result | Promise<Result>,
    argument?: Argument,
  ): Promise<Result> {
    return this.electron.evaluate(
      async (electron, [source, given]) => {
        await new Promise(setImmediate);
        return ((0, eval)(`(${source})`) as typeof work)(electron, given as Argument);
      },
      [work.toString(), argument] as [string, unknown],
    );
  }

  async resize(width: number, height: number): Promise<void> {
    await this.inMain(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(size.width, size.height),
      { width, height },
    );
    await this.page.waitForFunction((wanted) => innerWidth === wanted, width);
  }

  /** Writes a file into the data folder, and returns its path. */
  write(file: string, content: unknown): string {
    const path = join(this.dataDir, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
    return path;
  }

  get status(): Locator {
    return this.page.locator('p[role=status]');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Presses an item of the top bar's menu, in any language. */
  async chooseMore(name: string): Promise<void> {
    await this.page.locator('.top-bar [aria-haspopup]').click();
    await this.page.locator('.menu').getByRole('button', { name, exact: true }).click();
  }

  cell(point: string): Locator {
    return this.page.locator(`[role=gridcell][aria-label^="${point},"]`);
  }

  async chooseMenuItem(id: string): Promise<void> {
    await this.inMain(({ Menu }, wanted) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById(wanted);
      if (!item) throw new Error(`The menu has no item ${wanted}.`);
      Reflect.apply(item.click, item, []);
    }, id);
  }

  /** Sends the page what the main process might. */
  async announce(announcement: Announcement): Promise<void> {
    await this.inMain(
      ({ BrowserWindow }, sent) =>
        BrowserWindow.getAllWindows()[0].webContents.send('linework:announce' satisfies Wire, sent),
      announcement,
    );
  }

  /** Stands in for the native file dialogs, and returns the path that they give. A relative one is in the data folder. */
  async answerFileDialogs(file: string): Promise<string> {
    const path = resolve(this.dataDir, file);
    await this.inMain(({ dialog }, filePath) => {
      dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath });
      dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [filePath] });
    }, path);
    return path;
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }
}

export async function withApp<Result>(work: (app: DrivenApp) => Promise<Result>): Promise<Result> {
  const app = new DrivenApp();
  try {
    return await work(app);
  } finally {
    await app.dispose();
  }
}
