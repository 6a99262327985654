import { playMoves } from '#shared/core/record';
import { gomoku } from '#shared/gomoku/game';
import type { GomokuTypes } from '#shared/gomoku/position';
import type { GameUi } from '../contract';
import { GomokuOptions } from './options';
import { GomokuPlay } from './play';
import { GomokuView } from './view';

const PICTURED_GAME = 'e5 e4 d4 d5 f3 c6 b7 f5 g6 d3 c2 e6 f6 f4 c3 b2 g7'.split(' ');

export const gomokuUi: GameUi<GomokuTypes> = {
  game: gomoku,
  rulesFrom: (choice) => gomoku.readRules(choice),
  players: () => [{}, {}],
  allowsUndo: () => true,
  createView: (setup) => new GomokuView(gomoku.begin(setup)),
  picture() {
    const state = gomoku.begin({ rules: gomoku.readRules({ size: 9 }), seed: 0 });
    playMoves(gomoku, state, PICTURED_GAME);
    return new GomokuView(state, true);
  },
  Options: GomokuOptions,
  Play: GomokuPlay,
};
