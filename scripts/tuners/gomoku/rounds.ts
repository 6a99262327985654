// Rounds of self-play and learning. The games are kept in the system's temporary folder, for later rounds to learn from.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Weights } from '#shared/gomoku/engine/weights';
import { CORES, inParallel } from '../../parallel';
import { ROOT } from '../../tools';
import { writeWeights } from '../learn-network';
import { randomWeights, learn } from './learn';
import { PackedSamples } from './samples';
import { selfPlay } from './self-play';

export const TRAINED_RULES = ['freestyle', 'standard', 'renju'] as const;
export type TrainedRule = (typeof TRAINED_RULES)[number];

interface Options {
  games: number;
  nodes: number;
  seed: number;
  rounds: number;
  epochs: number;
  rate: number;
  keep: number;
  fresh?: boolean;
  from?: TrainedRule;
}

function fileOf(rule: TrainedRule): string {
  return `shared/gomoku/engine/networks/${rule}.json`;
}

function startingWeights(rule: TrainedRule, { fresh, from = rule, seed }: Options): Weights {
  const weights = fresh
    ? randomWeights(seed)
    : (JSON.parse(readFileSync(join(ROOT, fileOf(from)), 'utf8')) as Weights);
  const [black, white = black] = weights.sides;
  return { ...weights, sides: rule === 'renju' ? [black, white] : [black] };
}

export async function tuneWeights(rule: TrainedRule, options: Options): Promise<void> {
  const { games, nodes, seed, rounds, keep, fresh } = options;
  const folder = join(tmpdir(), 'linework-gomoku-games', rule);
  if (fresh) rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  let weights = startingWeights(rule, options);
  for (let round = seed; round < seed + rounds; round++) {
    const jobs = Array.from({ length: CORES }, (_, core) => ({
      weights,
      rule,
      nodes,
      games: Math.ceil(games / CORES),
      seed: round * 1000 + core,
    }));
    const played = await inParallel(new URL('self-play.ts', import.meta.url).href, selfPlay, jobs);
    if (games > 0) writeFileSync(join(folder, String(round).padStart(6, '0')), Buffer.concat(played));
    const files = readdirSync(folder).sort().slice(-keep);
    const samples = new PackedSamples(Buffer.concat(files.map((file) => readFileSync(join(folder, file)))));
    const learned = await learn(weights, samples, { ...options, rule, seed: round });
    weights = learned.weights;
    writeWeights(fileOf(rule), weights, 3);
    console.log(
      `round ${round}: ${samples.length} positions, held-out loss ${learned.valueLoss.toFixed(4)} for values and ${learned.policyLoss.toFixed(3)} for moves`,
    );
  }
}
