import type { Control } from '../../core/thinking';
import type { Challenge } from '../../game-module';
import { lines } from '../rules/game';
import { observe } from './observation';
import { formatMove, sharedSearcher } from './tasks';

/** The engine seldom fills the board, so it stops after about as many moves as a person makes in half an hour. */
const TURNS = 300;

/** The engine's score, looking one move ahead. */
export function linesDailyTarget({ choice, seed }: Challenge, control: Control): number {
  const state = lines.begin({ rules: lines.readRules(choice), seed });
  while (!state.over && state.turns < TURNS && !control.isStopped()) {
    const best = sharedSearcher().rankMoves(observe(state)).at(0);
    lines.play(state, best ? formatMove(best.move) : 'resign', null);
  }
  return state.score;
}
