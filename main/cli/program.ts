import type { Readable } from 'node:stream';
import { Command, CommanderError } from 'commander';
import { GAME_IDS, MODULES } from '#shared/games';
import manifest from '../../package.json' with { type: 'json' };
import { declareAppOptions, readAppOptions, wholeNumber, type AppOptions } from './app-options';
import { declareConvert } from './convert';
import { addEncodingOption } from './encoding-option';
import { runEngine } from './engine';
import type { ImportOptions } from './import';
import type { InspectOptions } from './inspect';
import { addNumberOption } from './number-option';
import { printReview, type ReviewOptions } from './review';
import { printSolution, type SolveFlags } from './solve';

const BAD_INPUT = 1;
const BAD_USAGE = 2;

interface Host {
  /** Opens the app, and gives its exit code if it waits for the end. */
  open(options: AppOptions): Promise<number> | undefined;
  allowsChromiumFlags: boolean;
  openStdin(): Readable;
}

/** Runs the command line. Resolves to the exit code, or to null when the app goes on in this process. */
export async function runProgram(args: readonly string[], host: Host): Promise<number | null> {
  let exitCode: number | null = 0;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may close the pipe early, which is not an error.
    if (error.code === 'EPIPE') process.exit();
    console.error(`linework: The output could not be written: ${error.message}`);
    process.exit(BAD_INPUT);
  });
  const program = new Command('linework')
    .description('Blocks, Gomoku and Lines. With no command, it opens the app.')
    .version(manifest.version)
    .exitOverride()
    .enablePositionalOptions()
    .helpCommand(true)
    .showHelpAfterError('(add --help to see the usage)');

  addEncodingOption(program.command('inspect'))
    .description('replay each file and print one line of JSON for it')
    .argument('<file...>', 'game files')
    .option('--all', 'print a line for every game in a file, and not only for the first')
    .action(async (files: string[], options: InspectOptions) => {
      // Imported here to keep the encoding detector out of start-up.
      const { inspectFiles } = await import('./inspect');
      exitCode = inspectFiles(files, options);
    });

  declareConvert(program.command('convert'));

  addNumberOption(addEncodingOption(program.command('review')))
    .description("list a game's mistakes")
    .argument('<file>', 'a game file')
    .option('--json', 'print one line of JSON')
    .option('--from <move>', 'judge only from this move or piece on', wholeNumber)
    .action((file: string, options: ReviewOptions) => printReview(file, options));

  addNumberOption(addEncodingOption(program.command('solve')))
    .description('look for a forced win in Gomoku, or a perfect clear in Blocks, in the last position')
    .argument('<file>', 'a game file')
    .option('--json', 'print one line of JSON')
    .option('--ms <number>', 'the longest time to search', wholeNumber, 10_000)
    .option('--height <rows>', 'in Blocks, the rows that the perfect clear takes', wholeNumber)
    .option('--all', 'in Blocks, list every perfect clear')
    .action((file: string, options: SolveFlags) => printSolution(file, options));

  addEncodingOption(program.command('import'))
    .description('add the games in files to the library')
    .argument('<file...>', 'game files')
    .option('--data-dir <folder>', 'where games, scores and settings are kept')
    .option('--json', 'print one line of JSON')
    .action(async (files: string[], options: ImportOptions) => {
      const { printImport } = await import('./import');
      exitCode = await printImport(files, { ...program.opts<ImportOptions>(), ...options });
    });

  const engine = program.command('engine').description("run a game's engine on standard input and output");
  for (const game of GAME_IDS) {
    const help = MODULES[game].engine?.help;
    if (!help) continue;
    const command = engine
      .command(game)
      .description(help.command)
      .action((options: { ms?: number }) =>
        runEngine(game, { ms: 0, ...options, version: manifest.version }, host.openStdin()),
      );
    if (help.ms) command.option('--ms <number>', help.ms, wholeNumber, 100);
  }

  declareAppOptions(program)
    .allowUnknownOption(host.allowsChromiumFlags)
    .allowExcessArguments(host.allowsChromiumFlags)
    .action(async () => {
      const files = program.args.filter((argument) => !host.allowsChromiumFlags || !argument.startsWith('-'));
      exitCode = (await host.open(readAppOptions(program, files))) ?? null;
    });

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
    console.error(`linework: ${error instanceof Error ? error.message : String(error)}`);
    return BAD_INPUT;
  }
}
