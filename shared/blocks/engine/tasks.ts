// What the window asks of the engine.
import { createRandom } from '../../core/random';
import type { Control } from '../../core/thinking';
import { LEVELS } from './levels';
import type { Plan } from './plan';
import { bestPlan, type Effort } from './planner';
import type { Sight } from './sight';

/** A search that spreads itself over some milliseconds from now. */
export function timedEffort(control: Control, ms: number): Effort {
  const start = control.now();
  return { hasSpent: (share) => control.isStopped() || control.now() - start >= share * ms };
}

interface PlanRequest {
  sight: Sight;
  ms: number;
  /** Without it, the engine does its best. */
  temper?: { level: number; seed: number } | undefined;
}

export function blocksPlan({ sight, ms, temper }: PlanRequest, control: Control): Plan | null {
  const effort = timedEffort(control, ms);
  if (!temper) return bestPlan(sight, effort);
  const { depth, width, whim, aim } = LEVELS[temper.level - 1];
  const tempered = { ...effort, depth, width, whim: { size: whim, random: createRandom(temper.seed) } };
  return (
    (aim && bestPlan({ ...sight, aim, canHold: false }, { ...tempered, isPlain: true })) ??
    bestPlan(sight, tempered)
  );
}
