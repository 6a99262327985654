import { blocks } from './blocks/game';
import type { Game, GameId } from './core/game';
import { gomoku } from './gomoku/game';
import { lines } from './lines/game';

export const GAMES: Record<GameId, Game> = { blocks, gomoku, lines };
