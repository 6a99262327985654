import type { DailyRules } from '../game-module';
import { scoreGoals } from '../training/medals';

export const blocksDaily: DailyRules = {
  task: 'blocks.daily',
  draw: () => ({ choice: { mode: 'ultra' }, moves: [] }),
  // Points multiply with the level, so half the engine's lines, cleared plainly, give a small part of its score.
  goals: (target) => scoreGoals(target, { bronze: 0.05, silver: 0.25 }, 500),
};
