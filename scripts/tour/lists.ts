import { GAME_IDS, titleOf } from '#shared/games';
import type { Tour } from './tour';

export async function lists(tour: Tour): Promise<void> {
  const { t } = tour;
  await tour.open('library', t('library.title'));
  await tour.visit('library', '.games li');
  for (const [list, readyWhen] of [
    ['scores', '.score-table'],
    ['progress', '.measure'],
  ] as const) {
    await tour.open(list, t(`${list}.title`));
    for (const game of GAME_IDS) {
      await tour.choose(t(titleOf(game)));
      await tour.visit(`${list}-${game}`, readyWhen);
    }
  }
}
