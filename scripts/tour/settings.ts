import { GAME_IDS, titleOf } from '#shared/games';
import type { Tour } from './tour';

export async function settings(tour: Tour): Promise<void> {
  const { t } = tour;
  await tour.open('help', t('help.title'));
  for (const topic of [...GAME_IDS, 'keys'] as const) {
    await tour.choose(t(topic === 'keys' ? 'keys.title' : titleOf(topic)));
    await tour.visit(`help-${topic}`, '.page .panel');
  }
  await tour.open('about', t('about.title'));
  await tour.visit('about', 'details');
  await tour.open('settings', t('settings.title'));
  await tour.visit('settings', '.general');
  for (const page of ['handling', 'controls', 'blocks.look'] as const) {
    await tour.choose(t(`${page}.title`));
    await tour.visit(`settings-${page}`, '.field');
  }
  await tour.choose(t('outside.title'));
  await tour.visit('settings-engines', '.empty');
}
