// Measures the command line on files of a typical size, of ten times that size, and beyond each limit.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { blocks } from '#shared/blocks/rules/game';
import { columnLetter } from '#shared/core/grid';
import { MAX_MOVES } from '#shared/core/limits';
import { writeRecord } from '#shared/core/record';
import { readGameText, writeGameFile } from '#shared/files';
import { ROOT } from '../../scripts/tools';
import { percentile, report } from '../figures';
import { HOUR_MS, hourOfPlay } from '../hour';

const RUNS = 5;
/**
 * The child reports its own memory. The system's peak figure would include this process, which holds the file
 * contents.
 */
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.memoryUsage.rss()>>10))';

interface Cost {
  ms: number;
  megabytes: number;
  error: string;
}

function costOf(path: string): Cost {
  const runs = Array.from({ length: RUNS }, () => {
    const started = performance.now();
    const args = ['--import', REPORT_MEMORY, join(ROOT, 'dist/cli/linework.js'), 'inspect', path];
    const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    return { ms: performance.now() - started, megabytes: Number(/\d+\s*$/.exec(stderr)?.[0]) / 1024, stdout };
  });
  const { error = '' } = JSON.parse(runs[0].stdout) as { error?: string };
  const median = (field: 'ms' | 'megabytes'): number =>
    percentile(
      runs.map((run) => run[field]),
      50,
    );
  return { ms: median('ms'), megabytes: median('megabytes'), error };
}

/** An opening tree in which every position has four replies, each with a comment. */
function openingTree(nodes: number): string {
  const branch = (number: number, depth: number): string => {
    if (number > nodes) return '';
    const replies = [1, 2, 3, 4].map((reply) => branch(4 * number + reply, depth + 1)).join('');
    return `(;${'WB'[depth % 2]}[${columnLetter(depth)}${columnLetter(3 * (number % 4) + (depth % 3))}]C[Line ${number}]${replies})`;
  };
  return `(;GM[4]SZ[15]${[1, 2, 3, 4].map((first) => branch(first, 1)).join('')})`;
}

/** Repeats one hour of input, in a mode that never ends. */
function hoursOfBlocks(hours: number): string {
  const record = hourOfPlay(1);
  const moves = Array.from({ length: hours }, (_, hour) =>
    record.moves.map(([ms, key]) => [ms + hour * (HOUR_MS + 1000), key]),
  ).flat();
  return writeRecord({ ...record, rules: blocks.readRules({ mode: 'zen', gravity: 'steady' }), moves });
}

function fumenOf(pieces: number): string {
  const record = hourOfPlay(1);
  const drops = record.moves.flatMap(([, key], index) => (key === '+hard' ? [index] : []));
  return writeGameFile('a.fumen', { ...record, moves: record.moves.slice(0, drops[pieces]) }) as string;
}

const TYPICAL_FILES: [label: string, file: string, write: (times: number) => string][] = [
  ['an SGF tree of 15,000 nodes', 'tree.sgf', (times) => openingTree(15_000 * times)],
  [
    'the same as a record',
    'tree.linework',
    (times) => writeRecord(readGameText(openingTree(15_000 * times))),
  ],
  ['an hour of Blocks', 'hour.linework', hoursOfBlocks],
  ['a fumen of 300 pieces', 'game.fumen', (times) => fumenOf(300 * times)],
];

const OVERSIZED_FILES: [file: string, text: () => string][] = [
  ['deep.linework', () => '['.repeat(60e6)],
  ['long.linework', () => `[${'[0,"tick"],'.repeat(5 * MAX_MOVES)}0]`],
  ['full.linework', () => `[${`[${'{},'.repeat(999)}0],`.repeat(20_000)}0]`],
  ['deep.sgf', () => '(;'.repeat(30e6)],
  ['wide.sgf', () => `(;${'(;B[aa])'.repeat(7e6)})`],
  ['full.sgf', () => `(;C${'[]'.repeat(30e6)})`],
  ['long.sgf', () => `(${';B[aa];W[bb]'.repeat(5e6)})`],
  ['long.psq', () => `Piskvorky 15x15, 11:11, 0\n${'1,1,0\n'.repeat(10e6)}`],
  ['long.rec', () => `a\nb\n${'1,1,0\n'.repeat(10e6)}`],
  ['tags.txt', () => '[a "b"]'.repeat(8e6)],
  ['games.txt', () => '[a "b"]1'.repeat(7e6)],
  ['chatty.psq', () => `Piskvorky 15x15, 11:11, 0\n${'a\n'.repeat(30e6)}`],
  ['noisy.txt', () => '1 '.repeat(30e6)],
  ['long.txt', () => 'h8'.repeat(30e6)],
  ['long.ttr', () => `{"replay":{"frames":9,"events":[${'{"frame":1},'.repeat(5e6)}0]}}`],
  ['long.fumen', () => `v115@${'vhAAgH'.repeat(10e6)}`],
];

export function run(): void {
  const folder = mkdtempSync(join(tmpdir(), 'linework-limits-'));
  const measure = (file: string, text: string, bytes?: number): Cost => {
    writeFileSync(join(folder, file), text);
    if (bytes) truncateSync(join(folder, file), bytes);
    const cost = costOf(join(folder, file));
    rmSync(join(folder, file));
    return cost;
  };
  const baseline = measure('least.txt', 'h8');
  const describe = ({ ms, megabytes }: Cost): string =>
    `+${(ms - baseline.ms).toFixed(0)} ms, +${(megabytes - baseline.megabytes).toFixed(0)} MB`;
  report(
    'a game of one move, which the rest add to',
    `${baseline.ms.toFixed(0)} ms, ${baseline.megabytes.toFixed(0)} MB`,
  );
  for (const [label, file, write] of TYPICAL_FILES) {
    const costs = [1, 10].map((times) => measure(file, write(times)));
    for (const { error } of costs) if (error) throw new Error(`${file} was refused: ${error}`);
    report(`${label}; ten times that`, costs.map(describe).join('; '));
  }
  const refuse = (label: string, cost: Cost): void =>
    report(label, `${describe(cost)}: ${cost.error || 'NOT REFUSED'}`);
  refuse('huge.linework, 2,000 MB', measure('huge.linework', '', 2e9));
  for (const [file, text] of OVERSIZED_FILES) refuse(`${file}, about 60 MB`, measure(file, text()));
  rmSync(folder, { recursive: true });
}
