import { pointName } from '../core/grid';
import type { EngineModule } from '../game-module';
import { gomokuDailyTarget } from './engine/daily-target';
import { answerDrawOffer } from './engine/draw-offer';
import { Gomocup } from './engine/gomocup';
import { gomokuMove, positionOf } from './engine/tasks';
import { puzzleTasks } from './puzzles/tasks';
import { assistAnalysis, gomokuAnalysis } from './review/analysis';
import { sharedAnalyst } from './review/analyst';
import { gomokuHint } from './review/hint';
import { gomokuJudge } from './review/judge';
import type { GomokuTypes } from './rules/position';
import { answerQuestion } from './solver/questions';

const tasks = {
  move: gomokuMove,
  analyse: gomokuAnalysis,
  assistAnalysis,
  hint: gomokuHint,
  ask: answerQuestion,
  answerDrawOffer,
  dailyTarget: gomokuDailyTarget,
  ...puzzleTasks,
};
export type GomokuTasks = typeof tasks;

export const gomokuEngine: EngineModule<GomokuTypes> = {
  tasks,
  judge: gomokuJudge,
  solve(state, _options, shouldStop) {
    if (state.ending) return { result: 'none', line: [] };
    const verdict = sharedAnalyst().solver.findWin(positionOf(state), { quietMoves: true, shouldStop });
    const cells = verdict.result === 'win' ? verdict.cells : [];
    return { result: verdict.result, line: cells.map((cell) => pointName(cell, state.rules.size)) };
  },
  createProtocol: (control, { version }) => new Gomocup(control, version),
};
