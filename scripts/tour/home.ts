import type { Tour } from './tour';

export async function home(tour: Tour): Promise<void> {
  const { t } = tour;
  await tour.open('home', t('app.name'));
  await tour.visit('home', '.card');
  await tour.open('daily', t('daily.title'));
  await tour.visit('daily', '.challenge');
}
