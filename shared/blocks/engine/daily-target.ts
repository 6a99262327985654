import { newRecord } from '../../core/record';
import type { Control } from '../../core/thinking';
import type { Challenge } from '../../game-module';
import { blocks } from '../rules/game';
import { autoplay } from './autoplay';
import type { Observation } from './observation';
import type { Plan } from './plan';
import type { Planner } from './planner';

/** The pace of a practised player. */
const MS_PER_PIECE = 1000;
const SEARCH = { depth: 3, width: 6 };

/** The engine's score. It has its own handling, so the player's settings do not change the target. */
export function blocksDailyTarget(planner: Planner, { choice, seed }: Challenge, control: Control): number {
  const rules = blocks.readRules({ ...choice, gravity: 'steady', handling: { sdf: 0 } });
  const choose = (observation: Observation): Plan | null =>
    control.isStopped() ? null : planner.bestPlan(observation, SEARCH);
  const player = { msPerPiece: MS_PER_PIECE, choose };
  return autoplay(newRecord(blocks, { rules, seed }), [player], Infinity).state.wells[0].score;
}
