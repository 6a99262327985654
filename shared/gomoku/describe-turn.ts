import { phrase, type Phrase } from '../text/phrase';
import type { GomokuState } from './rules/position';
import { colorOf } from './rules/stones';

/** The rule set and the side to move, as a puzzle or a printed problem states them. */
export function describeTurn({ rules, toMove }: GomokuState): Phrase {
  return phrase('gomoku.rulesAndTurn', {
    rules: phrase('gomoku.rules', { name: rules.name }),
    color: colorOf(toMove),
  });
}
