// Tunes the search parameters by playing small changes against each other.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomInt, createRandom } from '#shared/core/random';
import type { KernelOptions, SearchParams } from '#shared/gomoku/engine/kernel-host';
import { Searcher } from '#shared/gomoku/engine/searcher';
import currentParams from '../../../shared/gomoku/engine/params.json' with { type: 'json' };
import { CORES, inParallel } from '../../parallel';
import { ROOT } from '../../tools';
import { randomOpening, playPair } from './games';

const MEMORY = { memoryBytes: 11 * 2 ** 20 };
const BALANCED_SCORE = 120;
/** A trial scales every parameter up or down by this much, as a logarithm. */
const SPREAD = 0.4;
/** How far a parameter moves for each point of lead, as a logarithm. */
const RATE = 0.012;

interface Options {
  games: number;
  nodes: number;
  seed: number;
}

export function duel({ change, games, nodes, seed }: Options & { change: KernelOptions }): number {
  const engines = [new Searcher({ ...MEMORY, ...change }), new Searcher(MEMORY)] as const;
  const random = createRandom(seed);
  let points = 0;
  for (let pair = 0; pair < games / 2; pair++)
    points += playPair(engines, randomOpening(engines[1], random, BALANCED_SCORE), nodes);
  return points / (2 * Math.ceil(games / 2));
}

const perCore = <Job extends Options>(job: Job): Job[] =>
  Array.from({ length: CORES }, (_, core) => ({ ...job, seed: job.seed * 1000 + core }));

export async function duelParams(changes: string[], options: Options): Promise<void> {
  for (const change of changes) {
    const shares = await inParallel(
      import.meta.url,
      duel,
      perCore({
        ...options,
        games: options.games / CORES,
        change: { params: JSON.parse(change) as Partial<SearchParams> },
      }),
    );
    console.log(
      `${change}: ${((100 * shares.reduce((sum, share) => sum + share)) / CORES).toFixed(1)}% of ${options.games} games`,
    );
  }
}

function scaled(logFactors: readonly number[]): SearchParams {
  return Object.fromEntries(
    Object.entries(currentParams).map(([name, value], index) => [
      name,
      Math.max(1, Math.round(value * Math.exp(logFactors[index]))),
    ]),
  ) as SearchParams;
}

/** Simultaneous perturbation: each step plays a random change against its opposite, and moves toward the winner. */
export function climb({ games, nodes, seed, rounds }: Options & { rounds: number }): number[] {
  const engines = [new Searcher(MEMORY), new Searcher(MEMORY)] as const;
  const random = createRandom(seed);
  let logFactors = Object.keys(currentParams).map(() => 0);
  for (let round = 0; round < rounds; round++) {
    const signs = logFactors.map(() => 2 * randomInt(random, 2) - 1);
    engines.forEach(({ host }, index) =>
      host.setParams(
        scaled(logFactors.map((factor, param) => factor + (1 - 2 * index) * signs[param] * SPREAD)),
      ),
    );
    let lead = 0;
    for (let pair = 0; pair < games / 2; pair++)
      lead += 2 * playPair(engines, randomOpening(engines[0], random, BALANCED_SCORE), nodes) - 2;
    logFactors = logFactors.map((factor, param) => factor + RATE * lead * signs[param]);
  }
  return logFactors;
}

export async function tuneParams(options: Options & { rounds: number }): Promise<void> {
  const climbs = await inParallel(import.meta.url, climb, perCore(options));
  const params = scaled(
    climbs[0].map((_, param) => climbs.reduce((sum, factors) => sum + factors[param], 0) / CORES),
  );
  console.log(climbs.map(scaled), params);
  writeFileSync(join(ROOT, 'shared/gomoku/engine/params.json'), `${JSON.stringify(params, null, 2)}\n`);
}
