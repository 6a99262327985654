// Tunes the search's settings by playing small changes against each other.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { below, createRandom } from '#shared/core/random';
import type { KernelOptions, Knobs } from '#shared/gomoku/engine/kernel-host';
import present from '../../../shared/gomoku/engine/knobs.json' with { type: 'json' };
import { Searcher } from '#shared/gomoku/engine/searcher';
import { CORES, inParallel } from '../../parallel';
import { ROOT } from '../../tools';
import { drawOpening, playPair } from './games';

const MEMORY = { memoryBytes: 9 * 2 ** 20 };
const EVEN = 120;
/** A trial moves every setting by this share of itself, up or down. */
const SPREAD = 0.4;
/** How far a setting moves for each point of lead, as a logarithm. */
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
    points += playPair(engines, drawOpening(engines[1], random, EVEN), nodes);
  return points / (2 * Math.ceil(games / 2));
}

const perCore = <Job extends Options>(job: Job): Job[] =>
  Array.from({ length: CORES }, (_, core) => ({ ...job, seed: job.seed * 1000 + core }));

export async function duelKnobs(changes: string[], options: Options): Promise<void> {
  for (const change of changes) {
    const shares = await inParallel(
      import.meta.url,
      duel,
      perCore({
        ...options,
        games: options.games / CORES,
        change: { knobs: JSON.parse(change) as Partial<Knobs> },
      }),
    );
    console.log(
      `${change}: ${((100 * shares.reduce((sum, share) => sum + share)) / CORES).toFixed(1)}% of ${options.games} games`,
    );
  }
}

function scaled(logFactors: readonly number[]): Knobs {
  return Object.fromEntries(
    Object.entries(present).map(([name, value], index) => [
      name,
      Math.max(1, Math.round(value * Math.exp(logFactors[index]))),
    ]),
  ) as Knobs;
}

/** Simultaneous perturbation: each step plays a random change against its opposite, and moves toward the winner. */
export function climb({ games, nodes, seed, rounds }: Options & { rounds: number }): number[] {
  const engines = [new Searcher(MEMORY), new Searcher(MEMORY)] as const;
  const random = createRandom(seed);
  let logFactors = Object.keys(present).map(() => 0);
  for (let round = 0; round < rounds; round++) {
    const signs = logFactors.map(() => 2 * below(random, 2) - 1);
    engines.forEach(({ host }, index) =>
      host.setKnobs(
        scaled(logFactors.map((factor, knob) => factor + (1 - 2 * index) * signs[knob] * SPREAD)),
      ),
    );
    let lead = 0;
    for (let pair = 0; pair < games / 2; pair++)
      lead += 2 * playPair(engines, drawOpening(engines[0], random, EVEN), nodes) - 2;
    logFactors = logFactors.map((factor, knob) => factor + RATE * lead * signs[knob]);
  }
  return logFactors;
}

export async function tuneKnobs(options: Options & { rounds: number }): Promise<void> {
  const climbs = await inParallel(import.meta.url, climb, perCore(options));
  const knobs = scaled(
    climbs[0].map((_, knob) => climbs.reduce((sum, factors) => sum + factors[knob], 0) / CORES),
  );
  console.log(climbs.map(scaled), knobs);
  writeFileSync(join(ROOT, 'shared/gomoku/engine/knobs.json'), `${JSON.stringify(knobs, null, 2)}\n`);
}
