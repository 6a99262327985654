import { cpSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { GameId } from '#shared/core/game';
import { GAME_IDS } from '#shared/games';
import { ELECTRON_FLAGS } from '../../main/launcher/launch';
import { electronExecutable } from '../../scripts/driven-app';
import { SpawnedApp } from '../../scripts/spawned-app';
import { ROOT, SAMPLE_DATA } from '../../scripts/tools';
import { buildBareApp } from '../bare/build';
import { percentile, report } from '../figures';
import { cpuSeconds, megabytes } from '../processes';

const STARTS = 15;
/** No debugger attaches before this time, because it would slow the start-up that is being measured. */
const UNDISTURBED_MS = 2500;
const SETTLING_MS = 5000;
const IDLE_SECONDS = 60;
/** Above this share of a core, the app is still reviewing. */
const BUSY_PERCENT = 10;

/** Xvfb has no window manager that could minimise a window, so the app is made to hide its own on a signal. */
const HIDE_ON_SIGNAL =
  "process.on('SIGUSR2', () => require('electron').BrowserWindow.getAllWindows()[0].hide())";

type Start = (...flags: string[]) => SpawnedApp;

async function using<Result>(app: SpawnedApp, work: (app: SpawnedApp) => Promise<Result>): Promise<Result> {
  try {
    await sleep(UNDISTURBED_MS);
    return await work(app);
  } finally {
    await app.kill();
  }
}

async function startTime(app: SpawnedApp): Promise<number> {
  const usableAt = await app.withPage(async (page) => {
    await page.waitForFunction(() => performance.getEntriesByName('usable').length);
    return page.evaluate<number>(
      "performance.timeOrigin + performance.getEntriesByName('usable')[0].startTime",
    );
  });
  return usableAt - app.startedAt;
}

async function measureStart(starts: Record<string, Start>): Promise<void> {
  const times = Object.values(starts).map((): number[] => []);
  // The first three starts fill the caches.
  for (let run = -3; run < STARTS; run++)
    for (const [index, start] of Object.values(starts).entries()) {
      const ms = await using(start(), startTime);
      if (run >= 0) times[index].push(ms);
    }
  const medians = times.map((each) => percentile(each, 50));
  Object.keys(starts).forEach((label, index) =>
    report(
      `start, median of ${STARTS}: ${label}`,
      `${medians[index].toFixed(0)} ms: ${(medians[index] / medians[0]).toFixed(2)} times`,
    ),
  );
}

/** A few turns of each game. In Gomoku the computer answers, so the engines are loaded. */
const PLAY: Record<GameId, (page: Page) => Promise<void>> = {
  async blocks(page) {
    await page.keyboard.press('KeyP');
    await page.getByText('Playing').waitFor();
    for (const key of ['ArrowLeft', 'Space', 'ArrowRight', 'ArrowRight', 'Space'])
      await page.keyboard.press(key);
  },
  async gomoku(page) {
    await page.getByRole('gridcell', { name: 'a1,' }).click();
    await page.getByText('Move 25').waitFor();
  },
  async lines(page) {
    for (const name of ['a1,', 'a2,']) await page.getByRole('gridcell', { name }).click();
  },
};

async function measureMemory(bare: Start, ours: Start): Promise<void> {
  const after = (play: (page: Page) => Promise<unknown>) => async (app: SpawnedApp) => {
    await app.withPage(play);
    await sleep(3000);
    return megabytes(app.process.pid);
  };
  const bareMegabytes = await using(
    bare(),
    after((page) => page.locator('canvas').click()),
  );
  report('memory of all processes, bare', `${bareMegabytes.toFixed(0)} MB`);
  for (const game of GAME_IDS) {
    const used = await using(ours('--game', game), after(PLAY[game]));
    report(`in a game of ${game}`, `${used.toFixed(0)} MB: ${(used / bareMegabytes).toFixed(2)} times`);
  }
}

/** The share of a core that the app's processes take over the next seconds, in percent. */
async function coreShare({ process: { pid } }: SpawnedApp, seconds: number): Promise<number> {
  const before = cpuSeconds(pid);
  await sleep(seconds * 1000);
  return (100 * (cpuSeconds(pid) - before)) / seconds;
}

async function measureIdle(
  label: string,
  started: SpawnedApp,
  prepare?: (app: SpawnedApp) => Promise<void>,
): Promise<void> {
  await using(started, async (app) => {
    await prepare?.(app);
    await sleep(SETTLING_MS);
    report(label, `${(await coreShare(app, IDLE_SECONDS)).toFixed(2)}% of a core`);
  });
}

/** The app reviews a new library in the background, once. That is work, and neither idling nor a game's memory. */
async function finishReviews(app: SpawnedApp): Promise<void> {
  let share = Infinity;
  while (share > BUSY_PERCENT) share = await coreShare(app, SETTLING_MS / 1000);
}

async function playAndHide(app: SpawnedApp): Promise<void> {
  await app.withPage(PLAY.blocks);
  app.process.kill('SIGUSR2');
}

function reportSize(): void {
  const built = join(ROOT, 'dist');
  const bytes = readdirSync(built, { recursive: true, encoding: 'utf8' })
    .filter((file) => !file.startsWith('cli'))
    .map((file) => statSync(join(built, file)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
  report('our own files in a package', `${(bytes / 1e6).toFixed(1)} MB`);
}

/** An argument of `time`, `memory` or `idle` runs that part alone. */
export async function run([only]: string[]): Promise<void> {
  reportSize();
  if (process.platform !== 'linux') {
    report('start, memory and idling', 'measured on Linux alone');
    return;
  }
  const scratch = mkdtempSync(join(tmpdir(), 'linework-start-'));
  const env = { ...process.env };
  const spawnApp = (folder: string, data: string, flags: string[]): SpawnedApp =>
    new SpawnedApp(
      electronExecutable(),
      [...ELECTRON_FLAGS, folder, '--data-dir', join(scratch, data), ...flags],
      { env },
    );
  const bare: Start = () => spawnApp(join(scratch, 'bare'), 'bare-data', []);
  const ours: Start = (...flags) => {
    // A game that was continued has a file of its own, which would be continued in place of the sample.
    rmSync(join(scratch, 'data/autosave'), { recursive: true, force: true });
    for (const part of ['autosave', 'games', 'scores', 'training.json'])
      cpSync(join(SAMPLE_DATA, part), join(scratch, 'data', part), { recursive: true });
    return spawnApp(ROOT, 'data', ['--lang', 'en', ...flags]);
  };
  try {
    await buildBareApp(join(scratch, 'bare'));
    await using(ours(), finishReviews);
    if (!only || only === 'time')
      await measureStart({
        bare,
        'Linework with no games': () => spawnApp(ROOT, 'no-data', []),
        'with a library and three unfinished games': ours,
      });
    if (!only || only === 'memory') await measureMemory(bare, ours);
    if (only && only !== 'idle') return;
    await measureIdle('idle at home', ours());
    await measureIdle('idle in Gomoku, after a move', ours('--game', 'gomoku'), (app) =>
      app.withPage(PLAY.gomoku),
    );
    writeFileSync(join(scratch, 'hide.cjs'), HIDE_ON_SIGNAL);
    env.NODE_OPTIONS = `--require="${join(scratch, 'hide.cjs')}"`;
    await measureIdle('hidden in the middle of a game of Blocks', ours('--game', 'blocks'), playAndHide);
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
