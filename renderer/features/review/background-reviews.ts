import { effect, signal } from '@preact/signals';
import type { GameId } from '#shared/core/game';
import { abortableEffect, sleep } from '../../platform/abort';
import type { Platform } from '../../platform/platform';
import { isPage, type Navigation, type Route } from '../navigation';
import type { TrainingStore } from '../training/training-store';

/** Leaves the app's start and a game's ending alone. */
const DELAY_MS = 3000;

interface Dependencies extends Pick<Platform, 'main' | 'settings'> {
  engines: Pick<Platform['engines'], 'review'>;
  navigation: Pick<Navigation, 'here'>;
  training: Pick<TrainingStore, 'learnFrom'>;
}

/** Whether a screen needs neither a steady frame rate nor the reviews' worker. */
function hasTimeToSpare(route: Route): boolean {
  if (route.screen !== 'play') return route.screen === 'home' || isPage(route.screen);
  const { game, session } = route.match;
  return session.isOver || !(game.realTime ?? game.hasClock?.(session.origin.rules));
}

/** Reviews the player's latest games, one at a time, whenever nothing timed is being played. */
export class BackgroundReviews {
  private readonly mayRun = signal(false);
  private readonly wakings = signal(0);
  private isIdle = false;
  /** Each game is tried once in a run, so a review that fails or cannot be stored is not made again and again. */
  private readonly tried = new Set<string>();

  constructor(private readonly deps: Dependencies) {
    effect(() => {
      const { here } = deps.navigation;
      const { backgroundReviews } = deps.settings.value;
      const update = (): void => void (this.mayRun.value = backgroundReviews && hasTimeToSpare(here));
      update();
      return here.screen === 'play' ? here.match.subscribe(update) : undefined;
    });
    // A change of any of these stops the review that is under way, and starts afresh.
    abortableEffect(async (stop) => {
      const [mayRun] = [this.mayRun.value, this.wakings.value, deps.settings.profile];
      if (mayRun) await this.run(stop);
    });
  }

  /** For when the library has changed. */
  wake(): void {
    if (this.isIdle) this.wakings.value++;
  }

  private async run(stop: AbortSignal): Promise<void> {
    this.isIdle = false;
    await sleep(DELAY_MS, stop);
    try {
      for (;;) {
        const games = await this.deps.main.ask('listUnreviewed', undefined);
        const next = games.find(({ key }) => !this.tried.has(key));
        if (!next || stop.aborted) return;
        await this.review(next, stop).finally(() => stop.aborted || this.tried.add(next.key));
      }
    } finally {
      if (!stop.aborted) this.isIdle = true;
    }
  }

  private async review({ game, key }: { game: GameId; key: string }, stop: AbortSignal): Promise<void> {
    const { main, engines, training } = this.deps;
    const record = await main.ask('readGame', { game, key });
    if (!record) return;
    const review = await engines.review(record, stop);
    training.learnFrom(game, key, review);
    await main.ask('saveReview', { game, key, review });
  }
}
