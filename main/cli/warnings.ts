import { assumptionOf, discrepanciesOf } from '#shared/core/game-info';
import type { GameRecord } from '#shared/core/record';
import { GAMES } from '#shared/games';
import { inEnglish } from '#shared/text/translator';
import { gameIn, loadGameFile } from '../files/game-files';
import type { EncodingOption } from './encoding-option';
import type { NumberOption } from './number-option';

/** Reads a file's game. What was assumed or left out goes to standard error, so that the output stays as programs expect it. */
export async function readWithWarnings(
  file: string,
  options: EncodingOption & NumberOption,
): Promise<GameRecord> {
  const { record } = await gameIn(loadGameFile(file), options);
  const game = GAMES[record.game];
  for (const warning of [assumptionOf(game, record) ?? [], discrepanciesOf(game, record)].flat())
    console.error(`linework: ${file}: ${inEnglish(warning)}`);
  return record;
}
