import type { EngineModule } from '../game-module';
import { linesDailyTarget } from './engine/daily-target';
import { linesProtocol } from './engine/protocol';
import { linesMove } from './engine/tasks';
import { linesAdvice } from './review/advice';
import { linesJudge } from './review/judge';
import type { LinesTypes } from './rules/position';

const tasks = { move: linesMove, advice: linesAdvice, dailyTarget: linesDailyTarget };
export type LinesTasks = typeof tasks;

export const linesEngine: EngineModule<LinesTypes> = {
  tasks,
  judge: linesJudge,
  createProtocol: (control, { ms }) => linesProtocol(control, ms),
};
