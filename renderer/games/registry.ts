import type { GameId } from '#shared/core/game';
import { blocksUi } from './blocks/ui';
import type { GameUi } from './contract';
import { gomokuUi } from './gomoku/ui';
import { linesUi } from './lines/ui';

export const GAME_UIS: Record<GameId, GameUi> = { blocks: blocksUi, gomoku: gomokuUi, lines: linesUi };
