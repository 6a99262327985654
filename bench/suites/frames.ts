import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { blocks } from '#shared/blocks/rules/game';
import type { BlocksState, BlocksTypes } from '#shared/blocks/rules/well';
import { replay, type GameRecord } from '#shared/core/record';
import { withApp } from '../../scripts/driven-app';
import { percentile, report } from '../figures';
import { describeGaps, framesPerSecond, gapsDuring, logFrames, type FrameLog } from '../frame-probe';

const SECONDS = 30;
/** Four quads deep, with its gap where an upright I falls. It is high enough to warn of danger, and ends in a perfect clear. */
const STACK = Array.from({ length: 16 }, (_, row) =>
  'IOTSZJLXIOTSZJLXIO'
    .slice(row % 8, (row % 8) + 10)
    .split('')
    .with(5, '.')
    .join(''),
);
/** Both players' keys in turn. Each press changes the picture. */
const STEERING = ['a', 'ArrowLeft', 'v', 'Period', 'd', 'ArrowRight', 'c', 'Comma'];
/** Both players clear a quad at once, so their attacks cancel. */
const QUADS = ['v', 'Period', 'w', 'ArrowUp'];
const DROP_EVERY_MS = 7600;
const EFFECTS_MS = 1000;

/** For each press, the number of frames from its timestamp or its arrival to the frame that showed it. */
function framesToShow({ frames, keys }: FrameLog, since: 'stamp' | 'received'): number[] {
  return keys.flatMap((key) => {
    const shown = frames.findIndex(({ start, painted }) => start >= key.received && painted);
    return shown < 0 ? [] : [shown - frames.findIndex(({ start }) => start >= key[since]) + 1];
  });
}

/** Each frame's script time, including the key handlers that ran since the previous frame. */
function scriptTimes({ frames, keys }: FrameLog): number[] {
  return frames.map(({ start, script }, index) =>
    keys
      .filter(({ received }) => received < start && received >= (frames[index - 1]?.start ?? 0))
      .reduce((sum, key) => sum + key.script, script),
  );
}

function savedState(dataDir: string): BlocksState {
  const folder = join(dataDir, 'autosave');
  const [file] = readdirSync(folder).filter((name) => name.endsWith('.linework'));
  return replay(blocks, JSON.parse(readFileSync(join(folder, file), 'utf8')) as GameRecord<BlocksTypes>);
}

/** Moving e2 to e5 completes a line of nine on a crowded board, which is the most that Lines draws. */
const NINE = '...567823 456782345 678234567 823456782 1111.1111 2345.7823 4567.2345 6782.4567 823415678';
const CLEARS = 10;
const CLEAR_MS = 2300;

async function longLines(): Promise<void> {
  await withApp(async (app) => {
    const next = ['a9', 'b9', 'c9'].map((at) => ({ color: 2, at }));
    const record = { game: 'lines', seed: 1, start: { board: NINE.split(' '), next }, moves: ['e1-e2'] };
    app.write('autosave/lines-bench.linework', { format: 'linework', version: 1, ...record });
    const page = await app.start('--game', 'lines');
    await app.resize(1280, 800);
    await app.cell('e2').waitFor();
    const gaps: number[] = [];
    for (let clear = 0; clear < CLEARS; clear++) {
      await app.cell('e2').click();
      const during = await gapsDuring(page, async () => {
        await app.cell('e5').click();
        await sleep(CLEAR_MS);
      });
      gaps.push(...during);
      if (!(await app.status.textContent())?.startsWith('42 ')) throw new Error('The line was not cleared.');
      await app.press('ControlOrMeta+z');
    }
    report('Lines, while nine balls are cleared', describeGaps(gaps));
  });
}

async function twoWells(): Promise<void> {
  await withApp(async (app) => {
    const rules = { mode: 'versus', gravity: 'off' };
    const start = { board: STACK, queue: 'I'.repeat(20) };
    app.write('autosave/blocks-bench.linework', {
      format: 'linework',
      version: 1,
      game: 'blocks',
      rules,
      start,
      moves: [[0, 'tick']],
    });
    const page = await app.start('--game', 'blocks');
    await app.resize(1280, 800);
    await app.press('p');
    const dropTimes: number[] = [];
    const log = await logFrames(page, async () => {
      const began = Date.now();
      for (let round = 0; Date.now() < began + SECONDS * 1000; round++) {
        for (const key of STEERING) {
          await app.press(key);
          await sleep(25 + (round % 17));
        }
        if (Date.now() < began + dropTimes.length * DROP_EVERY_MS) continue;
        await app.press(...QUADS);
        dropTimes.push(await page.evaluate<number>('performance.now()'));
      }
    });
    if ((await app.status.textContent()) !== 'Playing')
      throw new Error('The game stopped during the measurement.');
    await app.stop();
    if (!savedState(app.dataDir).wells.every(({ lines }) => lines === STACK.length))
      throw new Error('The drops did not clear the stacks, so the effects were not measured.');
    report('frames a second, with two wells', framesPerSecond(log).toFixed(1));
    report(
      '  in the second after each pair of quads',
      dropTimes
        .map((time) => log.frames.filter(({ start }) => start >= time && start < time + EFFECTS_MS))
        .map((frames) => framesPerSecond({ ...log, frames }).toFixed(1))
        .join(', '),
    );
    report(
      "a frame's script time, median and 99th percentile",
      [50, 99].map((percent) => `${percentile(scriptTimes(log), percent).toFixed(1)} ms`).join(', '),
    );
    for (const since of ['received', 'stamp'] as const) {
      const waits = framesToShow(log, since);
      const next = waits.filter((wait) => wait === 1).length;
      report(
        `frames from a press's ${since === 'stamp' ? 'timestamp' : 'arrival'} to its picture, 99th percentile`,
        `${percentile(waits, 99)} (the next frame for ${next} of ${waits.length})`,
      );
    }
    report(
      "from a press's timestamp to its arrival, median",
      `${percentile(
        log.keys.map(({ stamp, received }) => received - stamp),
        50,
      ).toFixed(1)} ms`,
    );
  });
}

export async function run(): Promise<void> {
  await twoWells();
  await longLines();
}
