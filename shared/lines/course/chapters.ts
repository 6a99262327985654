import type { Course } from '../../training/course';
import type { LinesTypes } from '../rules/position';

export const linesCourse: Course<LinesTypes> = {
  chapters: [
    {
      title: 'chapter.lines.basics',
      lessons: ['lines.move', 'lines.five', 'lines.diagonal', 'lines.blocked'],
      themes: ['five'],
    },
    {
      title: 'chapter.lines.paths',
      lessons: ['lines.opening', 'lines.stranger', 'lines.paths'],
      themes: ['path'],
    },
    { title: 'chapter.lines.coming', lessons: ['lines.coming', 'lines.landing'], themes: ['coming'] },
    {
      title: 'chapter.lines.scores',
      lessons: ['lines.long', 'lines.cross', 'lines.chain'],
      themes: ['long', 'chain'],
    },
  ],
  loadTasks: async () => (await import('./lessons')).linesLessons(),
};
