import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { cellAt } from '#shared/core/grid';
import { createRandom } from '#shared/core/random';
import { Searcher } from '#shared/gomoku/engine/searcher';
import { gomoku } from '#shared/gomoku/rules/game';
import { RULE_NAMES } from '#shared/gomoku/rules/rules';
import { wholeNumber } from '../../main/cli/app-options';
import { randomOpening, SIZE } from '../../scripts/tuners/gomoku/games';
import { ownEngine, wordsOf } from '../engine-process';
import { report } from '../figures';
import { playGame, type Contestant } from '../gomoku/referee';
import { reportMatch } from '../match';

interface Options {
  ms: number;
  itsMs?: number;
  rule: string;
  rounds: number;
  openings?: string;
  remarks?: boolean;
}

/** One opening a line, as `dx,dy` offsets from the centre. */
function readOpenings(file: string): number[][] {
  const centre = Math.floor(SIZE / 2);
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines
    .map((line) =>
      Array.from(line.matchAll(/(-?\d+),\s*(-?\d+)/g), ([, dx, dy]) =>
        cellAt(centre + Number(dx), centre + Number(dy), SIZE),
      ),
    )
    .filter((cells) => cells.length > 0);
}

function ownOpenings(): number[][] {
  const [searcher, random] = [new Searcher(), createRandom(1)];
  return Array.from({ length: 12 }, () => randomOpening(searcher, random, 80));
}

async function playMatch(
  commandLine: string,
  { ms, itsMs, rule, rounds, openings, remarks }: Options,
): Promise<void> {
  const ours: Contestant = { command: ownEngine('gomoku'), ms, times: [] };
  const theirs: Contestant = {
    command: wordsOf(commandLine),
    ms: itsMs ?? ms,
    times: [],
    onRemark: remarks ? console.log : undefined,
  };
  const rules = gomoku.readRules({ name: rule });
  const points: number[] = [];
  for (const opening of openings ? readOpenings(openings) : ownOpenings()) {
    for (let round = 0; round < rounds; round++) {
      points.push(
        await playGame([ours, theirs], rules, opening),
        1 - (await playGame([theirs, ours], rules, opening)),
      );
    }
  }
  reportMatch(commandLine, points, ours.times, theirs.times);
}

export async function run(args: string[]): Promise<void> {
  const program = new Command('npm run bench -- gomoku-match')
    .argument('[command...]', "each opponent's command line")
    .option('--ms <number>', 'the time for a move', wholeNumber, 200)
    .option('--its-ms <number>', "the opponent's time for a move, if it differs", wholeNumber)
    .addOption(new Option('--rule <name>').choices(RULE_NAMES).default('freestyle'))
    .option('--openings <file>', 'one opening a line, as dx,dy offsets from the centre')
    .option('--rounds <count>', 'how often each opening is played with both colours', wholeNumber, 1)
    .option('--remarks', "print the opponent's MESSAGE lines")
    .parse(args, { from: 'user' });
  if (program.args.length === 0) report('skipped', "it needs an opponent's command");
  for (const commandLine of program.args) await playMatch(commandLine, program.opts<Options>());
}
