import { below, createRandom, fraction, type Random } from '#shared/core/random';
import { movesToWin, winningChance } from '#shared/gomoku/engine/scores';
import { Searcher } from '#shared/gomoku/engine/searcher';
import type { Weights } from '#shared/gomoku/engine/weights';
import { drawOpening, LONGEST_GAME, positionAfter } from './games';

/** A position, with the move that the search chose and the mover's chance. */
export interface Sample {
  moves: number[];
  best: number;
  chance: number;
}

/** How much of a label comes from how the game went on, and not from the search at that move. */
const LOOK_AHEAD = 0.6;
/** A search meets mostly positions that good play avoids, so some of those are labelled too. */
const DETOUR_CHANCE = 0.4;
const DETOUR_CHOICES = 16;

function playGame(searcher: Searcher, random: Random, nodes: number): Sample[] {
  const { host } = searcher;
  const moves = drawOpening(searcher, random, 350);
  const played: (Sample | null)[] = [];
  const detours: Sample[] = [];
  const examine = (line: number[]): { sample: Sample | null; best: number; isProven: boolean } => {
    const {
      lines: [
        {
          cells: [best],
          score,
        },
      ],
      depth,
    } = searcher.search(positionAfter(line), { nodes });
    // A forced move is answered at the first depth, and the network is never asked about such a position.
    return {
      sample: depth > 1 ? { moves: line, best, chance: winningChance(score) } : null,
      best,
      isProven: movesToWin(score) !== null,
    };
  };
  for (let isOver = false; !isOver && moves.length < LONGEST_GAME;) {
    const { sample, best, isProven } = examine([...moves]);
    played.push(sample);
    isOver = isProven;
    if (sample && !isProven && fraction(random) < DETOUR_CHANCE) {
      const side = moves.length % 2;
      const choices = host.ranked(side, host.listed(host.kernel.listMoves, side)).slice(0, DETOUR_CHOICES);
      const detour = choices.length > 0 && examine([...moves, choices[below(random, choices.length)]]).sample;
      if (detour) detours.push(detour);
    }
    moves.push(best);
  }
  let later: number | null = null;
  for (const sample of played.toReversed()) {
    if (later !== null) later = 1 - later;
    if (sample) later = sample.chance += LOOK_AHEAD * ((later ?? sample.chance) - sample.chance);
  }
  return [...played.filter((sample) => sample !== null), ...detours];
}

export function selfPlay({
  weights,
  games,
  nodes,
  seed,
}: {
  weights: Weights;
  games: number;
  nodes: number;
  seed: number;
}): Sample[] {
  const searcher = new Searcher({ weights, memoryBytes: 9 * 2 ** 20 });
  const random = createRandom(seed);
  return Array.from({ length: games }, () => playGame(searcher, random, nodes)).flat();
}
