import type { Random } from '#shared/core/random';
import { codes, FEATURE_COUNT } from '#shared/gomoku/engine/codes';
import type { KernelHost } from '#shared/gomoku/engine/kernel-host';
import { WINNING_FOURS } from '#shared/gomoku/engine/kernel/threats';
import { NEARNESS_KINDS, nearnessOf, POLICY_NEARNESS, type Weights } from '#shared/gomoku/engine/weights';
import { Adam, train } from '../adam';
import { loadMoves } from './games';
import type { Sample } from './self-play';

const MOST_SAMPLES = 150_000;
/** A move's weights: seven for each side's code and one for each of the last two moves. */
const WIDTH = 16;

/** The weights that each listed move adds up, with the search's choice first. Null if that is not listed. */
function describeMoves(host: KernelHost, { moves, best }: Sample, unused: number): Uint16Array | null {
  const { kernel } = host;
  const side = moves.length % 2;
  loadMoves(host, moves);
  const cells = host.listed(kernel.listMoves, side);
  if (!cells.includes(best)) return null;
  const table = kernel.talliesOf(side ^ 1) & WINNING_FOURS ? 2 : 0;
  const described = new Uint16Array(cells.length * WIDTH).fill(unused);
  [best, ...cells.filter((cell) => cell !== best)].forEach((cell, index) => {
    const at = host.toKernel(cell);
    let slot = index * WIDTH;
    for (let whose = 0; whose < 2; whose++) {
      for (const feature of codes().features[kernel.codeAt(side ^ whose, at)])
        described[slot++] = (table + whose) * FEATURE_COUNT + feature;
      described[slot++] =
        POLICY_NEARNESS +
        whose * NEARNESS_KINDS +
        nearnessOf(at - host.toKernel(moves[moves.length - 1 - whose]));
    }
  });
  return described;
}

export function learnPolicy(
  host: KernelHost,
  weights: Weights,
  samples: readonly Sample[],
  epochs: number,
  random: Random,
): { weights: Partial<Weights>; loss: number } {
  const unused = weights.policy.length;
  // In a lost position every move is as good as another.
  const lessons = samples
    .filter(({ chance }) => chance > 0.05)
    .slice(-MOST_SAMPLES)
    .flatMap((sample) => describeMoves(host, sample, unused) ?? []);
  const policy = new Adam([...weights.policy, 0]);
  const odds = new Float32Array(512);
  const visit = (lesson: number, learns: boolean): number => {
    const described = lessons[lesson];
    const { values, gradient } = policy;
    const count = described.length / WIDTH;
    let total = 0;
    for (let move = 0; move < count; move++) {
      let logOdds = 0;
      for (let slot = move * WIDTH; slot < (move + 1) * WIDTH; slot++) logOdds += values[described[slot]];
      total += odds[move] = Math.exp(logOdds);
    }
    for (let move = 0; move < count && learns; move++) {
      const error = odds[move] / total - (move === 0 ? 1 : 0);
      for (let slot = move * WIDTH; slot < (move + 1) * WIDTH; slot++) gradient[described[slot]] += error;
    }
    gradient[unused] = 0;
    return -Math.log(odds[0] / total);
  };
  const loss = train(
    { samples: lessons.length, epochs: Math.min(epochs, 3), rate: 0.01, decay: 0.02, parts: [policy], visit },
    random,
  );
  return { weights: { policy: [...policy.values].slice(0, unused) }, loss };
}
