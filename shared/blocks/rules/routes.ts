// Searches for the fewest presses that bring a piece to a placement.
import type { Field } from './field';
import { cellsOf, dropped, QUARTERS, shapeOf, rotated, type LastMove, type Placement } from './placement';
import type { RuleSpec, Spin } from './spec';
import { spinOf } from './spins';

/** One press. A slide holds a direction until it is blocked, `softDrop` goes to the ground, and `down` is one row. */
export type Step =
  'left' | 'right' | 'slideLeft' | 'slideRight' | 'cw' | 'ccw' | 'half' | 'softDrop' | 'down';

interface Node {
  at: Placement;
  last: LastMove;
  steps: Step[];
}

export interface RouteRequest {
  from: Placement;
  to: Placement;
  /** The spin in which the route must end. */
  spin?: Spin | undefined;
  allowsHalf: boolean;
  /** Soft drops to the ground do not count. */
  maxPresses?: number;
  /** Forbids slides. */
  tapsOnly?: boolean;
  /** Allows the step `softDrop`. True by default. */
  softDrops?: boolean;
  /** Allows the step `down`. */
  downs?: boolean;
  /** The piece lands after every press. */
  instantGravity?: boolean;
  /** See `tapCellsOf`. */
  tapCells?: number | undefined;
}

/** Equal for placements that fill the same cells, whatever their rotation. */
export function footprint(spec: RuleSpec, placement: Placement): string {
  return cellsOf(spec, placement)
    .map(([x, y]) => y * spec.width + x)
    .sort((a, b) => a - b)
    .join();
}

function applyStep(
  spec: RuleSpec,
  field: Field,
  { at, steps }: Node,
  step: Step,
  instantGravity = false,
  tapCells = 1,
): Node | null {
  const node = (to: Placement, last: LastMove = 'shift'): Node => {
    const end = instantGravity ? dropped(spec, field, to) : to;
    return { at: end, last: end.y < to.y ? 'shift' : last, steps: [...steps, step] };
  };
  if (step === 'down')
    return field.fits(shapeOf(spec, at), at.x, at.y - 1) ? node({ ...at, y: at.y - 1 }) : null;
  if (step === 'cw' || step === 'ccw' || step === 'half') {
    const result = rotated(spec, field, at, QUARTERS[step]);
    return result && node(result.to, result.move);
  }
  if (step === 'softDrop') {
    const landed = dropped(spec, field, at);
    return landed.y < at.y ? node(landed) : null;
  }
  const direction = step === 'left' || step === 'slideLeft' ? -1 : 1;
  const reach = step === 'left' || step === 'right' ? tapCells : spec.width;
  let cells = 0;
  while (cells < reach && field.fits(shapeOf(spec, at), at.x + direction * (cells + 1), at.y)) cells++;
  return cells > 0 ? node({ ...at, x: at.x + direction * cells }) : null;
}

function endOf(spec: RuleSpec, field: Field, { at, last }: Node): { placement: Placement; spin: Spin } {
  const placement = dropped(spec, field, at);
  return {
    placement,
    spin: spinOf(spec, field, placement, placement.y < at.y ? 'shift' : last),
  };
}

/** Where a piece locks after these steps and a hard drop, or null if a step is blocked. */
export function followRoute(
  spec: RuleSpec,
  field: Field,
  from: Placement,
  steps: readonly Step[],
  instantGravity: boolean,
  tapCells?: number,
): { placement: Placement; spin: Spin } | null {
  let node: Node | null = { at: from, last: 'shift', steps: [] };
  for (const step of steps) node &&= applyStep(spec, field, node, step, instantGravity, tapCells);
  return node && endOf(spec, field, node);
}

/** The shortest route after which a hard drop reaches the target, or null. Ties go to a route without a soft drop. */
export function findRoute(spec: RuleSpec, field: Field, request: RouteRequest): Step[] | null {
  const {
    from,
    to,
    spin,
    allowsHalf,
    maxPresses = Infinity,
    tapsOnly,
    softDrops = true,
    downs,
    instantGravity,
    tapCells,
  } = request;
  const goal = footprint(spec, to);
  const presses: Step[] = [
    'left',
    'right',
    ...(tapsOnly ? [] : (['slideLeft', 'slideRight'] as const)),
    'cw',
    'ccw',
    ...(allowsHalf ? (['half'] as const) : []),
    ...(downs ? (['down'] as const) : []),
  ];
  const seen = new Set<number>();
  const expand = (nodes: readonly Node[], steps: readonly Step[]): Node[] =>
    nodes.flatMap((node) =>
      steps.flatMap((step) => {
        const next = applyStep(spec, field, node, step, instantGravity, tapCells);
        if (!next) return [];
        const { x, y, rotation } = next.at;
        const id =
          (((y + 4) * 32 + x + 4) * 4 + rotation) * 3 +
          (spin ? ['shift', 'rotate', 'farKick'].indexOf(next.last) : 0);
        return seen.size < seen.add(id).size ? [next] : [];
      }),
    );
  const arrives = (node: Node): boolean => {
    if (Math.abs(node.at.x - to.x) > 2) return false;
    const end = endOf(spec, field, node);
    return (!spin || end.spin === spin) && footprint(spec, end.placement) === goal;
  };

  let layer: Node[] = [{ at: from, last: 'shift', steps: [] }];
  for (let count = 0; layer.length > 0; count++) {
    const found = layer.find(arrives);
    if (found || count === maxPresses) return found?.steps ?? null;
    layer = expand([...layer, ...expand(layer, softDrops ? ['softDrop'] : [])], presses);
  }
  return null;
}
