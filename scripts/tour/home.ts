import { addDays } from '#shared/training/calendar';
import { dayOf } from '#shared/training/daily';
import type { Tour } from './tour';

const TARGETS_SET = '.daily:not(:has([aria-busy=true]))';

export async function home(tour: Tour): Promise<void> {
  const { app, t } = tour;
  const yesterday = addDays(dayOf(new Date()), -1);
  const text = { key: 'gomoku.result', values: { winner: 'won', reason: 'five', turns: 41 } };
  const result = { record: '20261217-030143-355m8o', text, assisted: false };
  app.write('training/tour.json', { version: 1, dailies: { [yesterday]: { gomoku: result } } });
  await tour.open('home', t('app.name'));
  await tour.visit('home', app.button(t('home.daily', { days: 1 })));
  await tour.open('daily', t('daily.title'));
  await tour.visit('daily', TARGETS_SET);
  await app.page.locator('[aria-current=date]').press('ArrowLeft');
  await tour.visit('daily-past', `${TARGETS_SET} .won`);
}
