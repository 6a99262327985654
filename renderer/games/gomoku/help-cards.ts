import { NO_CELL } from '#shared/core/grid';
import { playMoves } from '#shared/core/record';
import { gomoku } from '#shared/gomoku/rules/game';
import { OPENING_NAMES, OPENINGS } from '#shared/gomoku/rules/openings/table';
import { RULE_NAMES, type GomokuRules, type RuleName } from '#shared/gomoku/rules/rules';
import { phrase } from '#shared/text/phrase';
import type { GameUi, HelpCard } from '../contract';
import { GomokuView } from './view/view';

const SIX_IN_A_ROW = 'b5 c6 c5 d4 d5 f6 f5 g4 g5 e7 e5';
const RULE_GAMES: Record<RuleName, string> = {
  freestyle: SIX_IN_A_ROW,
  standard: SIX_IN_A_ROW,
  renju: 'c5 c7 d5 g3 e6 b3 e7 g7',
  caro: 'c5 b5 d5 h5 e5 e6 f5 d4 g5',
};

/** A small board after these moves, with some points marked as good. */
export function pictureOf(
  moves: string,
  rules: Partial<GomokuRules> = {},
  marked: string[] = [],
): GomokuView {
  const state = gomoku.begin({ rules: gomoku.readRules({ ...rules, size: 9 }), seed: 0 });
  playMoves(gomoku, state, moves.split(' '));
  return new GomokuView({
    state: marked.length > 0 ? { ...state, lastCell: NO_CELL } : state,
    isBare: true,
    marks: marked.map((turn) => ({ kind: 'better', turn })),
  });
}

function card(name: 'five' | 'three' | 'fork', moves: string, marked?: string[]): HelpCard {
  return {
    title: phrase(`gomoku.help.${name}.title`),
    text: phrase(`gomoku.help.${name}.text`),
    picture: pictureOf(moves, {}, marked),
  };
}

export const gomokuHelpCards: GameUi['helpCards'] = () => ({
  basics: [
    card('five', 'e5 e4 d4 d5 f6 f5 c3 b2 g7'),
    card('three', 'e5 e4 d5 f6 f5', ['c5', 'g5']),
    card('fork', 'c4 b4 d4 d5 e4 e3 f5 c6 f6 g7', ['f4']),
  ],
  ruleSets: [
    ...RULE_NAMES.map((name) => ({
      title: phrase('gomoku.rules', { name }),
      text: phrase('gomoku.rulesNote', { name }),
      picture: pictureOf(RULE_GAMES[name], { name }),
    })),
    ...OPENING_NAMES.flatMap((opening) => {
      const { title, help } = OPENINGS[opening];
      return help
        ? [{ title: phrase(title), text: phrase(help.text), picture: pictureOf(help.example, { opening }) }]
        : [];
    }),
  ],
});
