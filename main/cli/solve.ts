import { replay } from '#shared/core/record';
import type { SolveOptions } from '#shared/game-module';
import { GAMES, loadEngine } from '#shared/games';
import type { EncodingOption } from './encoding-option';
import type { NumberOption } from './number-option';
import { readWithWarnings } from './warnings';

export interface SolveFlags extends EncodingOption, NumberOption, SolveOptions {
  json?: boolean;
  ms: number;
}

export async function printSolution(
  file: string,
  { json, ms, encoding, number, ...options }: SolveFlags,
): Promise<void> {
  const record = await readWithWarnings(file, { encoding, number });
  const engine = await loadEngine(record.game);
  if (!engine.solve) throw new Error(`${file} holds a game of ${record.game}, which has no solver.`);
  const state = replay(GAMES[record.game], record);
  const deadline = performance.now() + ms;
  const { result, line, lines } = engine.solve(state, options, () => performance.now() >= deadline);
  const namesOf = (turns: unknown[]): string[] => turns.map((turn) => engine.judge.name(turn));
  if (json) {
    console.log(JSON.stringify({ result, line: namesOf(line), lines: lines?.map(namesOf) }));
    return;
  }
  console.log(result);
  for (const turns of lines ?? [line]) if (turns.length > 0) console.log(namesOf(turns).join('; '));
}
