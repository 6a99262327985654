import { GAME_IDS, titleOf } from '#shared/games';
import type { Tour } from './tour';

export async function newcomer(tour: Tour): Promise<void> {
  const { app, t } = tour;
  await tour.visit('home-new', '.card');
  for (const list of ['library', 'scores', 'progress', 'drills'] as const) {
    await tour.open(list, t(`${list}.title`));
    await tour.visit(`${list}-empty`, '.empty');
  }
  for (const game of GAME_IDS) {
    await tour.open(game, t(titleOf(game)));
    await tour.visit(`${game}-guide`, '.guide');
    await app.chooseMore(t('options.title', { game: t(titleOf(game)) }));
    await tour.visit(`${game}-options`, 'dialog');
    await app.button(t('action.close')).click();
  }
}
