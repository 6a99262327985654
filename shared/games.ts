// The registry of games. Nothing else outside a game's own folders names a game.
import { blocksModule } from './blocks/module';
import type { Game, GameId } from './core/game';
import type { ReviewRules } from './core/judge';
import { Problem } from './core/problem';
import type { EngineModule, GameModule, Indexer } from './game-module';
import { gomokuModule } from './gomoku/module';
import { linesModule } from './lines/module';
import { phrase, type Phrase } from './text/phrase';

/** In the order in which the app shows them. */
const REGISTERED: readonly GameModule[] = [blocksModule, gomokuModule, linesModule];

export const GAME_IDS: readonly GameId[] = REGISTERED.map(({ game }) => game.id);

/** Makes one value for each game, by its id. */
export function byGame<Value>(create: (module: GameModule) => Value): Record<GameId, Value> {
  return Object.fromEntries(REGISTERED.map((module) => [module.game.id, create(module)]));
}

export const MODULES: Record<GameId, GameModule> = byGame((module) => module);
export const GAMES: Record<GameId, Game> = byGame(({ game }) => game);

export function titleOf(game: GameId): Phrase {
  return phrase(MODULES[game].title);
}

export async function loadEngine(game: GameId): Promise<EngineModule> {
  const { engine } = MODULES[game];
  if (!engine) throw new Problem('error.noEngine', { game: titleOf(game) });
  return engine.load();
}

export function loadIndexer(game: GameId): Promise<Indexer> {
  const { explorer } = MODULES[game];
  if (!explorer) throw new Error(`${game} has no explorer.`);
  return explorer.load();
}

export function reviewRulesOf(game: GameId): ReviewRules {
  const { review } = MODULES[game];
  if (!review) throw new Error(`${game} has no review.`);
  return review;
}
