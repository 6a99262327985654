// The difficulty levels. Low levels search less and sometimes overlook a stone, but never play a random
// move.
import { randomFraction, type Random } from '../../core/random';
import { EMPTY } from '../rules/stones';
import { FIVES } from './kernel/threats';
import { isLegal, type SearchOptions, type Position, type Searcher } from './searcher';

interface Level {
  depth?: number;
  nodes: number;
  /** The budget of the VCF search (a win by continuous fours), if lower than the default. */
  vcfBudget?: number;
  /** The probability of overlooking the opponent's last stone. */
  missChance: number;
  /** The largest random bonus that is added to a move's score. */
  noise: number;
}

const LEVELS: readonly Level[] = [
  { depth: 1, nodes: 2000, vcfBudget: 0, missChance: 1, noise: 1500 },
  { depth: 1, nodes: 2000, vcfBudget: 0, missChance: 0.3, noise: 900 },
  { depth: 1, nodes: 2000, vcfBudget: 0, missChance: 0.04, noise: 600 },
  { depth: 2, nodes: 20_000, vcfBudget: 3, missChance: 0, noise: 480 },
  { nodes: 650, missChance: 0, noise: 50 },
  { nodes: 5000, missChance: 0, noise: 30 },
  { nodes: 45_000, missChance: 0, noise: 18 },
  { nodes: 450_000, missChance: 0, noise: 8 },
  { nodes: 4_000_000, missChance: 0, noise: 8 },
];
/** Levels that search to depth 1 consider only this many of the best-ranked moves. */
const SHALLOW_CANDIDATES = 8;
/** Subtracted from a move's score for each game that was lost after it, or half of the level's noise if that is more. */
const LOSING_MOVE_PENALTY = 120;

export interface Difficulty {
  level: number;
  random: Random;
  /** The cells that the engine played in this position in games that it lost, one entry per game. */
  losingMoves?: readonly number[];
  shouldStop?: () => boolean;
}

/**
 * The position without the last stone, and the candidate moves in it. Null if the stone is too obvious to
 * miss.
 */
function withoutLastStone(
  searcher: Searcher,
  position: Position,
): { position: Position; rootMoves: number[] } | null {
  const { host } = searcher;
  const last = position.recent?.at(-1);
  searcher.load(position);
  const hasFive = ((host.kernel.threatCountsOf(0) | host.kernel.threatCountsOf(1)) & FIVES) !== 0;
  if (last === undefined || hasFive || position.board.filter(Boolean).length < 4) return null;
  const perceived = {
    ...position,
    board: position.board.with(last, EMPTY),
    recent: position.recent?.slice(0, -1),
  };
  const rootMoves = searcher.candidates(perceived).filter((cell) => isLegal(position, cell));
  return rootMoves.length > 0 ? { position: perceived, rootMoves } : null;
}

/** Null when there is no legal move. */
export function chooseCell(
  searcher: Searcher,
  position: Position,
  { level, random, losingMoves = [], shouldStop }: Difficulty,
): number | null {
  const { depth, nodes, vcfBudget, missChance, noise } = LEVELS[level - 1];
  const { host } = searcher;
  const perceived = (randomFraction(random) < missChance ? withoutLastStone(searcher, position) : null) ?? {
    position,
    rootMoves: searcher.candidates(position),
  };
  const limits: SearchOptions = {
    depth,
    nodes,
    shouldStop,
    rootMoves:
      depth === 1
        ? host.orderMoves(position.toMove - 1, perceived.rootMoves).slice(0, SHALLOW_CANDIDATES)
        : perceived.rootMoves,
    bias: (cell) =>
      Math.round(randomFraction(random) * noise) -
      Math.max(LOSING_MOVE_PENALTY, noise / 2) * losingMoves.filter((other) => other === cell).length,
  };
  // Lower levels must not reuse stronger searches from the hash table, or leave weakened results in it.
  const limitsVcf = vcfBudget !== undefined;
  if (limitsVcf) host.setParams({ vcfBudget: vcfBudget });
  if (level < LEVELS.length) host.clearHash();
  const best = searcher.search(perceived.position, limits).lines.at(0);
  if (limitsVcf) {
    host.setParams();
    host.clearHash();
  }
  return best?.cells[0] ?? null;
}
