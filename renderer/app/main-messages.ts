// What the window and the main process tell each other without being asked.
import { batch, effect, signal } from '@preact/signals';
import type { Announcement, Launch, Stored } from '#shared/ipc';
import type { Route } from '../features/navigation';
import type { Services } from '../features/services';
import { suspendPlay } from '../platform/focus';
import { runCommand } from './commands';

/** Takes the parts of the store that have changed. */
export function loadStored(services: Services, stored: Partial<Stored>): void {
  const { settings, profiles, scores, training, matches, library, navigation, toasts } = services;
  batch(() => {
    if (stored.profile !== undefined && stored.profile !== settings.profile) {
      navigation.goHome();
      toasts.dismissUndo();
      matches.forget();
      library.setFilter({});
    }
    if (stored.settings ?? stored.profile) settings.load(stored.settings ?? settings.value, stored.profile);
    if (stored.profiles) profiles.load(stored.profiles);
    if (stored.scores) scores.load(stored.scores);
    if (stored.training) training.load(stored.training);
    if (stored.unfinished) matches.unfinished.value = stored.unfinished;
    library.refresh();
  });
  services.backgroundReviews.wake();
}

async function launch({ locale, guides, opener, matches, sources }: Services, wanted: Launch): Promise<void> {
  const { language, opened, file, encoding, game, rules: name, mode, seed } = wanted;
  if (language) locale.override.value = language;
  if (opened && file) opener.showFromFile(opened, file, encoding);
  if (wanted.reference) sources.show(wanted.reference);
  if (!game) return;
  // A player who starts a game from the command line needs no guide.
  guides.turnOff();
  await matches.launch(
    game,
    { ...(name !== undefined && { name }), ...(mode !== undefined && { mode }) },
    seed,
  );
}

/** It resolves once the screen that the announcement asks for is chosen. */
export async function handleAnnouncement(services: Services, announcement: Announcement): Promise<void> {
  if (announcement.type === 'command') await runCommand(services, announcement.command);
  else if (announcement.type === 'launch') await launch(services, announcement.launch);
  else if (announcement.type === 'notice') services.toasts.notice(announcement.notice);
  else if (announcement.type === 'stored') loadStored(services, announcement.stored);
  else if (announcement.type === 'job') services.library.job.value = announcement.job;
  else if (announcement.type === 'engineProgress') services.outsideEngines.takeProgress(announcement);
  else suspendPlay();
}

/** The command that leads to a screen, or else to the list that holds what it shows. */
function commandFor(route: Route): string {
  if ('match' in route) return route.match.status.isOver ? 'library' : route.match.game.id;
  if (route.screen === 'replay' || route.screen === 'study') return 'library';
  if (route.screen !== 'exercises') return route.screen;
  return 'drill' in route.exercises[0] ? 'drills' : 'course';
}

/** Keeps the main process told of the language for its menus, and of the screen to return to after a crash. */
export function describeWindow({ main, locale, navigation }: Services): void {
  const place = signal('home');
  effect(() => {
    const { here, match } = navigation;
    const update = (): void => void (place.value = commandFor(here));
    update();
    return match?.subscribe(update);
  });
  effect(() => void main.ask('describeWindow', { language: locale.language.value, place: place.value }));
}
