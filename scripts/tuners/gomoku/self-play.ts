import { cellAt, NO_CELL } from '#shared/core/grid';
import { randomInt, createRandom, randomFraction, type Random } from '#shared/core/random';
import { movesToWin, winningChance } from '#shared/gomoku/engine/scores';
import { Searcher } from '#shared/gomoku/engine/searcher';
import type { Weights } from '#shared/gomoku/engine/weights';
import type { RuleName } from '#shared/gomoku/rules/rules';
import { MAX_GAME_LENGTH, positionAfter, SIZE } from './games';
import { packSamples, type Sample } from './samples';

/** The TD(λ) weight: how much of a label comes from later positions, not from the search at that move. */
const LAMBDA = 0.7;
/** A search mostly visits positions that good play avoids, so some of those are labelled too. */
const DETOUR_CHANCE = 0.4;
const DETOUR_CHOICES = 12;
/** So short a search would spend most of its nodes on the other moves. */
const ROOT_MOVES = 20;
/** The share of games that begin as people's do, with three stones in the centre. */
const CENTRAL_SHARE: Record<RuleName, number> = { freestyle: 0.1, standard: 0.1, caro: 0.1, renju: 0.5 };
/** Other openings are played only if their score is within this. */
const PLAYABLE_SCORE = 300;
/** The search ends a game this many moves before the five, where it no longer evaluates positions. */
const LAST_MOVES = 4;

class Game {
  constructor(
    private readonly searcher: Searcher,
    private readonly random: Random,
    private readonly rule: RuleName,
    private readonly nodes: number,
  ) {}

  /** Null when the side to move has no legal move. */
  private examine(moves: number[]): { sample: Sample; isForced: boolean; isOver: boolean } | null {
    const limits = { nodes: this.nodes, rootMoves: this.bestRanked(moves, ROOT_MOVES) };
    const { lines, depth } = this.searcher.search(positionAfter(moves, this.rule), limits);
    if (lines.length === 0) return null;
    const [{ cells, score }] = lines;
    return {
      sample: { moves, best: cells[0], chance: winningChance(score) },
      isForced: depth <= 1,
      isOver: Math.abs(movesToWin(score) ?? Infinity) <= LAST_MOVES,
    };
  }

  private bestRanked(moves: readonly number[], count: number): number[] {
    const cells = this.searcher.candidates(positionAfter(moves, this.rule));
    return this.searcher.host.orderMoves(moves.length % 2, cells).slice(0, count);
  }

  private plausibleMove(moves: readonly number[]): number | undefined {
    const cells = this.bestRanked(moves, DETOUR_CHOICES);
    return cells.at(randomInt(this.random, Math.max(1, cells.length)));
  }

  private scatter(x: number, y: number, spreads: readonly number[]): number[] {
    const offset = (spread: number): number => randomInt(this.random, 2 * spread + 1) - spread;
    const cells = spreads.map((spread) => cellAt(x + offset(spread), y + offset(spread), SIZE));
    const isValid = !cells.includes(NO_CELL) && new Set(cells).size === cells.length;
    return isValid ? cells : this.scatter(x, y, spreads);
  }

  private opening(): number[] {
    const { random } = this;
    if (randomFraction(random) < CENTRAL_SHARE[this.rule]) {
      const moves = this.scatter(SIZE >> 1, SIZE >> 1, [0, 1, 2]);
      for (let extra = randomInt(random, 4); extra > 0; extra--) {
        const move = this.plausibleMove(moves);
        if (move !== undefined) moves.push(move);
      }
      return moves;
    }
    for (;;) {
      const spreads = Array<number>(2 + randomInt(random, 6)).fill(2 + randomInt(random, 3));
      const moves = this.scatter(1 + randomInt(random, SIZE - 2), 1 + randomInt(random, SIZE - 2), spreads);
      const [{ score }] = this.searcher.search(positionAfter(moves, this.rule), { nodes: 300 }).lines;
      if (Math.abs(score) < PLAYABLE_SCORE) return moves;
    }
  }

  play(): Sample[] {
    const moves = this.opening();
    const played: (Sample | null)[] = [];
    const detours: Sample[] = [];
    while (moves.length < MAX_GAME_LENGTH) {
      const found = this.examine([...moves]);
      if (!found) break;
      // The network never evaluates a position with a forced move.
      played.push(found.isForced ? null : found.sample);
      if (found.isOver) break;
      const isOpen = !found.isForced && Math.abs(found.sample.chance - 0.5) < 0.48;
      const other =
        isOpen && randomFraction(this.random) < DETOUR_CHANCE ? this.plausibleMove(moves) : undefined;
      const detour =
        other === undefined || other === found.sample.best ? null : this.examine([...moves, other]);
      if (detour && !detour.isForced) detours.push(detour.sample);
      moves.push(found.sample.best);
    }
    let later: number | null = null;
    for (const sample of played.toReversed()) {
      if (later !== null) later = 1 - later;
      if (sample) later = sample.chance += LAMBDA * ((later ?? sample.chance) - sample.chance);
    }
    return [...played.filter((sample) => sample !== null), ...detours];
  }
}

export interface SelfPlayJob {
  weights: Weights;
  rule: RuleName;
  games: number;
  nodes: number;
  seed: number;
}

export function selfPlay({ weights, rule, games, nodes, seed }: SelfPlayJob): Uint8Array {
  const game = new Game(new Searcher({ weights, memoryBytes: 9 * 2 ** 20 }), createRandom(seed), rule, nodes);
  return packSamples(Array.from({ length: games }, () => game.play()).flat());
}
