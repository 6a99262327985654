// Measures `linework convert` to a diagram of a game of 60 moves, with a caption in Russian and Chinese.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pointName } from '#shared/core/grid';
import { ROOT } from '../../scripts/tools';
import { percentile, report, timed } from '../figures';

const RUNS = 5;
const CAPTION = ['--caption', 'game', '--title', 'Урок 3. 连珠习题'];
const CASES = [
  ['out.sgf'],
  ['out.svg', ...CAPTION],
  ['out.png', ...CAPTION],
  ['out.png', '--print', ...CAPTION],
];

export function run(): void {
  const folder = mkdtempSync(join(tmpdir(), 'linework-diagrams-'));
  // Four rows cannot hold a five, and along them the colours alternate.
  const moves = Array.from({ length: 60 }, (_, index) => pointName(75 + index, 15));
  writeFileSync(join(folder, 'game.txt'), moves.join(' '));
  for (const args of CASES) {
    const convert = (): unknown =>
      spawnSync(process.execPath, [join(ROOT, 'dist/cli/linework.js'), 'convert', 'game.txt', ...args], {
        cwd: folder,
      });
    const ms = percentile(
      Array.from({ length: RUNS }, () => timed(convert)),
      50,
    );
    const kilobytes = statSync(join(folder, args[0])).size / 1024;
    report(
      args.filter((word) => !CAPTION.includes(word)).join(' '),
      `${Math.round(ms)} ms, ${Math.round(kilobytes)} KB`,
    );
  }
  rmSync(folder, { recursive: true });
}
