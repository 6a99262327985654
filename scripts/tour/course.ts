import { GAME_IDS, titleOf } from '#shared/games';
import type { Tour } from './tour';

export async function course(tour: Tour): Promise<void> {
  const { app, t } = tour;
  const back = (): Promise<void> => app.button(t('action.back')).click();
  const chapter = (name: string): Promise<void> =>
    app.page.getByRole('navigation').getByRole('button', { name }).click();
  const place = (point: string): Promise<void> =>
    app.page.getByRole('gridcell', { name: new RegExp(`^${point}\\b`) }).click();
  await tour.open('course', t('puzzles.title'));
  for (const game of GAME_IDS) {
    await tour.choose(t(titleOf(game)));
    await tour.visit(`course-${game}`, '.lesson-cards canvas');
    await app.page.locator('.up-next .button').click();
    await tour.visit(`lesson-${game}`, '.task');
    await back();
  }
  await tour.choose(t('gomoku.title'));
  await chapter(t('problems.own'));
  await tour.visit('puzzles-own', '.empty');
  await chapter(t('chapter.gomoku.defence'));
  await app.page.locator('.lesson-cards button').first().click();
  await place('d6');
  await tour.visit('lesson-failed', '.demonstration');
  await app.button(t('exercise.again')).click();
  await place('h6');
  await app.button(t('exercise.next')).click();
  await place('f5');
  await app.button(t('course.nextLesson')).click();
  await app.page.getByRole('heading', { name: t('lesson.gomoku.keyPoint.title') }).waitFor();
  await place('e6');
  await tour.visit('lesson-finished', '.award');
  await app.button(t('course.toPuzzles')).click();
  await tour.visit('puzzle', app.button(t('puzzle.show')));
}
