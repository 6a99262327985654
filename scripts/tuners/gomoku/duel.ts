// Plays the present engine against other weights or search parameters, until a sequential test says which is better.
import { readFileSync } from 'node:fs';
import { createRandom } from '#shared/core/random';
import type { KernelOptions, SearchParams } from '#shared/gomoku/engine/kernel-host';
import { Searcher } from '#shared/gomoku/engine/searcher';
import type { Weights } from '#shared/gomoku/engine/weights';
import type { RuleName } from '#shared/gomoku/rules/rules';
import { CORES, inParallel } from '../../parallel';
import { BALANCED_SCORE, playPair, randomOpening } from './games';
import { ELO_TO_PROVE, isBetter } from './sequential-test';

const PAIRS_A_JOB = 50;

interface Options {
  rule: RuleName;
  games: number;
  nodes: number;
  seed: number;
}

export function playPairs({ other, rule, nodes, seed }: Options & { other: KernelOptions }): number[] {
  const engines = [new Searcher(), new Searcher(other)] as const;
  const random = createRandom(seed);
  return Array.from(
    { length: PAIRS_A_JOB },
    () => playPair(engines, randomOpening(engines[1], random, BALANCED_SCORE, rule), nodes, rule) / 2,
  );
}

/** The file is an earlier copy of `params.json`, or of the rule set's network. */
export async function duel(file: string, options: Options): Promise<void> {
  const content = JSON.parse(readFileSync(file, 'utf8')) as Weights | Partial<SearchParams>;
  const other = 'patterns' in content ? { weights: content } : { params: content };
  const scores: number[] = [];
  while (2 * scores.length < options.games && isBetter(scores) === null) {
    const jobs = Array.from({ length: CORES }, (_, core) => ({
      ...options,
      other,
      seed: options.seed * 1_000_000 + scores.length + core,
    }));
    scores.push(...(await inParallel(import.meta.url, playPairs, jobs)).flat());
  }
  const share = scores.reduce((sum, score) => sum + score) / scores.length;
  const verdict = { true: 'better', false: `not ${ELO_TO_PROVE} Elo better`, null: 'undecided' };
  console.log(
    `The present engine scored ${(100 * share).toFixed(1)}% of ${2 * scores.length} games: ${verdict[`${isBetter(scores)}`]}.`,
  );
}
