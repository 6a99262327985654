import type { DailyRules } from '../game-module';
import { scoreGoals } from '../training/medals';

export const linesDaily: DailyRules = {
  task: 'lines.daily',
  draw: () => ({ choice: {}, moves: [] }),
  goals: (target) => scoreGoals(target, { bronze: 0.1, silver: 0.35 }, 10),
};
