import type { Placement } from '../rules/placement';
import { findRoute, type Step } from '../rules/routes';

import type { BlocksTurn } from '../rules/well';
import { fieldOf, mustFallToRotate, type Observation } from './observation';

export interface Plan extends BlocksTurn {
  /** The presses after the hold, if any, and before the drop. */
  steps: Step[];
  value: number;
}

/** The steps from one placement to another, without a soft drop if possible. */
export function routeTo(
  observation: Observation,
  from: Placement,
  { placement, spin }: Omit<BlocksTurn, 'holds'>,
  hardDropOnly = false,
): Step[] | null {
  const { spec, allowsHalf, instantGravity, canStopMidAir, tapCells } = observation;
  const field = fieldOf(observation);
  const request = {
    from,
    to: placement,
    spin: spin === 'none' ? undefined : spin,
    allowsHalf,
    instantGravity,
    tapCells,
    tapsOnly: true,
  };
  const direct = findRoute(spec, field, {
    ...request,
    softDrops: false,
    downs: mustFallToRotate(spec),
    maxPresses: spec.width + 2,
  });
  return direct ?? (hardDropOnly ? null : findRoute(spec, field, { ...request, downs: canStopMidAir }));
}
