import { setTimeout as sleep } from 'node:timers/promises';
import { withApp } from '../../scripts/driven-app';
import { percentile, report } from '../figures';
import { framesASecond, logFrames } from '../frame-probe';

const SECONDS = 20;
const STACK = Array.from({ length: 12 }, (_, row) =>
  'IOTSZJLXTS'
    .split('')
    .with(row % 10, '.')
    .join(''),
);

export async function run(): Promise<void> {
  await withApp(async (app) => {
    const start = { board: STACK };
    app.write('autosave/blocks.linework', {
      format: 'linework',
      version: 1,
      game: 'blocks',
      rules: { mode: 'zen' },
      start,
      moves: [[0, 'tick']],
    });
    const page = await app.start('--game', 'blocks');
    await app.resize(1280, 800);
    await app.press('p');
    const log = await logFrames(page, async () => {
      for (let press = 0, end = Date.now() + SECONDS * 1000; Date.now() < end; press++) {
        await app.press(press % 8 === 7 ? 'Space' : ['ArrowLeft', 'ArrowRight'][press % 2]);
        await sleep(20);
      }
    });
    report('frames a second', framesASecond(log).toFixed(1));
    report(
      'script time of a frame, 99th percentile',
      `${percentile(
        log.frames.map(({ script }) => script),
        99,
      ).toFixed(1)} ms`,
    );
  });
}
