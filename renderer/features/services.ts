import type { Signal } from '@preact/signals';
import { createContext, type Context } from 'preact';
import type { Command } from '#shared/commands';
import type { GameId } from '#shared/core/game';
import type { GameUi } from '../games/contract';
import type { Platform } from '../platform/platform';
import { useProvided } from '../ui/context';
import type { DailyMedals } from './daily/medals';
import type { Covers } from './home/covers';
import type { Sources } from './explorer/sources';
import type { Library } from './library/library';
import type { Opener } from './library/opener';
import type { Navigation } from './navigation';
import type { Assistance } from './play/assistance';
import type { GameOverFlow } from './play/game-over';
import type { Matches } from './play/matches';
import type { NewGames } from './play/new-games';
import type { Profiles } from './profiles/profiles';
import type { ScoreTables } from './progress/score-tables';
import type { BackgroundReviews } from './review/background-reviews';
import type { PuzzleShelf } from './training/puzzle-shelf';
import type { TrainingStore } from './training/training-store';

/** All that a screen can use. `app/services.ts` builds it. */
export interface Services extends Platform {
  games: Record<GameId, GameUi>;
  navigation: Navigation;
  newGames: NewGames;
  matches: Matches;
  assistance: Assistance;
  profiles: Profiles;
  gameOver: GameOverFlow;
  scores: ScoreTables;
  training: TrainingStore;
  covers: Covers;
  dailyMedals: DailyMedals;
  backgroundReviews: BackgroundReviews;
  library: Library;
  opener: Opener;
  sources: Sources;
  /** The game whose puzzles were listed last. */
  courseTab: Signal<GameId>;
  puzzleShelf: PuzzleShelf;
  /** Does what the menu item does. */
  runCommand: (command: Command) => void;
}

export const ServicesContext: Context<Services | null> = createContext<Services | null>(null);

export function useServices(): Services {
  return useProvided(ServicesContext);
}
