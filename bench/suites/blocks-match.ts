import { Command } from 'commander';
import { wholeNumber } from '../../main/cli/app-options';
import { playGame, type Contestant } from '../blocks/referee';
import { FIRST_UNSEEN_SEED } from '../control';
import { ownEngine, wordsOf } from '../engine-process';
import { report } from '../figures';
import { reportMatch } from '../match';

const MAX_PIECES = 2000;

async function playMatch(commandLine: string, { ms, games }: { ms: number; games: number }): Promise<void> {
  const ours: Contestant = {
    command: ownEngine('blocks', '--ms', String(ms)),
    waitMs: 0,
    times: [],
    attack: 0,
  };
  const theirs: Contestant = { command: wordsOf(commandLine), waitMs: ms, times: [], attack: 0 };
  const points: number[] = [];
  for (let seed = FIRST_UNSEEN_SEED; points.length < games; seed += 2) {
    const seeds = [seed, seed + 1];
    points.push(await playGame([ours, theirs], seeds, MAX_PIECES));
    points.push(1 - (await playGame([theirs, ours], seeds, MAX_PIECES)));
  }
  reportMatch(commandLine, points, ours.times, theirs.times);
  const attacks = [ours, theirs].map(({ attack, times }) => (attack / times.length).toFixed(3));
  report('our attack a piece, and its', attacks.join(', '));
}

export async function run(args: string[]): Promise<void> {
  const program = new Command('npm run bench -- blocks-match')
    .argument('[command...]', "each opponent's command line")
    .option('--ms <number>', 'the time for a piece', wholeNumber, 30)
    .option('--games <count>', 'the number of games', wholeNumber, 40)
    .parse(args, { from: 'user' });
  if (program.args.length === 0) report('skipped', "it needs an opponent's command");
  for (const commandLine of program.args) await playMatch(commandLine, program.opts());
}
