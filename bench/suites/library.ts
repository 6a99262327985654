import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { blocks } from '#shared/blocks/rules/game';
import { stack } from '#shared/blocks/testing/stacker';
import { makeRecordId } from '#shared/core/meta';
import { newRecord, writeRecord, type GameRecord } from '#shared/core/record';
import { deviceOf } from '../../main/store/device';
import { indexPath } from '../../main/store/jobs/index-file';
import { parseRecord } from '../../main/store/record-text';
import { withApp, type DrivenApp } from '../../scripts/driven-app';
import { SAMPLE_DATA } from '../../scripts/tools';
import { percentile, report } from '../figures';
import { describeGaps, frameGaps } from '../frame-probe';
import { hourOfPlay } from '../hour';

const GAMES = 20_000;
const SAMPLE_GAMES = [
  'gomoku/2026-12/20261217-030143-355m8o.linework',
  'lines/2026-12/20261215-235409-30fvtb.linework',
];
const RUNS = 7;
const THREE_YEARS_MS = 3 * 365 * 86_400_000;

/** Fills the library with three typical games over and over, told apart by a comment and dated across three years. */
function fill(app: DrivenApp): void {
  const sprint = newRecord(blocks, { rules: blocks.readRules({ mode: 'ultra' }), seed: 1 });
  const samples: GameRecord[] = [
    { ...sprint, moves: [...stack(blocks.begin(sprint), 200, (ms) => ms >= 100_000), [120_000, 'tick']] },
    ...SAMPLE_GAMES.map((file) => parseRecord(readFileSync(join(SAMPLE_DATA, 'games', file), 'utf8'))),
  ];
  app.write('settings.json', { backgroundReviews: false });
  for (let index = 0; index < GAMES; index++) {
    const date = new Date(Date.now() - (THREE_YEARS_MS * index) / GAMES);
    const id = makeRecordId(date, BigInt(index));
    const notes = { 0: { comment: `Game ${index}` } };
    const meta = {
      id,
      date: date.toISOString(),
      players: [{ name: `Игрок ${index}` }],
      event: `Cup ${index % 100}`,
    };
    const record = { ...samples[index % samples.length], meta, notes };
    app.write(`games/${record.game}/${date.toISOString().slice(0, 7)}/${id}.linework`, writeRecord(record));
  }
}

async function timeStart(app: DrivenApp): Promise<number> {
  const started = performance.now();
  await app.start();
  return performance.now() - started;
}

/** The time from the click to the frame after the first row appears. */
function timeOpening({ page }: DrivenApp): Promise<number> {
  return page.evaluate<number>(`new Promise((done) => {
    const started = performance.now();
    [...document.querySelectorAll('button')].find((button) => button.textContent === 'Library').click();
    requestAnimationFrame(function look() {
      requestAnimationFrame(document.querySelector('.games li') ? () => done(performance.now() - started) : look);
    });
  })`);
}

/** For each of a few searches, the time until the frame in which the list changes. */
function timeSearches({ page }: DrivenApp): Promise<number[]> {
  return page.evaluate<number[]>(`(async () => {
    const input = document.querySelector('input[type=search]');
    const count = () => document.querySelector('.filters [role=status]').textContent;
    const times = [];
    for (let round = 0; round < 5; round++)
      for (const text of ['игрок 1', 'игрок 12', 'игрок 123', 'игрок 1234']) {
        const [before, started] = [count(), performance.now()];
        input.value = text;
        input.dispatchEvent(new Event('input'));
        while (count() === before) await new Promise(requestAnimationFrame);
        times.push(performance.now() - started);
      }
    return times;
  })()`);
}

async function measureLibrary(full: DrivenApp, empty: DrivenApp): Promise<void> {
  fill(full);
  // The files were not written by the app, so it has neither score tables nor an index for them.
  await full.start();
  report(
    `indexing ${GAMES} games that it has never seen`,
    `${((await timeOpening(full)) / 1000).toFixed(1)} s`,
  );
  while (!existsSync(join(full.dataDir, indexPath(deviceOf(full.dataDir))))) await sleep(100);
  await full.stop();
  const times = { empty: [] as number[], full: [] as number[], opening: [] as number[] };
  for (let run = 0; run < RUNS; run++) {
    times.empty.push(await timeStart(empty));
    await empty.stop();
    times.full.push(await timeStart(full));
    await sleep(1000);
    times.opening.push(await timeOpening(full));
    if (run < RUNS - 1) await full.stop();
  }
  const [withNone, withAll, opening] = Object.values(times).map((values) => percentile(values, 50));
  report(
    `start with no games and with ${GAMES}, median of ${RUNS}`,
    `${withNone.toFixed(0)} ms, ${withAll.toFixed(0)} ms: ${(withAll / withNone).toFixed(2)} times`,
  );
  report('opening the library for the first time after a start', `${opening.toFixed(0)} ms`);
  report(
    'scrolling it by 40 pixels a frame',
    describeGaps(await frameGaps(full.page, 5, "document.querySelector('.games').scrollTop += 40")),
  );
  const searches = await timeSearches(full);
  report(
    'from a letter in the search box to the new list: median, longest of 20',
    `${percentile(searches, 50).toFixed(0)} ms, ${Math.max(...searches).toFixed(0)} ms`,
  );
}

/**
 * The stage requests its frame during the seek, so it has drawn before the callback that is requested next
 * runs.
 */
async function measureSeeking(app: DrivenApp): Promise<void> {
  const page = await app.start(app.write('hour.linework', writeRecord(hourOfPlay(1))));
  await page.locator('.timeline input').waitFor();
  await sleep(1000);
  const times = await page.evaluate<number[]>(`(async () => {
    const input = document.querySelector('.timeline input');
    const frame = () => new Promise(requestAnimationFrame);
    const times = [];
    for (let seek = 1; seek <= 200; seek++) {
      await frame();
      await new Promise((done) => setTimeout(done, seek % 16));
      const started = performance.now();
      input.value = ((seek * 0.618034) % 1) * input.max;
      input.dispatchEvent(new Event('input'));
      await frame();
      times.push(performance.now() - started);
    }
    return times;
  })()`);
  report(
    "from a seek in an hour's game to its drawing: median, longest of 200",
    `${percentile(times, 50).toFixed(1)} ms, ${Math.max(...times).toFixed(1)} ms`,
  );
}

export async function run(): Promise<void> {
  await withApp(measureSeeking);
  await withApp((full) => withApp((empty) => measureLibrary(full, empty)));
}
