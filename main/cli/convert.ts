import { Option, type Command } from 'commander';
import { CAPTIONS, pictureFormatOf, PICTURE_FORMATS, type DiagramOptions } from '#shared/diagram/options';
import { EXTENSIONS } from '#shared/files';
import { inEnglish } from '#shared/text/translator';
import { saveFile } from '../files/file-io';
import { saveGameFile } from '../files/game-files';
import { wholeNumber } from './app-options';
import { addEncodingOption, type EncodingOption } from './encoding-option';
import { addNumberOption, type NumberOption } from './number-option';
import { readWithWarnings } from './warnings';

type ConvertOptions = EncodingOption & NumberOption & DiagramOptions & { numbers: boolean };

function diagramFlags(): Option[] {
  return [
    new Option('--print', 'draw in black and white'),
    new Option('--move <number>', 'show the position after this move (default: the last)').argParser(
      wholeNumber,
    ),
    new Option('--from <move>', 'number the stones from this move on (default: 1)').argParser(wholeNumber),
    new Option('--game-numbers', 'keep the numbers of the game, and do not count from 1'),
    new Option('--no-numbers', 'number no stone'),
    new Option('--caption <kind>', 'name the players, event and result, or who is to move').choices(CAPTIONS),
    new Option('--title <text>', 'a line of your own under the board'),
  ].map((flag) => flag.helpGroup('Options for a diagram:'));
}

async function convert(source: string, target: string, options: ConvertOptions): Promise<void> {
  const record = await readWithWarnings(source, options);
  const format = pictureFormatOf(target);
  if (!format) {
    await saveGameFile(target, record);
    return;
  }
  const { diagramOf } = await import('../files/diagrams');
  const from = options.numbers ? Math.max(1, options.from ?? 1) : Infinity;
  const diagram = await diagramOf(record, { ...options, from }, inEnglish);
  saveFile(target, () => diagram.write(format));
  if (format === 'png' && diagram.missing)
    console.error(`linework: ${inEnglish('diagram.missing', { characters: diagram.missing })}`);
}

export function declareConvert(command: Command): void {
  const flags = diagramFlags();
  addNumberOption(addEncodingOption(command))
    .description(
      `convert a game between formats, chosen by extension: ${EXTENSIONS.join(', ')}; or draw a diagram: ${PICTURE_FORMATS.join(', ')}`,
    )
    .argument('<in>', 'the file to read')
    .argument('<out>', 'the file to write')
    .action((source: string, target: string, options: ConvertOptions) => {
      const given = flags.find((flag) => command.getOptionValueSource(flag.attributeName()) === 'cli');
      if (given && !pictureFormatOf(target))
        command.error(`error: option '${given.long}' is for a diagram, so <out> must end in .png or .svg`);
      return convert(source, target, options);
    });
  for (const flag of flags) command.addOption(flag);
}
