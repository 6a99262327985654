import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MessageBoxOptions } from 'electron';
import { DrivenApp } from '../../scripts/driven-app';
import { FIRST_PROFILE } from '../../shared/core/meta';
import { TrainingLog } from '../../shared/training/log';

/** The app with what only tests need of it. */
export class App extends DrivenApp {
  async restart(...args: string[]) {
    await this.stop();
    return this.start(...args);
  }

  async crash() {
    const closed = this.electron.waitForEvent('close');
    process.kill(await this.inMain(() => process.pid), 'SIGKILL');
    await closed;
  }

  /** Stands in for the native dialog: it notes what was asked, and presses the button of this label, or else Escape. */
  async answerDialogs(label: string | null, checks = false) {
    await this.inMain(
      ({ dialog }, { button, checkboxChecked }) => {
        globalThis.dialogs ??= [];
        dialog.showMessageBox = async (_window, options) => {
          globalThis.dialogs.push({ ...options, at: Date.now() });
          return { response: button ? options.buttons.indexOf(button) : options.cancelId, checkboxChecked };
        };
      },
      { button: label, checkboxChecked: checks },
    );
  }

  dialogs(): Promise<(MessageBoxOptions & { at: number })[]> {
    return this.inMain(() => globalThis.dialogs);
  }

  read(file: string) {
    try {
      return JSON.parse(readFileSync(join(this.dataDir, file), 'utf8'));
    } catch (error) {
      if (error.code === 'ENOENT') return null;
      throw error;
    }
  }

  /** A file that the app removes in the meantime is left out. */
  readAll(folder: string, extension = '.linework') {
    const path = join(this.dataDir, folder);
    const files = existsSync(path) ? readdirSync(path, { recursive: true, encoding: 'utf8' }) : [];
    return files
      .filter((file) => file.endsWith(extension))
      .sort()
      .flatMap((file) => this.read(join(folder, file)) ?? []);
  }

  keptGames() {
    return this.readAll('games');
  }

  /** The unfinished game that was saved last, or null. */
  autosave(game: string) {
    const dateOf = ({ meta }) => Date.parse(meta?.date) || 0;
    const records = this.readAll('autosave').filter((record) => record.game === game);
    return records.sort((first, second) => dateOf(first) - dateOf(second)).at(-1) ?? null;
  }

  /** Leaves a game to be continued. Unlike one from `--seed`, it is ranked. */
  writeUnfinished(record: { game: string; [field: string]: unknown }) {
    this.write(`autosave/${record.game}-given.linework`, { format: 'linework', version: 1, ...record });
  }

  drills() {
    const events = this.readAll('training', '.json').flatMap((log) => log.events);
    return new TrainingLog(events).progressOf(FIRST_PROFILE).drills;
  }

  /** Presses a button of the dialog inside the window. */
  async answer(name: string) {
    await this.page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  }

  async copyText(text: string) {
    await this.inMain(({ clipboard }, copied) => clipboard.writeText(copied), text);
  }

  /** Drops a real file on the window, through the browser's own input. */
  async drop(path: string) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }

  async centreOf(point: string): Promise<[number, number]> {
    const { x, y, width, height } = (await this.cell(point).boundingBox())!;
    return [x + width / 2, y + height / 2];
  }

  /** Waits until a frame has been drawn, after which the board has its new size and the focus its place. */
  async nextFrame() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  async clickCells(...points: string[]) {
    await this.nextFrame();
    for (const point of points) await this.page.mouse.click(...(await this.centreOf(point)));
  }
}
