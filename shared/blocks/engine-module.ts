import type { Advice } from '../core/judge';
import type { Control } from '../core/thinking';
import type { EngineModule } from '../game-module';
import type { Mistake } from '../review/review';
import type { Challenge } from '../game-module';
import { blocksDailyTarget } from './engine/daily-target';
import type { Plan } from './engine/plan';
import { Planner } from './engine/planner';
import { findPlan, type PlanRequest } from './engine/tasks';
import { TetrisBot } from './engine/tbp';
import { PRACTICE_TASKS } from './practice/tasks';
import { findHint, type HintRequest } from './review/hint';
import { createBlocksJudge } from './review/judge';
import { paceDrills, type PaceDrillsRequest } from './review/pace-drills';
import { paceReports, type PaceReport, type PaceRequest } from './review/pace-report';
import type { BlocksTypes } from './rules/well';
import { solve } from './solver/solve';

export type BlocksTasks = {
  plan: (request: PlanRequest, control: Control) => Plan | null;
  hint: (request: HintRequest, control: Control) => Advice<BlocksTypes> | null;
  pace: (request: PaceRequest) => (PaceReport | null)[];
  paceDrills: (request: PaceDrillsRequest) => Mistake[];
  dailyTarget: (challenge: Challenge, control: Control) => number;
};

export function createBlocksEngine(): EngineModule<BlocksTypes> {
  const planner = new Planner();
  const judge = createBlocksJudge(planner);
  const tasks: BlocksTasks = {
    plan: (request, control) => findPlan(planner, request, control),
    hint: (request, control) => findHint(planner, request, control),
    pace: paceReports,
    paceDrills: (request) => paceDrills(judge, request),
    dailyTarget: (challenge, control) => blocksDailyTarget(planner, challenge, control),
  };
  return {
    tasks: { ...tasks, ...PRACTICE_TASKS },
    judge,
    solve,
    createProtocol: (control, { ms, version }) => new TetrisBot(planner, control, ms, version),
  };
}
