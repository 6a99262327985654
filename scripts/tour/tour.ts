import type { Locator } from '@playwright/test';
import type { Settings } from '#shared/settings';
import type { Language, Translate } from '#shared/text/translator';
import type { DrivenApp } from '../driven-app';

export interface TourOptions {
  language: Language;
  width: number;
  height: number;
  settings?: Partial<Settings>;
  flags?: string[];
  /** The app runs twice: with no data, and with the sample data. */
  onStart?(): Promise<void>;
  onStop?(): void;
  /** Called on each screen. */
  onScreen(name: string): Promise<void>;
}

/** The steps that the parts of the tour are made of. */
export class Tour {
  constructor(
    readonly app: DrivenApp,
    private readonly options: TourOptions,
    readonly t: Translate,
  ) {}

  async quit(): Promise<void> {
    await this.app.stop();
    this.options.onStop?.();
  }

  async start(settings: Partial<Settings>): Promise<void> {
    const { app, options } = this;
    app.write('settings.json', { ...settings, ...options.settings });
    await app.start('--lang', options.language, ...(options.flags ?? []));
    await options.onStart?.();
    await app.resize(options.width, options.height);
  }

  async visit(name: string, readyWhen: string | Locator): Promise<void> {
    const { page } = this.app;
    await (typeof readyWhen === 'string' ? page.locator(readyWhen) : readyWhen).first().waitFor();
    await page.waitForFunction(() => !document.querySelector('.photograph canvas:not(.drawn)'));
    await page.mouse.move(0, 0);
    await page.evaluate('document.fonts.ready.then(() => new Promise(requestAnimationFrame))');
    await this.options.onScreen(name);
  }

  async open(command: string, title: string): Promise<void> {
    await this.app.chooseMenuItem(command);
    await this.app.page.getByRole('heading', { level: 1, name: title, exact: true }).waitFor();
  }

  choose(name: string): Promise<void> {
    return this.app.page.getByRole('radio', { name, exact: true }).check();
  }
}
