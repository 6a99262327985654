import type { Tour } from './tour';

const TARGETS_SET = '.daily:not(:has([aria-busy=true]))';

export async function home(tour: Tour): Promise<void> {
  const { app, t } = tour;
  await tour.open('home', t('app.name'));
  await tour.visit('home', '.card');
  await tour.open('daily', t('daily.title'));
  await tour.visit('daily', TARGETS_SET);
  // The sample data has one result, which gets its medal when its month is shown.
  const played = app.page.locator('.day.kept');
  const today = new Date();
  const monthsAgo = (today.getFullYear() - 2026) * 12 + today.getMonth() - 10;
  for (let month = 0; month < monthsAgo; month++) await app.button(t('daily.earlierMonth')).click();
  await played.click();
  await tour.visit('daily-past', `${TARGETS_SET} .won`);
}
