import type { Course } from '../../training/course';
import type { BlocksTypes } from '../rules/well';

export const blocksCourse: Course<BlocksTypes> = {
  chapters: [
    {
      title: 'chapter.blocks.basics',
      lessons: ['blocks.move', 'blocks.rotate', 'blocks.clear', 'blocks.hold'],
      themes: ['clear'],
    },
    { title: 'chapter.blocks.holes', lessons: ['blocks.flat', 'blocks.dig'], themes: ['dig'] },
    {
      title: 'chapter.blocks.quads',
      lessons: ['blocks.quad', 'blocks.well', 'blocks.tuck'],
      themes: ['tuck'],
    },
    { title: 'chapter.blocks.spins', lessons: ['blocks.spin', 'blocks.slot'], themes: ['spin', 'setup'] },
    { title: 'chapter.blocks.perfect', lessons: ['blocks.perfect'], themes: ['perfect', 'longPerfect'] },
  ],
  loadTasks: async () => (await import('./lessons')).blocksLessons(),
};
