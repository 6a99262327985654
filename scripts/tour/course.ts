import type { Tour } from './tour';

export async function course(tour: Tour): Promise<void> {
  const { app, t } = tour;
  await tour.open('puzzles', t('puzzles.title'));
  await tour.visit('puzzles', '.puzzle-groups');
  await tour.choose(t('problems.own'));
  await tour.visit('puzzles-own', '.empty');
  await tour.choose(t('gomoku.puzzle.vcf'));
  await app.button(t('puzzles.next')).click();
  await tour.visit('puzzle', '.task');
}
