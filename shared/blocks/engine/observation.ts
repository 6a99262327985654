import { gravityRowTime } from '../rules/falling';
import { Field } from '../rules/field';
import { tapCellsOf } from '../rules/keys';
import type { Placement } from '../rules/placement';
import type { Piece } from '../rules/shapes';
import type { RuleSpec } from '../rules/spec';
import { waitingRows, type BlocksState, type Well } from '../rules/well';
import { objectiveOf, type Objective } from './objectives';
import type { Mobility } from './drops';
import { Stack } from './stack';

/** What a player can see of a well, and how they can move the piece. It is all that the engine is given. */
export interface Observation extends Mobility {
  spec: RuleSpec;
  objective: Objective;
  rows: Uint16Array;
  active: Placement;
  hold: Piece | null;
  canHold: boolean;
  queue: readonly Piece[];
  backToBack: boolean;
  /** The length of the back-to-back chain, and how many of the lowest rows are garbage. Some attack tables pay for them. */
  chain?: number;
  garbage?: number;
  combo: number;
  incoming: number;
  /** In a game with an opponent: how many more rows of garbage would fill their well. */
  opponentRoom?: number | undefined;
  /** The number of garbage rows left to dig in the well. */
  dig: number;
  /** Whether a route may move the piece down by single rows. */
  canStopMidAir: boolean;
  /** How far a tap moves the piece. It is one cell if absent. */
  tapCells?: number;
}

/** Without kicks, a new piece may have no room to rotate until it has fallen a row or two. */
export function mustFallToRotate(spec: RuleSpec): boolean {
  return spec.rotation.kicks === 'none';
}

export function observe(state: BlocksState, well: Well, active: Placement): Observation {
  const { rules, spec, mode } = state;
  const opponent = state.wells.find((other) => other !== well);
  return {
    spec,
    objective: objectiveOf(spec, mode),
    rows: well.field.rows.slice(),
    active,
    hold: well.hold,
    canHold: spec.hold && !well.holdUsed,
    queue: well.queue.slice(0, spec.previews),
    backToBack: well.backToBack,
    chain: well.chain,
    garbage: well.field.garbageRows(),
    combo: well.combo,
    incoming: waitingRows(well),
    opponentRoom: opponent && spec.visibleRows - opponent.field.stackHeight() - waitingRows(opponent),
    dig: well.dig.shown,
    allowsHalf: spec.rotation.half,
    instantGravity: rules.gravity !== 'off' && gravityRowTime(state, well) === 0,
    canStopMidAir: mustFallToRotate(spec) || well.handling.sdf > 0,
    tapCells: tapCellsOf(state, well),
  };
}

/** A field with the filled cells, but no tiles to draw. */
export function fieldOf({ spec, rows }: Pick<Observation, 'spec' | 'rows'>): Field {
  return new Field(spec.width, spec.height, undefined, rows);
}

export function stackOf({
  rows,
  backToBack,
  chain = 0,
  garbage = 0,
  combo,
  incoming,
  dig,
  opponentRoom,
}: Observation): Stack {
  const stack = Object.assign(new Stack(), { backToBack, chain, garbage, combo, incoming, dig });
  stack.hasOpponent = opponentRoom !== undefined || incoming > 0;
  stack.setRows(rows);
  return stack;
}
