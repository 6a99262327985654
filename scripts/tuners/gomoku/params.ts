// Tunes the search parameters by playing small changes against each other.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomInt, createRandom, randomFraction } from '#shared/core/random';
import type { SearchParams } from '#shared/gomoku/engine/kernel-host';
import { Searcher } from '#shared/gomoku/engine/searcher';
import type { RuleName } from '#shared/gomoku/rules/rules';
import currentParams from '../../../shared/gomoku/engine/params.json' with { type: 'json' };
import { CORES, inParallel } from '../../parallel';
import { ROOT } from '../../tools';
import { BALANCED_SCORE, randomOpening, playPair } from './games';

/** How far a trial moves each parameter up or down, and its least value. A cost of 0 would never end the search. */
const RANGES: Record<keyof SearchParams, [spread: number, least: number]> = {
  futilityMargin: [30, 0],
  nullReduction: [10, 8],
  movesBase: [2, 2],
  movesPerDepth: [4, 1],
  gapBase: [50, 30],
  gapPerDepth: [16, 4],
  gapReduction: [16, 0],
  defenceCost: [2, 1],
  fourCost: [3, 2],
  vcfBudget: [10, 4],
  historyWeight: [40, 0],
  razorMargin: [80, 10],
  noHashMoveReduction: [6, 0],
  threeCost: [2, 2],
  futilityBase: [50, 0],
  razorBase: [100, 0],
  lateReduction: [14, 0],
  rootReduction: [16, 8],
};
const NAMES = Object.keys(currentParams) as (keyof SearchParams)[];
/** How many spreads a parameter moves for each point of lead, at first. It falls to a quarter of that. */
const RATE = 0.02;

interface Options {
  rule: RuleName;
  games: number;
  nodes: number;
  seed: number;
}

/** `round` makes a whole number of each value. */
function paramsAt(offsets: readonly number[], round: (value: number) => number): SearchParams {
  return Object.fromEntries(
    NAMES.map((name, index) => {
      const [spread, least] = RANGES[name];
      return [name, Math.max(least, round(currentParams[name] + spread * offsets[index]))];
    }),
  ) as SearchParams;
}

/** Simultaneous perturbation: each step plays a random change against its opposite, and moves toward the winner. */
export function climb({ rule, games, nodes, seed }: Options): number[] {
  const engines = [new Searcher(), new Searcher()] as const;
  const random = createRandom(seed);
  const roundAtRandom = (value: number): number => Math.floor(value + randomFraction(random));
  let offsets = NAMES.map(() => 0);
  for (let played = 0; played < games; played += 2) {
    const signs = offsets.map(() => 2 * randomInt(random, 2) - 1);
    engines.forEach(({ host }, side) => {
      const trial = offsets.map((offset, index) => offset + (1 - 2 * side) * signs[index]);
      host.setParams(paramsAt(trial, roundAtRandom));
    });
    const opening = randomOpening(engines[0], random, BALANCED_SCORE, rule);
    const step = RATE * (1 - (0.75 * played) / games) * (2 * playPair(engines, opening, nodes, rule) - 2);
    offsets = offsets.map((offset, index) => offset + step * signs[index]);
  }
  return offsets;
}

export async function tuneParams(options: Options): Promise<void> {
  const jobs = Array.from({ length: CORES }, (_, core) => ({
    ...options,
    games: options.games / CORES,
    seed: options.seed * 1000 + core,
  }));
  const climbs = await inParallel(import.meta.url, climb, jobs);
  const means = NAMES.map((_, index) => climbs.reduce((sum, offsets) => sum + offsets[index], 0) / CORES);
  const text = `${JSON.stringify(paramsAt(means, Math.round), null, 2)}\n`;
  console.log(text);
  writeFileSync(join(ROOT, 'shared/gomoku/engine/params.json'), text);
}
