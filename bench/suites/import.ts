import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { makeRecordId } from '#shared/core/meta';
import { readRecord } from '#shared/core/record';
import { GAMES } from '#shared/games';
import { ask } from '../../scripts/ask';
import { withApp, type DrivenApp } from '../../scripts/driven-app';
import { withScratchFolder } from '../../scripts/scratch';
import { percentile, report } from '../figures';
import { describeGaps, gapsDuring } from '../frame-probe';
import { sgfCollection } from '../gomoku/collection';
import { watchJobs } from '../job-probe';
import { describeBlock, longestBlock, type Block } from '../main-probe';
import { describeUsage, usageOf, type Usage } from '../processes';

const SIZES = [6000, 60_000];
const REPEATS = 9;
const FIRST_ROWS = { filter: {}, from: 0, count: 150 };

/** Reports what some work and all that follows from it cost the app. */
async function measure(app: DrivenApp, label: string, work: () => Promise<unknown>): Promise<void> {
  const pid = String(app.electron.process().pid);
  const before = usageOf(pid);
  let [ms, block, jobs] = [0, { ms: 0, cpuMs: 0 }, [] as Usage[]];
  const timedWork = async (): Promise<void> => {
    const started = performance.now();
    await work();
    ms = performance.now() - started;
  };
  const gaps = await gapsDuring(app.page, async () => {
    block = await longestBlock(app, async () => (jobs = await watchJobs(app, timedWork)));
  });
  const main = usageOf(pid);
  report(label, `${(ms / 1000).toFixed(1)} s, at a load of ${loadavg()[0].toFixed(1)}`);
  report('  the window', describeGaps(gaps));
  report(
    '  the main process: processor time, peak memory',
    describeUsage({ ...main, cpuSeconds: main.cpuSeconds - before.cpuSeconds }),
  );
  report('  its longest block', describeBlock(block));
  report('  each utility process: processor time, peak memory', jobs.map(describeUsage).join('; '));
}

async function measureImport(app: DrivenApp, label: string, added: number, known: number): Promise<void> {
  await measure(app, label, async () =>
    assert.deepEqual(await ask(app.page, 'importFiles', {}), {
      added,
      known,
      problems: [],
      wasCancelled: false,
    }),
  );
  const files = readdirSync(join(app.dataDir, 'games/gomoku'), { recursive: true, encoding: 'utf8' });
  assert.equal(files.filter((file) => file.endsWith('.linework')).length, added + known);
  const { total } = await ask(app.page, 'listGames', { ...FIRST_ROWS, filter: { game: 'gomoku' } });
  assert.equal(total, added + known);
}

function finishGame({ page }: DrivenApp, number: number): Promise<unknown> {
  const date = new Date();
  const meta = { id: makeRecordId(date, BigInt(number)), date: date.toISOString() };
  const moves = [
    [0, '+soft'],
    [100 * (number + 1), 'resign'],
  ];
  const record = readRecord({ format: 'linework', version: 1, game: 'blocks', meta, moves }, GAMES);
  return ask(page, 'keepGame', record);
}

async function measureBlocks(app: DrivenApp): Promise<void> {
  const steps: Record<string, (number: number) => Promise<unknown>> = {
    'a finished game': (number) => finishGame(app, number),
    'a listing of the library': () => ask(app.page, 'listGames', FIRST_ROWS),
    'a listing of Gomoku alone': () =>
      ask(app.page, 'listGames', { ...FIRST_ROWS, filter: { game: 'gomoku' } }),
  };
  for (const [label, step] of Object.entries(steps)) {
    const blocks: Block[] = [];
    for (let number = 0; number < REPEATS; number++) blocks.push(await longestBlock(app, () => step(number)));
    const median = (clock: keyof Block): number =>
      percentile(
        blocks.map((block) => block[clock]),
        50,
      );
    report(
      `the main process's block at ${label}, median of ${REPEATS}`,
      describeBlock({ ms: median('ms'), cpuMs: median('cpuMs') }),
    );
  }
}

async function measureSize(app: DrivenApp, count: number, file: string): Promise<void> {
  writeFileSync(file, sgfCollection(count));
  // A game that runs on without any input.
  const game = { game: 'blocks', rules: { mode: 'zen', gravity: 'steady' }, moves: [[0, 'tick']] };
  app.write('autosave/blocks-bench.linework', { format: 'linework', version: 1, ...game });
  await app.start('--game', 'blocks');
  await app.answerFileDialogs(file);
  await app.press('p');
  await app.status.getByText('Playing').waitFor();
  await measureImport(app, `importing ${count} games during a game of Blocks`, count, 0);
  await measureImport(app, 'importing them again, which adds none', 0, count);
  assert.equal(await app.status.textContent(), 'Playing', 'The game stopped during the measurement.');
  await measureBlocks(app);
  await app.stop();
  await app.start();
  await measure(app, 'from the home screen of the next start to a listing', () =>
    ask(app.page, 'listGames', FIRST_ROWS),
  );
}

/** The arguments are other numbers of games. */
export async function run(sizes: string[]): Promise<void> {
  if (process.platform !== 'linux') {
    report('importing', 'measured on Linux alone');
    return;
  }
  for (const count of sizes.length > 0 ? sizes.map(Number) : SIZES)
    await withScratchFolder((folder) => withApp((app) => measureSize(app, count, join(folder, 'games.sgf'))));
}
