import { setImmediate } from 'node:timers/promises';
import { app, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import type { Announcement, Wire } from '#shared/ipc';
import { phrase } from '#shared/text/phrase';
import { PAGE_URL } from './page';

/** A page that crashes this often within this time is not started again without asking. */
const CRASH_LOOP = { count: 3, ms: 30_000 };

interface PageWindowHost {
  openWindow(): BrowserWindow;
  isAllSaved(): boolean;
  /** The page was closed or has crashed. */
  onGone(): void;
  onCrash(reason: string): void;
  confirmRetry(window: BrowserWindow): Promise<boolean>;
}

/** The app's window, which may be closed or crash. Announcements are queued until its page is ready. */
export class PageWindow {
  /** The announcements that restore the current screen after a crash. */
  restoreAfterCrash: Announcement[] = [];
  private window: BrowserWindow | null = null;
  /** Null while the page is listening. */
  private queued: Announcement[] | null = [];
  private crashTimes: number[] = [];

  constructor(private readonly host: PageWindowHost) {}

  /** On macOS the app outlives its window, and this opens another. */
  get shown(): BrowserWindow {
    if (this.window) return this.window;
    const window = (this.window = this.host.openWindow());
    window.on('closed', () => {
      this.window = null;
      this.queued = [];
      this.host.onGone();
    });
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      this.host.onGone();
      if (reason !== 'clean-exit') void this.recover(window, reason);
    });
    return window;
  }

  bringToFront(): void {
    const { shown } = this;
    if (shown.isMinimized()) shown.restore();
    shown.focus();
  }

  isSenderOf({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
    return (
      sender === this.window?.webContents &&
      senderFrame?.parent === null &&
      senderFrame.url.startsWith(PAGE_URL)
    );
  }

  announce(announcement: Announcement): void {
    if (this.queued) this.queued.push(announcement);
    else this.window?.webContents.send('linework:announce' satisfies Wire, announcement);
  }

  /** Called once the page is ready. Later announcements are sent directly. */
  takeQueued(): Announcement[] {
    const queued = this.queued ?? [];
    this.queued = null;
    return queued;
  }

  private async recover(window: BrowserWindow, reason: string): Promise<void> {
    const now = performance.now();
    this.host.onCrash(reason);
    this.queued ??= [];
    this.crashTimes = [...this.crashTimes.filter((time) => time > now - CRASH_LOOP.ms), now];
    if (this.crashTimes.length >= CRASH_LOOP.count) {
      if (!(await this.host.confirmRetry(window))) {
        app.quit();
        return;
      }
      // The game itself may be the cause, so restart on the home screen.
      this.crashTimes = [];
    } else
      this.queued.push(...this.restoreAfterCrash, {
        type: 'notice',
        notice: phrase('notice.recovered', { isSaved: this.host.isAllSaved() }),
      });
    // Electron itself crashes on a reload from within the event.
    await setImmediate();
    if (!window.isDestroyed()) window.reload();
  }
}
