// Searches for the fewest presses that bring a piece to a place.
import type { Field } from './field';
import {
  cellsOf,
  dropped,
  QUARTERS,
  shapeOf,
  spinOf,
  turned,
  type LastStep,
  type Placement,
} from './placement';
import type { RuleSet } from './rule-sets';
import type { Spin } from './scoring';

/** One press. A slide is a direction held to the wall, and a sink is a soft drop to the ground. */
export type Step = 'left' | 'right' | 'slideLeft' | 'slideRight' | 'cw' | 'ccw' | 'half' | 'sink';

interface Node {
  at: Placement;
  last: LastStep;
  steps: Step[];
}

export interface RouteQuest {
  from: Placement;
  to: Placement;
  /** Only a route that ends in this spin will do. */
  spin?: Spin | undefined;
  allowsHalf: boolean;
  /** Longer routes are not looked at. A sink is not counted. */
  mostPresses?: number;
}

/** Equal for placements that fill the same cells, whatever their rotation. */
export function footprint(set: RuleSet, placement: Placement): string {
  return cellsOf(set, placement)
    .map(([x, y]) => y * set.width + x)
    .sort((a, b) => a - b)
    .join();
}

function take(set: RuleSet, field: Field, { at, steps }: Node, step: Step): Node | null {
  const node = (to: Placement, last: LastStep = 'shift'): Node => ({ at: to, last, steps: [...steps, step] });
  if (step === 'cw' || step === 'ccw' || step === 'half') {
    const result = turned(set, field, at, QUARTERS[step]);
    return result && node(result.to, result.step);
  }
  if (step === 'sink') {
    const landed = dropped(set, field, at);
    return landed.y < at.y ? node(landed) : null;
  }
  const direction = step === 'left' || step === 'slideLeft' ? -1 : 1;
  const reach = step === 'left' || step === 'right' ? 1 : set.width;
  let cells = 0;
  while (cells < reach && field.fits(shapeOf(set, at), at.x + direction * (cells + 1), at.y)) cells++;
  return cells > 0 ? node({ ...at, x: at.x + direction * cells }) : null;
}

/** The steps after which a hard drop ends at the goal, or null. Among equals, one without a sink comes first. */
export function findRoute(set: RuleSet, field: Field, quest: RouteQuest): Step[] | null {
  const { from, to, spin, allowsHalf, mostPresses = Infinity } = quest;
  const goal = footprint(set, to);
  const presses: Step[] = [
    'left',
    'right',
    'slideLeft',
    'slideRight',
    'cw',
    'ccw',
    ...(allowsHalf ? (['half'] as const) : []),
  ];
  const seen = new Set<number>();
  const expand = (nodes: readonly Node[], steps: readonly Step[]): Node[] =>
    nodes.flatMap((node) =>
      steps.flatMap((step) => {
        const next = take(set, field, node, step);
        if (!next) return [];
        const { x, y, rotation } = next.at;
        const id =
          (((y + 4) * 32 + x + 4) * 4 + rotation) * 3 +
          (spin ? ['shift', 'turn', 'farTurn'].indexOf(next.last) : 0);
        return seen.size < seen.add(id).size ? [next] : [];
      }),
    );
  const arrives = ({ at, last }: Node): boolean => {
    if (Math.abs(at.x - to.x) > 2) return false;
    const landed = dropped(set, field, at);
    return (
      footprint(set, landed) === goal &&
      (!spin || spinOf(field, landed, landed.y < at.y ? 'shift' : last) === spin)
    );
  };

  let layer: Node[] = [{ at: from, last: 'shift', steps: [] }];
  for (let count = 0; layer.length > 0; count++) {
    const found = layer.find(arrives);
    if (found || count === mostPresses) return found?.steps ?? null;
    layer = expand([...layer, ...expand(layer, ['sink'])], presses);
  }
  return null;
}
