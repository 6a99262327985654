import type { GameModule } from '../game-module';
import { STANDARD } from '../play/policy';
import { linesCourse } from './course/chapters';
import { preferencesSchema } from './preferences';
import { linesDaily } from './daily';
import { linesMilestones } from './milestones';
import { linesPuzzles } from './puzzles/sets';
import { linesReview } from './review/rules';
import { lines } from './rules/game';
import type { LinesTypes } from './rules/position';

export const linesModule: GameModule<LinesTypes> = {
  game: lines,
  title: 'lines.title',
  pitch: 'lines.pitch',
  policyFor: () => ({ ...STANDARD, ranksUndo: true }),
  settings: preferencesSchema,
  daily: linesDaily,
  milestones: linesMilestones,
  puzzles: linesPuzzles,
  course: linesCourse,
  review: linesReview,
  engine: {
    help: { command: 'read a position a line, and answer a move a line', ms: 'the time for a move' },
    load: async () => (await import('./engine-module')).linesEngine,
  },
};
