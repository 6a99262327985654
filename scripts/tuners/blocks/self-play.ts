// The trainer plans a few pieces, plays them all, and only then draws more. So stacks are labelled as the search sees them at its horizon.
import { nextPieces } from '#shared/blocks/rules/randomizer';
import { DISCOUNT, LOST, type Objective } from '#shared/blocks/engine/objectives';
import { Beam } from '#shared/blocks/engine/beam';
import { outlookOf } from '#shared/blocks/engine/outlook';
import { NO_PIECE, Stack } from '#shared/blocks/engine/stack';
import { PRESETS } from '#shared/blocks/rules/presets';
import { PIECES } from '#shared/blocks/rules/shapes';
import { Network, type NetworkWeights } from '#shared/core/network';
import { randomInt, createRandom, randomFraction, type Random } from '#shared/core/random';
import { DatasetBuilder, type Dataset } from '../learn-network';

const SPECS = {
  attack: PRESETS.modern.spec,
  dig: PRESETS.modern.spec,
  score: PRESETS.classic.spec,
  survive: PRESETS.wide.spec,
};
const MAX_PLANS = 60;
const MAX_HEIGHT = 30;
/** The share of a label that comes from later plans (the lambda of TD learning). */
const LAMBDA = 0.5;
/** The search mostly evaluates stacks that good play avoids, so some plans deliberately end in one. */
const EXPLORATION_RATE = 0.2;
/** The share of games that have an opponent. Without attack, it only serves to make bad stacks. */
const GARBAGE_GAMES: Record<Objective, number> = { attack: 0.65, dig: 0, score: 0.25, survive: 0.25 };
/** The rows in one attack, and the most attacks for each piece. */
const ATTACKS = [1, 1, 2, 2, 3, 4, 4, 5, 5, 5, 6, 7, 10];
const MAX_ATTACK_RATE = 0.13;
/** How many pieces beyond a stack its outlook shows. A search's last layer sees none, and its earlier layers see more. */
const PREVIEWS = [0, 0, 0, 0, 1, 2, 3, 4, 5];
const HISTORY = 6;

export interface Job {
  objective: Objective;
  weights: NetworkWeights;
  samples: number;
  depth: number;
  width: number;
  seed: number;
}

function raise(stack: Stack, rows: number, width: number, random: Random): void {
  const fullRow = (1 << width) - 1;
  let row = stack.rows[0];
  while (row === stack.rows[0]) row = fullRow & ~(1 << randomInt(random, width));
  stack.setRows(
    [...Array<number>(rows).fill(row), ...stack.rows.subarray(0, stack.height)].slice(0, MAX_HEIGHT),
  );
}

interface Played {
  dataset: Dataset;
  /** The mean reward of a piece. */
  earned: number;
  piecesPerLoss: number;
}

export function selfPlay({ objective, weights, samples, depth, width, seed }: Job): Played {
  const spec = SPECS[objective];
  const network = new Network(weights);
  const beam = new Beam(spec, objective, network);
  const random = createRandom(seed);
  const pick = (choices: number[]): number => choices[randomInt(random, choices.length)];
  const builder = new DatasetBuilder();
  const leaf = { stack: new Stack(), reward: 0, rootDrop: 0 };
  // The last pieces that were played, and then those to come.
  const queue: number[] = [];
  let earned = 0;
  let losses = 0;
  while (builder.labels.length < samples) {
    const stack = new Stack();
    stack.reserve = spec.hold ? randomInt(random, PIECES.length) : NO_PIECE;
    stack.hasOpponent = randomFraction(random) < GARBAGE_GAMES[objective];
    const attackRate = stack.hasOpponent ? MAX_ATTACK_RATE * randomFraction(random) : 0;
    const digRows = objective === 'dig' ? 7 + randomInt(random, 4) : 0;
    // The predicted value of each plan's last stack. Null if the next position differs from it.
    const steps: (number | null)[] = [];
    for (let continues = true; continues && steps.length < MAX_PLANS;) {
      const isRefilled = stack.dig < digRows - 2;
      for (; isRefilled && stack.dig < digRows; stack.dig++) raise(stack, 1, spec.width, random);
      while (queue.length < 2 * HISTORY + depth)
        queue.push(...nextPieces(spec.randomizer, random, undefined).map((piece) => PIECES.indexOf(piece)));
      const previews = pick(PREVIEWS);
      stack.outlook = outlookOf(queue.slice(0, HISTORY + previews), HISTORY);
      beam.value(stack);
      builder.add(network.features, LOST);
      // Garbage comes after the stack is recorded, so that its value includes the risk.
      if (stack.risen > 0) raise(stack, stack.risen, spec.width, random);
      stack.risen = 0;
      for (let piece = 0; piece < depth; piece++) {
        if (randomFraction(random) >= attackRate) continue;
        if (objective !== 'attack') raise(stack, 1 + randomInt(random, 2), spec.width, random);
        else if (randomInt(random, 2) === 0) stack.incoming += pick(ATTACKS);
        else raise(stack, pick(ATTACKS), spec.width, random);
      }
      const known = queue.slice(0, HISTORY + Math.max(depth, previews));
      const best = beam.search({
        stack,
        pieces: known.slice(HISTORY, HISTORY + depth),
        outlookAt: (drops) => outlookOf(known, HISTORY + drops),
        instantGravity: false,
        width,
      });
      queue.splice(0, depth);
      if (best) builder.labels[builder.labels.length - 1] = Math.max(LOST, best.value);
      const rank =
        randomFraction(random) < EXPLORATION_RATE
          ? Math.floor(randomFraction(random) ** 2 * beam.leafCount * 0.5)
          : 0;
      const isAlive = best !== null && beam.leaf(rank, leaf);
      continues = isAlive && (objective !== 'dig' || leaf.stack.dig > 0);
      stack.copy(leaf.stack);
      const wasFollowed = continues && rank === 0 && (objective !== 'dig' || stack.dig >= digRows - 2);
      steps.push(wasFollowed ? beam.value(stack) : null);
      earned += leaf.reward;
      if (!isAlive) losses++;
    }
    const first = builder.labels.length - steps.length;
    for (let index = steps.length - 2; index >= 0; index--) {
      const planned = steps[index];
      if (planned !== null)
        builder.labels[first + index] +=
          LAMBDA * DISCOUNT ** depth * (builder.labels[first + index + 1] - planned);
    }
  }
  const pieces = builder.labels.length * depth;
  return { dataset: builder.close(), earned: earned / pieces, piecesPerLoss: pieces / losses };
}
