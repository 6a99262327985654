import type { InfoRules } from '../../core/game';
import { RESULT_REASONS } from '../../core/meta';
import { phrase } from '../../text/phrase';
import type { GomokuTypes } from './position';
import { RULE_NAMES } from './rules';

export const gomokuInfo: InfoRules<GomokuTypes> = {
  ruleNames: RULE_NAMES,
  describeRuleSet: (name) => phrase('gomoku.rules', { name }),
  blackSeat: ({ blackSeat }) => blackSeat,
  resultOf: ({ ending }) =>
    ending && { winner: ending.winner, reason: RESULT_REASONS.find((reason) => reason === ending.reason) },
  endWith: (state, { winner, reason }) => ({
    ...state,
    ending: { winner, reason: (winner !== 'draw' && reason) || 'stated', line: null },
  }),
};
