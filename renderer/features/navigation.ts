import { signal } from '@preact/signals';
import type { GameId } from '#shared/core/game';
import type { GameRecord } from '#shared/core/record';
import type { GameFile, GameOfFile } from '#shared/ipc';
import type { Match } from '#shared/play/match';
import type { Mistake } from '#shared/review/review';
import type { MessageKey } from '#shared/text/phrase';
import type { Exercise } from '#shared/training/plan';
import type { Platform } from '../platform/platform';
import type { BackLink } from '../ui/top-bar';

/** The screens of lists and forms. The menu opens each from anywhere, by the command of the same name. */
export const PAGES = [
  'scores',
  'settings',
  'library',
  'progress',
  'daily',
  'course',
  'drills',
  'openers',
  'help',
  'keys',
  'about',
] as const;
export type PageName = (typeof PAGES)[number];

export function isPage(name: string): name is PageName {
  return PAGES.some((page) => page === name);
}

export interface PageRoute {
  screen: PageName;
  /** The game whose tab it opens on. */
  game?: GameId | undefined;
  /** The title of the settings page that it opens on. */
  page?: MessageKey;
  /** The past day that the daily challenge opens on. */
  day?: string | undefined;
  back: Route;
}

export interface OpenedFile extends Omit<GameOfFile, 'record'> {
  file: GameFile;
  /** Undefined if it was detected. */
  encoding: string | undefined;
}

interface RecordRoute {
  record: GameRecord;
  /** For a game of the library. */
  gameKey?: string | undefined;
  /** For a game from a file, whose other games and encoding the player may choose. */
  source?: OpenedFile | undefined;
  back?: Route | undefined;
}

export interface ReplayRoute extends RecordRoute {
  screen: 'replay';
  wantsReview?: boolean;
  /** It opens on the panel of pace, even if there is a review. */
  wantsPace?: boolean | undefined;
  /** The name of the player whose side is shown first. */
  player?: string | undefined;
  /** The moment that it opens on, in milliseconds. Back from a game that was begun there sets it. */
  time?: number;
}

/** What stays as it is when another game of the same file is chosen. */
export type ReplayView = Pick<ReplayRoute, 'wantsReview' | 'wantsPace' | 'player'>;

export interface StudyRoute extends RecordRoute {
  screen: 'study';
  position: number;
  /** It opens on the explorer. */
  explores?: boolean;
}

export interface ExercisesRoute {
  screen: 'exercises';
  exercises: readonly Exercise[];
  index?: number;
  back: Route;
}

export type Route =
  | { screen: 'home' }
  | { screen: 'play'; match: Match; back?: Route | undefined }
  | { screen: 'coach'; match: Match; fault: Mistake }
  | ExercisesRoute
  | ReplayRoute
  | StudyRoute
  | PageRoute;

/** Which screen is shown. */
export class Navigation {
  private readonly route = signal<Route>({ screen: 'home' });

  constructor(private readonly platform: Pick<Platform, 'modals' | 'toasts' | 't'>) {}

  get here(): Route {
    return this.route.value;
  }

  /** The match on the play screen. */
  get match(): Match | null {
    const { here } = this;
    return here.screen === 'play' ? here.match : null;
  }

  go(to: Route): void {
    this.platform.modals.close();
    this.platform.toasts.dismissRemarks();
    this.route.value = to;
  }

  readonly goHome = (): void => this.go({ screen: 'home' });

  /** Opens a page. Back skips other pages, and returns to the screen from which the first was opened. */
  visit(screen: PageName, game?: GameId): void {
    const { here } = this;
    this.go({ screen, game, back: (isPage(here.screen) && 'back' in here ? here.back : undefined) ?? here });
  }

  /** With no route, it leads home. */
  backLink(to?: Route): BackLink {
    const label = this.platform.t(to ? 'action.back' : 'action.home');
    return { label, onClick: () => this.go(to ?? { screen: 'home' }) };
  }
}
