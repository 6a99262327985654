import type { Tour } from './tour';

export async function drills(tour: Tour): Promise<void> {
  const { app, t } = tour;
  await tour.open('openers', t('openers.title'));
  await tour.visit('openers', '.opener-cards li:last-child canvas');
  // Every bag builds this one.
  await app.page.getByText(t('blocks.opener.name', { id: 'gamushiro' })).click();
  await tour.visit('opener', '.about-opener .note:not(:empty)');
  await tour.open('drills', t('drills.title'));
  await tour.choose(t('gomoku.title'));
  await tour.visit('drills', '.drill-cards');
  await app.button(t('review.practise')).click();
  await tour.visit('drill', '.task');
  await app.button(t('drill.nudge')).click();
  await app.button(t('drill.show')).click();
  await tour.visit('drill-answer', '.demonstration');
}
