import { pointName } from '#shared/core/grid';
import { createRandom } from '#shared/core/random';
import { LEVELS } from '#shared/core/thinking';
import { chooseCell } from '#shared/gomoku/engine/levels';
import { Searcher } from '#shared/gomoku/engine/searcher';
import { positionOf } from '#shared/gomoku/engine/tasks';
import { gomoku } from '#shared/gomoku/rules/game';
import { randomOpening, SIZE } from '../../scripts/tuners/gomoku/games';
import { mean, report } from '../figures';

/** Pairs of games, indexed by the stronger level. The top levels are slow, so they play fewer. */
const PAIRS = [0, 0, 200, 200, 200, 100, 50, 30, 15, 5];

/**
 * Plays each level against the one below, from balanced openings with both colours. Node budgets make it
 * repeatable.
 */
export function run(args: string[]): void {
  const searchers = [new Searcher(), new Searcher()];
  for (const level of args.length > 0 ? args.map(Number) : LEVELS.slice(1)) {
    const random = createRandom(level);
    const points: number[] = [];
    for (let pair = 0; pair < PAIRS[level]; pair++) {
      const opening = randomOpening(searchers[0], random, 80);
      for (const strongSide of [0, 1]) {
        const state = gomoku.begin({ rules: gomoku.readRules({}), seed: 0 });
        while (!state.ending) {
          const weakness = (state.turns + strongSide) % 2;
          const cell =
            opening.at(state.turns) ??
            chooseCell(searchers[weakness], positionOf(state), { level: level - weakness, random });
          gomoku.play(state, pointName(cell ?? 0, SIZE), null);
        }
        points.push(Math.abs({ black: 1, draw: 0.5, white: 0 }[state.ending.winner] - strongSide));
      }
    }
    const won = points.filter((point) => point === 1).length;
    report(
      `level ${level} against level ${level - 1}, ${points.length} games`,
      `wins ${((100 * won) / points.length).toFixed(0)}%, scores ${(100 * mean(points)).toFixed(0)}%`,
    );
  }
}
