import type { Course } from '../../training/course';
import type { GomokuTypes } from '../rules/position';

export const gomokuCourse: Course<GomokuTypes> = {
  chapters: [
    {
      title: 'chapter.gomoku.basics',
      lessons: ['gomoku.five', 'gomoku.block', 'gomoku.openFour', 'gomoku.three'],
      themes: ['five'],
      takes: ({ goal }) => goal.turns <= 2,
    },
    {
      title: 'chapter.gomoku.forks',
      lessons: ['gomoku.doubleThree', 'gomoku.fourThree'],
      themes: ['five'],
      takes: ({ goal }) => goal.turns > 2,
    },
    { title: 'chapter.gomoku.fours', lessons: ['gomoku.tempo', 'gomoku.chain'], themes: ['fours'] },
    { title: 'chapter.gomoku.defence', lessons: ['gomoku.rightEnd', 'gomoku.keyPoint'], themes: ['defence'] },
    { title: 'chapter.gomoku.renju', lessons: ['gomoku.fouls', 'gomoku.trap'], themes: ['renju'] },
  ],
  loadTasks: async () => (await import('./lessons')).gomokuLessons(),
};
