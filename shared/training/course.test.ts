import { describe, expect, test } from 'vitest';
import { GAME_IDS, GAMES, MODULES } from '../games';
import { tasksByName, tryOf } from '../testing/lessons';
import { LANGUAGES, loadTranslator } from '../text/translator';
import { lessonId } from './course';
import {
  chaptersOf,
  courseProgress,
  currentChapter,
  lessonsOf,
  nextPuzzleOf,
  themesOf,
} from './course-progress';
import { rulingOn } from './puzzle-referee';
import { PUZZLE_SETS } from './puzzle-sets';

const translators = await Promise.all(LANGUAGES.map(loadTranslator));

describe.each(GAME_IDS)('the course of %s', async (game) => {
  const lessons = await MODULES[game].course.loadTasks();

  test('has tasks for its lessons, and words for each task in every language', () => {
    expect(Object.keys(lessons)).toEqual(lessonsOf(game));
    for (const [name, tasks] of Object.entries(lessons))
      for (const t of translators) {
        const texts = tasks.map((_, index) => t(`lesson.${name}.task`, { number: index + 1 }));
        expect(new Set(texts).size, name).toBe(tasks.length);
      }
  });

  test('holds every puzzle once', () => {
    const ids = (themes) => themes.flatMap(({ puzzles }) => puzzles.map(({ id }) => id)).sort();
    expect(ids(chaptersOf(game).flatMap((chapter) => themesOf(game, chapter)))).toEqual(
      ids(PUZZLE_SETS[game].themes),
    );
  });

  test.each(Object.entries(tasksByName(lessons)))(
    '%s is solved by its solution, and no sooner',
    (_, task) => {
      const { solution } = task.puzzle;
      const kinds = [...solution.keys(), solution.length].map(
        (length) => task.referee(tryOf(GAMES[game], task, solution.slice(0, length))).kind,
      );
      // In real time, the last move is the release of the key that solved it.
      const before = kinds.slice(0, GAMES[game].realTime ? -2 : -1);
      expect([before.filter((kind) => kind !== 'open' && kind !== 'reply'), kinds.at(-1)]).toEqual([
        [],
        'solved',
      ]);
      for (const t of translators)
        expect(t(task.praise(tryOf(GAMES[game], task, solution)))).toMatch(/[.。!！]$/);
      expect(task.focus.flatMap(({ cells }) => cells)).not.toEqual([]);
    },
  );
});

test('the next lesson is the first that is not finished, in whatever order they were taken', () => {
  const lessons = lessonsOf('lines');
  const after = (names) => courseProgress('lines', { solvedPuzzles: ['a puzzle', ...names.map(lessonId)] });
  expect(after([lessons[0], lessons[2]])).toMatchObject({ next: { name: lessons[1] }, done: 2, count: 12 });
  expect(after(lessons)).toEqual({ next: null, done: 12, count: 12 });
});

test('after the last lesson, the course goes on with the first puzzle that is not solved', () => {
  const chapters = chaptersOf('gomoku');
  const [first, second] = chapters.map((chapter) => themesOf('gomoku', chapter)[0].puzzles);
  const solvedPuzzles = [...lessonsOf('gomoku').map(lessonId), ...first.map(({ id }) => id), second[0].id];
  expect([
    currentChapter('gomoku', { solvedPuzzles: [] }),
    currentChapter('gomoku', { solvedPuzzles }),
  ]).toEqual([0, 1]);
  expect(nextPuzzleOf('gomoku', chapters, { solvedPuzzles }).puzzle).toBe(second[1]);
});

test('a win in Gomoku that comes too late is told so', () => {
  const [puzzle] = PUZZLE_SETS.gomoku.puzzles;
  const { why } = rulingOn('gomoku', tryOf(GAMES.gomoku, { puzzle }, ['a1', 'a2', 'a3']));
  expect(why.key).toBe('course.gomoku.outOfMoves');
});
