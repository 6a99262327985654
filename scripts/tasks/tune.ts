import { Argument, Command, Option } from 'commander';
import { OBJECTIVES } from '#shared/blocks/engine/objectives';
import { wholeNumber } from '../../main/cli/app-options';
import { tuneBlocks } from '../tuners/blocks/rounds';
import { duel } from '../tuners/gomoku/duel';
import { tuneParams } from '../tuners/gomoku/params';
import { TRAINED_RULES, tuneWeights } from '../tuners/gomoku/rounds';
import { tuneLines } from '../tuners/lines/rounds';

export async function run(args: string[]): Promise<void> {
  const program = new Command('npm run tune --');
  const tuner = (name: string, description: string, games: number, nodes: number): Command =>
    program
      .command(name)
      .description(description)
      .option('--games <count>', 'games in a round', wholeNumber, games)
      .option('--nodes <count>', 'nodes a move', wholeNumber, nodes)
      .option('--seed <number>', 'the seed of the first round', wholeNumber, 1);
  tuner('gomoku-weights', 'learn the evaluation and the move order by self-play', 2000, 1500)
    .addArgument(new Argument('<rules>').choices(TRAINED_RULES))
    .option('--rounds <count>', 'rounds of play and learning', wholeNumber, 1)
    .option('--epochs <count>', 'passes over the kept games in a round', wholeNumber, 2)
    .option('--rate <number>', 'the learning rate', Number, 0.004)
    .option('--keep <count>', 'how many of the latest rounds are learned from', wholeNumber, 4)
    .option('--fresh', 'start from nothing, not from the present weights')
    .addOption(
      new Option('--from <rules>', 'start from the weights of another rule set').choices(TRAINED_RULES),
    )
    .action(tuneWeights);
  const rule = new Option('--rule <name>').choices(TRAINED_RULES).default('freestyle');
  tuner('gomoku-params', 'tune the search parameters by self-play', 4000, 5000)
    .addOption(rule)
    .action(tuneParams);
  tuner('gomoku-duel', 'test the present engine against earlier weights or parameters', 4000, 10_000)
    .argument('<file>', 'a network, or some or all of the parameters, as JSON')
    .addOption(rule)
    .action(duel);
  const learner = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option('--samples <count>', 'positions in a round', wholeNumber, 100_000)
      .option('--width <count>', 'how wide the search that plays is', wholeNumber, 12)
      .option('--rounds <count>', 'rounds of play and learning', wholeNumber, 1)
      .option('--rate <number>', 'the learning rate', Number, 0.002)
      .option('--seed <number>', 'the seed of the first round', wholeNumber, 1)
      .option('--keep <count>', 'how many of the latest rounds are learned from', wholeNumber, 1)
      .option('--fresh', 'start from nothing, not from the present weights');
  learner('lines', 'learn the value of a board by self-play').action(tuneLines);
  learner('blocks', 'learn the value of a stack by self-play')
    .addArgument(new Argument('<objective>').choices(OBJECTIVES))
    .option('--depth <count>', 'pieces in a plan', wholeNumber, 3)
    .action(tuneBlocks);
  await program.parseAsync(args, { from: 'user' });
}
