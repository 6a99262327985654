// The engine's play in renju's tournament openings. Whenever the opponent may still swap, it keeps the game even.
// Otherwise it takes the most that it can. Every score here is black's.
import { pointName } from '../../../core/grid';
import { randomFraction, shuffled } from '../../../core/random';
import type { Step, StepProgress } from '../../rules/openings/steps';
import { legalActions, stepProgress } from '../../rules/position';
import { BLACK, EMPTY } from '../../rules/stones';
import type { Position, Searcher } from '../searcher';
import { balancingCell, openingNodes, withStone, type SearchBudget } from './balance';
import { bestLines, distinctCells, scoresByCount } from './fifth-moves';
import type { OpeningStrategy } from './strategy';

/** A score this near to zero counts as even, so any such choice will do. */
const EVEN = 50;
/** The most offers that the engine declares, where the rule allows more. */
const MOST_DECLARED = 8;
/** How many of white's best fourth moves are tried: to value three stones, and to play one. */
const FOURTHS = { valued: 3, played: 6 };
/** How many third stones are tried in search of an even one. */
const THIRDS = 13;
/** The least for one search, and the most for the first round. */
const MIN_NODES = 1000;
const FIRST_ROUND_NODES = 30_000;

function last(scores: readonly number[]): number {
  return scores[scores.length - 1];
}

/** The first item whose cost is even, or else the cheapest. When time runs out, the cheapest so far. */
function firstEven<Item>(
  items: readonly Item[],
  costOf: (item: Item) => number,
  budget: SearchBudget,
  even = EVEN,
): Item {
  let best = { item: items[0], cost: Infinity };
  for (const item of items) {
    const cost = costOf(item);
    if (budget.shouldStop()) break;
    if (cost < best.cost) best = { item, cost };
    if (cost <= even) break;
  }
  return best.item;
}

class Planner {
  /** The number of offers, or the most that can be declared. */
  private readonly count: number;
  /** The number of offers is not settled yet, or black need not offer at all. */
  private readonly isCountOpen: boolean;

  constructor(
    private readonly searcher: Searcher,
    private readonly position: Position,
    progress: StepProgress,
    /** The points that the step allows, in a random order. */
    private readonly cells: number[],
    private readonly budget: SearchBudget,
  ) {
    this.count = progress.count || MOST_DECLARED;
    this.isCountOpen = progress.count === 0 || progress.steps.some((step) => 'instead' in step);
  }

  move(step: Step): string {
    const name = (cell: number): string => pointName(cell, this.position.size);
    switch (step.kind) {
      case 'stone':
        return name(this.stone());
      case 'swap':
        return this.swap() ?? `offer:${name(this.offer())}`;
      case 'declare':
        return `declare:${this.declare()}`;
      case 'offer':
        return `offer:${name(this.offer())}`;
      case 'pick':
        return `pick:${name(this.pick())}`;
    }
  }

  private get stones(): number {
    return this.position.board.filter(Boolean).length;
  }

  private share(parts: number): SearchBudget {
    return { ...this.budget, nodes: Math.max(MIN_NODES, this.budget.nodes / parts) };
  }

  /** Black's score for each number of offers. With three stones on the board, white plays its best fourth for each. */
  private scores(position: Position, parts = 1): number[] {
    const { searcher, count } = this;
    if (position.toMove === BLACK) return scoresByCount(searcher, position, count, this.share(parts));
    const budget = this.share(parts * (FOURTHS.valued + 1));
    return bestLines(searcher, position, FOURTHS.valued, budget)
      .map(({ cells }) => scoresByCount(searcher, withStone(position, cells[0]), count, budget))
      .reduce((least, scores) => least.map((score, index) => Math.min(score, scores[index])));
  }

  /** How far from even a position is, at the number of offers that suits it best. */
  private imbalance(scores: readonly number[]): number {
    return Math.min(...(this.isCountOpen ? scores : [last(scores)]).map(Math.abs));
  }

  private stone(): number {
    const { searcher, position, cells, budget, stones } = this;
    if (stones < 2) return cells[0];
    if (stones === 4) {
      const near = searcher.candidates(position);
      return balancingCell(
        searcher,
        position,
        cells.filter((cell) => near.includes(cell)),
        budget,
      );
    }
    const scoresAfter = (cell: number, parts: number): number[] =>
      this.scores(withStone(position, cell), parts);
    if (stones === 2)
      return firstEven(
        distinctCells(position, cells),
        (cell) => this.imbalance(scoresAfter(cell, THIRDS)),
        budget,
      );
    const parts = FOURTHS.played + 1;
    const fourths = bestLines(searcher, position, FOURTHS.played, this.share(parts), (cell) =>
      cells.includes(cell),
    ).map((line) => line.cells[0]);
    return this.isCountOpen
      ? firstEven(
          shuffled(budget.random, fourths),
          (cell) => this.imbalance(scoresAfter(cell, parts)),
          budget,
        )
      : firstEven(fourths, (cell) => last(scoresAfter(cell, parts)), budget, -Infinity);
  }

  /** Null where black does better to make its offers. */
  private swap(): 'swap' | 'keep' | null {
    const { searcher, position, budget, stones } = this;
    const take = (isBlack: boolean): 'swap' | 'keep' =>
      isBlack === (position.toMove === BLACK) ? 'keep' : 'swap';
    const either = take(randomFraction(budget.random) < 0.5);
    if (stones < 3) return either;
    if (stones === 5) return take(bestLines(searcher, position, 1, budget)[0].score < 0);
    const scores = this.scores(position);
    if (!this.isCountOpen) return take(last(scores) > 0);
    if (last(scores) > 0) return stones === 4 ? null : take(true);
    // A later swap evens the game out, unless black has no good move at all.
    return scores[0] < -EVEN ? take(false) : either;
  }

  private declare(): number {
    const scores = this.scores(this.position);
    const [evenest] = scores.toSorted((first, second) => Math.abs(first) - Math.abs(second));
    // Between equals, more offers help white and fewer help black.
    return (evenest > 0 ? scores.lastIndexOf(evenest) : scores.indexOf(evenest)) + 1;
  }

  /** The best move that is not offered yet. The offers share the time of about two moves. */
  private offer(): number {
    const { searcher, position, cells, count } = this;
    const budget = this.share(Math.max(1, count / 2));
    return bestLines(searcher, position, 1, budget, (cell) => cells.includes(cell))[0].cells[0];
  }

  private pick(): number {
    const { searcher, position, cells, budget } = this;
    const worst = bestLines(searcher, position, cells.length, budget, (cell) => cells.includes(cell));
    return worst[worst.length - 1].cells[0];
  }
}

export const tournamentStrategy: OpeningStrategy = (
  searcher,
  { state, position, level, random, shouldStop },
) => {
  const progress = stepProgress(state);
  if (!progress) throw new Error('No tournament opening is under way');
  const { zone } = legalActions(state);
  const cells = [...state.board.keys()].filter((cell) => state.board[cell] === EMPTY && zone?.(cell));
  // A low level must not profit from a stronger search, such as a hint.
  searcher.host.clearHash();
  const points = shuffled(random, cells);
  const decide = (nodes: number): string =>
    new Planner(searcher, position, progress, points, { random: [...random], nodes, shouldStop }).move(
      progress.steps[0],
    );
  // A decision takes many searches, and is only as good as the last. So it is made quickly first, and then again with
  // more nodes for as long as time lasts.
  const rounds = [openingNodes(level)];
  while (rounds[0] > FIRST_ROUND_NODES) rounds.unshift(rounds[0] / 8);
  let move = decide(rounds[0]);
  for (const nodes of rounds.slice(1)) {
    const better = decide(nodes);
    if (shouldStop()) break;
    move = better;
  }
  return move;
};
