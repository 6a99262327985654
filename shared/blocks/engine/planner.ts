// Turns an observation into a placement and the keys that reach it.
import { Network } from '../../core/network';
import { randomInt, type Random } from '../../core/random';
import { afterSpawnDrop, dropped, shapeOf, type Placement } from '../rules/placement';
import { followRoute } from '../rules/routes';
import { PIECES } from '../rules/shapes';
import { Beam, type SearchRequest } from './beam';
import attack from './networks/attack.json' with { type: 'json' };
import dig from './networks/dig.json' with { type: 'json' };
import score from './networks/score.json' with { type: 'json' };
import survive from './networks/survive.json' with { type: 'json' };
import { urgencyAgainst, type Objective } from './objectives';
import { fieldOf, stackOf, type Observation } from './observation';
import { routeTo, type Plan } from './plan';
import { NO_PIECE, pieceOfDrop, unpackDrop } from './stack';

const WEIGHTS = { attack, dig, score, survive };
const networks: Partial<Record<Objective, Network>> = {};
const MAX_DEPTH = 12;
/** With at most this many previews, the search also averages over the first unknown piece. */
const SHORT_PREVIEW = 1;
/** The beam width for searching again when no route reaches the best drop. */
const RETRY_WIDTH = 8;

export interface SearchLimits extends Pick<SearchRequest, 'width' | 'hasSpent'> {
  /** How many pieces to search, if fewer than are visible. */
  depth?: number | undefined;
  /** Adds a random amount below `size` to the value of each first drop. */
  noise?: { size: number; random: Random } | undefined;
  /** Excludes tucks and spins that need a soft drop. */
  hardDropOnly?: boolean | undefined;
}

/** An empty hold is equivalent to having the active piece in reserve and starting one piece later in the queue. */
export function requestOf(
  observation: Observation,
  { depth = MAX_DEPTH, width, hasSpent }: SearchLimits,
): SearchRequest {
  const { spec, active, hold, canHold, queue, instantGravity, opponentRoom } = observation;
  const stack = stackOf(observation);
  const known = [active.piece, ...queue].map((piece) => PIECES.indexOf(piece));
  const isInReserve = canHold && !hold && queue.length > 0;
  stack.reserve = isInReserve ? known[0] : hold ? PIECES.indexOf(hold) : NO_PIECE;
  const pieces = known.slice(isInReserve ? 1 : 0).slice(0, depth);
  const averagesNextPiece = spec.previews <= SHORT_PREVIEW && depth > pieces.length;
  return {
    stack,
    pieces,
    instantGravity,
    width,
    hasSpent,
    averagesNextPiece,
    urgency: urgencyAgainst(opponentRoom),
  };
}

/** Where a piece starts: the active piece where it is now, and the one from hold at its spawn. */
function startOf(observation: Observation, beam: Beam, piece: number): Placement | null {
  const { spec, active, instantGravity } = observation;
  if (PIECES[piece] === active.piece) return active;
  const field = fieldOf(observation);
  const spawn = beam.spawns[piece];
  if (!field.fits(shapeOf(spec, spawn), spawn.x, spawn.y)) return null;
  return instantGravity ? dropped(spec, field, spawn) : afterSpawnDrop(spec, field, spawn);
}

export function rootDropsOf(
  observation: Observation,
  beam: Beam,
  { stack, pieces }: SearchRequest,
): number[] {
  const choices = observation.canHold
    ? [...new Set([pieces[0], stack.reserve])].filter((piece) => piece !== NO_PIECE)
    : [pieces[0]];
  return choices.flatMap((piece) => {
    const from = startOf(observation, beam, piece);
    return from ? beam.dropsOf(stack, piece, observation, from) : [];
  });
}

function planOf(
  observation: Observation,
  beam: Beam,
  drop: number,
  value: number,
  hardDropOnly?: boolean,
): Plan | null {
  const from = startOf(observation, beam, pieceOfDrop(drop));
  const steps = from && routeTo(observation, from, unpackDrop(drop), hardDropOnly);
  const end =
    from &&
    steps &&
    followRoute(
      observation.spec,
      fieldOf(observation),
      from,
      steps,
      observation.instantGravity,
      observation.tapCells,
    );
  return end && { ...end, holds: from !== observation.active, steps, value };
}

/** The engine. Reuse an instance: it keeps its search buffers, which take several megabytes for each spec and objective. */
export class Planner {
  private readonly beams = new Map<string, Beam>();

  beamFor({ spec, objective }: Pick<Observation, 'spec' | 'objective'>): Beam {
    // Keyed by content, because each message to a worker carries a new copy of the spec.
    const key = objective + JSON.stringify(spec);
    const network = (networks[objective] ??= new Network(WEIGHTS[objective]));
    const beam = this.beams.get(key) ?? new Beam(spec, objective, network);
    this.beams.set(key, beam);
    return beam;
  }

  /** Every placement that the keys can reach. */
  allPlans(observation: Observation): Plan[] {
    const beam = this.beamFor(observation);
    return rootDropsOf(observation, beam, requestOf(observation, {})).flatMap(
      (drop) => planOf(observation, beam, drop, 0) ?? [],
    );
  }

  /** Null if no placement can be reached. */
  bestPlan(observation: Observation, limits: SearchLimits): Plan | null {
    const { noise, hardDropOnly } = limits;
    const beam = this.beamFor(observation);
    const request = requestOf(observation, limits);
    // Long taps miss many placements, and finding that out after the search would waste it.
    const drops = rootDropsOf(observation, beam, request).filter(
      (drop) => (observation.tapCells ?? 1) === 1 || planOf(observation, beam, drop, 0, hardDropOnly),
    );
    const rootDrops = new Map(
      drops.map((drop) => [drop, noise ? (noise.size * randomInt(noise.random, 100)) / 100 : 0]),
    );
    let best = beam.search({ ...request, rootDrops });
    while (best) {
      const plan = planOf(observation, beam, best.drop, best.value, hardDropOnly);
      if (plan) return plan;
      rootDrops.delete(best.drop);
      const width = Math.min(request.width ?? RETRY_WIDTH, RETRY_WIDTH);
      best = beam.search({ ...request, rootDrops, width, hasSpent: undefined });
    }
    return null;
  }
}
