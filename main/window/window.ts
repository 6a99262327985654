import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron';
import * as v from 'valibot';
import { integer } from '#shared/core/parse';
import { THEMES } from '#shared/themes';
import { PAGE_URL } from './page';
import type { DataFolder } from '../store/data-folder';
import { JsonFile } from '../store/json-file';

const SAVE_DELAY_MS = 400;
const coordinate = integer(-100_000, 100_000);
const windowStateSchema = v.object({
  bounds: v.object({ x: coordinate, y: coordinate, width: coordinate, height: coordinate }),
  maximized: v.boolean(),
  fullScreen: v.boolean(),
});

/** Moves saved bounds onto a screen, since their screen may have been disconnected. */
function fitToScreen(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea;
  const width = Math.min(bounds.width, area.width);
  const height = Math.min(bounds.height, area.height);
  const x = Math.max(area.x, Math.min(bounds.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(bounds.y, area.y + area.height - height));
  return { x, y, width, height };
}

function saveStateOnChange(window: BrowserWindow, file: JsonFile<typeof windowStateSchema>): void {
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(timer);
    if (window.isDestroyed()) return;
    void file.write({
      bounds: window.getNormalBounds(),
      maximized: window.isMaximized(),
      fullScreen: window.isFullScreen(),
    });
  };
  const saveSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_DELAY_MS);
  };
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save);
}

export function openWindow(folder: DataFolder, builtFolder: string): BrowserWindow {
  const stateFile = new JsonFile(folder, 'window.json', 'window', windowStateSchema);
  const state = stateFile.read();
  const { workAreaSize } = screen.getPrimaryDisplay();
  const window = new BrowserWindow({
    ...(state
      ? fitToScreen(state.bounds)
      : { width: Math.min(1280, workAreaSize.width), height: Math.min(830, workAreaSize.height) }),
    ...(state?.fullScreen && { fullscreen: true }),
    minWidth: 800,
    minHeight: 600,
    icon: join(builtFolder, 'icon.png'),
    backgroundColor: THEMES[nativeTheme.shouldUseDarkColors ? 'ink' : 'paper'].background,
    webPreferences: {
      preload: join(builtFolder, 'main/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // Keeps the heaps of the page and its workers small. Neither allocates much while a game runs.
      additionalArguments: ['--js-flags=--optimize-for-size'],
      // The code cache then holds every function, so none is compiled during a start or a game.
      v8CacheOptions: 'bypassHeatCheckAndEagerCompile',
    },
  });
  if (state?.maximized) window.maximize();
  saveStateOnChange(window, stateFile);
  void window.loadURL(PAGE_URL);
  return window;
}
