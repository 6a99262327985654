import { blocks } from '#shared/blocks/rules/game';
import { shapesOf, writePlacement, type Placement } from '#shared/blocks/rules/placement';
import { PRESETS, RULE_NAMES } from '#shared/blocks/rules/presets';

import { boundsOf, type Piece } from '#shared/blocks/rules/shapes';
import { phrase } from '#shared/text/phrase';
import type { GameUi, HelpCard } from '../contract';
import { BlocksView } from './view/view';

const LESSON_ROWS = 9;
/** As wide as the widest well. */
const STACK = ['J.........T....', 'JJJ..SS..TTT.OO', 'IIIISS.LLLZZ.OO', 'OOTTT.ILJJJZZLL', 'OO.TLLIZZ.JIIIL'];

/** The placement whose cells have this leftmost column and lowest row. */
function pieceAt(piece: Piece, rotation: number, column: number, row: number): Placement {
  const { left, bottom } = boundsOf(shapesOf(PRESETS.modern.spec, piece)[rotation]);
  return { piece, rotation, x: column - left, y: row - bottom };
}

function card(
  name: 'rows' | 'quad' | 'spin',
  board: string[],
  active: Placement,
  slot?: Placement,
): HelpCard {
  const start = { board, active: writePlacement(PRESETS.modern.spec, active) };
  const state = blocks.begin({ rules: blocks.readRules({}), seed: 0, start });
  const picture = new BlocksView({
    state: { ...state, spec: { ...state.spec, visibleRows: LESSON_ROWS } },
    isBare: true,
    marks: slot ? [{ kind: 'better', turn: { placement: slot, spin: 'full', holds: false } }] : [],
  });
  return {
    title: phrase(`blocks.help.${name}.title`),
    text: phrase(`blocks.help.${name}.text`),
    picture,
  };
}

function basics(): HelpCard[] {
  return [
    card('rows', ['J........L', 'JJJ...SLLL', 'IIII.SSSOO'], pieceAt('T', 2, 3, 5)),
    card('quad', ['LLLOOZZJJ.', 'LTJOOSZZJ.', 'TTJJJSSLJ.', 'OTIIIISLL.'], pieceAt('I', 1, 9, 5)),
    card('spin', ['...LL.....', 'JJJL...OOS', 'ZZJLI.IOOS'], pieceAt('T', 1, 5, 5), pieceAt('T', 2, 4, 0)),
  ];
}

export const blocksHelpCards: GameUi['helpCards'] = () => ({
  basics: basics(),
  ruleSets: RULE_NAMES.map((name) => {
    const board = STACK.map((row) => row.slice(0, PRESETS[name].spec.width));
    const state = blocks.begin({ rules: blocks.readRules({ name }), seed: 3, start: { board } });
    blocks.play(state, [3000, 'tick'], null);
    return {
      title: phrase('blocks.rules', { name }),
      text: phrase('blocks.rulesNote', { name }),
      picture: new BlocksView({ state, isBare: true }),
    };
  }),
});
