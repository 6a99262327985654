import type { GameModule } from '../game-module';
import { STANDARD } from '../play/policy';
import { preferencesSchema } from './preferences';
import { linesReview } from './review/rules';
import { lines } from './rules/game';
import type { LinesTypes } from './rules/position';

export const linesModule: GameModule<LinesTypes> = {
  game: lines,
  title: 'lines.title',
  policyFor: () => ({ ...STANDARD, ranksUndo: true }),
  settings: preferencesSchema,
  daily: { task: 'lines.daily', draw: () => ({ choice: {}, moves: [] }) },
  review: linesReview,
  engine: {
    help: { command: 'read a position a line, and answer a move a line', ms: 'the time for a move' },
    load: async () => (await import('./engine-module')).linesEngine,
  },
};
