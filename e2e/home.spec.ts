import { lessonId } from '../shared/training/course';
import { lessonsOf } from '../shared/training/course-progress';
import { expect, test } from './support/test';

test('Home numbers the next lesson by its place in the course', async ({ app }) => {
  const solvedPuzzles = [0, 2, 3].map((index) => lessonId(lessonsOf('lines')[index]));
  app.write('training.json', { version: 1, solvedPuzzles });
  const page = await app.start();
  await expect(page.getByRole('region', { name: 'Lines' })).toContainText('Lesson 2 of 12');
});
