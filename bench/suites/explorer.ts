import assert from 'node:assert/strict';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import type { Answer, Query, Search } from '#shared/core/explorer';
import { ask } from '../../scripts/ask';
import { withApp, type DrivenApp } from '../../scripts/driven-app';
import { percentile, report } from '../figures';
import { renLibLibrary, rifDatabase } from '../gomoku/references';
import { watchJobs } from '../job-probe';
import { describeBlock, longestBlock } from '../main-probe';
import { cpuSeconds, describeUsage, usageOf, type Usage } from '../processes';

const KINDS = {
  rif: { count: 200_000, unit: 'games', make: rifDatabase },
  lib: { count: 5_000_000, unit: 'nodes', make: renLibLibrary },
};
const SEARCHES: Search[] = [
  { player: 'n1' },
  { player: 'игрок', color: 'white', event: 'cup 1' },
  { event: 'cup', rules: 'renju' },
];
const ROWS = '.explorer .row';

function queryOf(line: readonly number[], search: Search = {}): Query {
  const board = Array<number>(225).fill(0);
  line.forEach((cell, index) => (board[cell] = 1 + (index % 2)));
  return { position: { size: 15, board, toMove: 1 + (line.length % 2) }, search, from: 0 };
}

async function secondsOf(work: () => Promise<unknown>): Promise<string> {
  const started = performance.now();
  await work();
  return `${((performance.now() - started) / 1000).toFixed(2)} s, at a load of ${loadavg()[0].toFixed(1)}`;
}

function mainUsage({ electron }: DrivenApp): Usage {
  return usageOf(String(electron.process().pid));
}

/** Times from the window's request to its reply. Every query is of a position that the file holds. */
async function measureAnswers(
  app: DrivenApp,
  source: string,
  label: string,
  queries: Query[],
): Promise<void> {
  const times: number[] = [];
  const before = mainUsage(app).cpuSeconds;
  for (const query of queries) {
    const { ms, answer } = await app.page.evaluate<{ ms: number; answer: Answer }>(`(async () => {
      const started = performance.now();
      const { value } = await linework.request('explore', ${JSON.stringify({ game: 'gomoku', source, query })});
      return { ms: performance.now() - started, answer: value };
    })()`);
    assert(answer.kind === 'library' ? answer.isFound : answer.total.games > 0);
    times.push(ms);
  }
  const cpuMs = (1000 * (mainUsage(app).cpuSeconds - before)) / queries.length;
  const [median, worst] = [50, 100].map((percent) => percentile(times, percent).toFixed(0));
  report(
    `  ${label}: median, worst, mean processor time`,
    `${median} ms, ${worst} ms, ${cpuMs.toFixed(0)} ms`,
  );
}

/** Presses Cancel once the bar has moved, which for a small file it may never do. */
async function measureCancel(app: DrivenApp): Promise<void> {
  const { page } = app;
  const [moving, rows] = [page.locator('.job progress:not([value="0"])'), page.locator(ROWS)];
  await app.chooseMenuItem('home');
  await page.locator('.explorer').waitFor({ state: 'detached' });
  await app.chooseMenuItem('open');
  await moving.or(rows).first().waitFor();
  const time = await secondsOf(async () => {
    await page.evaluate("document.querySelector('.job button')?.click()");
    await app.button('Try again').or(rows).first().waitFor();
  });
  report('  from Cancel to its message', (await rows.count()) > 0 ? 'the reading ended first' : time);
}

async function measure(app: DrivenApp, extension: keyof typeof KINDS, scale: number): Promise<void> {
  const { count: fullCount, unit, make } = KINDS[extension];
  const count = Math.round(fullCount * scale);
  const { bytes, lines } = make(count);
  const file = `reference.${extension}`;
  const path = join(app.dataDir, file);
  writeFileSync(path, bytes);
  report(`a .${extension} of ${count} ${unit}`, `${(bytes.length / 2 ** 20).toFixed(1)} MB`);
  await app.start();
  await app.answerFileDialogs(file);

  let [time, jobs] = ['', [] as Usage[]];
  const openFile = async (): Promise<void> => {
    await app.chooseMenuItem('open');
    await app.page.locator(ROWS).first().waitFor({ timeout: 600_000 });
  };
  const block = await longestBlock(app, async () => {
    jobs = await watchJobs(app, async () => (time = await secondsOf(openFile)));
  });
  const { chosen } = await ask(app.page, 'listReferences', undefined);
  assert.equal((await ask(app.page, 'openSource', chosen))?.count, count);
  const index = join(app.dataDir, 'index');
  report('  from Open to the first answer on screen', time);
  report('  the utility process: processor time, peak memory', jobs.map(describeUsage).join('; '));
  report('  the main process since its start: processor time, peak memory', describeUsage(mainUsage(app)));
  report('  its longest block', describeBlock(block));
  report('  the cache', `${(statSync(join(index, readdirSync(index)[0])).size / 2 ** 20).toFixed(1)} MB`);

  await app.stop();
  await app.start();
  await app.answerFileDialogs(file);
  const group = app.electron.process().pid;
  const before = cpuSeconds(group);
  report('  the same after a restart', await secondsOf(openFile));
  report('    processor time of all processes', `${(cpuSeconds(group) - before).toFixed(2)} s`);

  const positions = lines.slice(0, 100).map((line, index) => queryOf(line.slice(0, 1 + (index % 20))));
  await measureAnswers(app, chosen, 'the empty board', Array<Query>(20).fill(queryOf([])));
  await measureAnswers(app, chosen, 'after 1 to 20 moves', positions);
  const searches = lines
    .slice(0, 30)
    .map((line, index) => queryOf(line.slice(0, index % 2), SEARCHES[index % 3]));
  if (extension === 'rif') await measureAnswers(app, chosen, 'by player and event', searches);

  await ask(app.page, 'removeReference', chosen);
  await measureCancel(app);
}

/** The arguments are other sizes, as parts of the full one. */
export async function run(scales: string[]): Promise<void> {
  if (process.platform !== 'linux') {
    report('the explorer', 'measured on Linux alone');
    return;
  }
  for (const scale of scales.length > 0 ? scales.map(Number) : [0.1, 1])
    for (const extension of ['rif', 'lib'] as const) await withApp((app) => measure(app, extension, scale));
}
