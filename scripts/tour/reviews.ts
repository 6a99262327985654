import type { Tour } from './tour';

async function replayFinished(tour: Tour, row: number): Promise<void> {
  const { app, t } = tour;
  const finished = app.page.locator('.games li', { has: app.button(t('library.star')) });
  await finished.nth(row).locator('.opener').click();
}

/** The second newest game of Blocks is a sprint. */
async function pace(tour: Tour): Promise<void> {
  const { app, t } = tour;
  const listGames = async (label: string): Promise<void> => {
    await tour.open('library', t('library.title'));
    await app.page.getByRole('combobox', { name: t('scores.game'), exact: true }).selectOption({ label });
  };
  await listGames(t('blocks.title'));
  await app.page
    .locator('.games li', { hasText: t('gomoku.title') })
    .first()
    .waitFor({ state: 'detached' });
  await replayFinished(tour, 1);
  await app.button(t('pace.title')).click();
  await tour.visit('pace', '.pace .chart');
  await app.button(t('review.practise')).click();
  await tour.visit('pace-drill', '.task');
  await listGames(t('library.anyGame'));
}

/** The newest three finished games of the sample data have stale reviews, which are made again when they are opened. */
export async function reviews(tour: Tour): Promise<void> {
  const { app, t } = tour;
  for (const [row, game] of ['gomoku', 'lines', 'blocks'].entries()) {
    await tour.open('library', t('library.title'));
    await replayFinished(tour, row);
    await tour.visit(`review-${game}`, '.summary');
    await app.button(t('review.showMe')).click();
    await app.button(t('action.pause')).click();
    await app.button(t('replay.forward')).click();
    await tour.visit(`show-me-${game}`, '.demonstration');
  }
  await pace(tour);
}
