// Plays the games that give the positions.
import { autoplay } from '#shared/blocks/engine/autoplay';
import type { Observation } from '#shared/blocks/engine/observation';
import type { Plan } from '#shared/blocks/engine/plan';
import type { Planner } from '#shared/blocks/engine/planner';
import { RULES } from '#shared/blocks/puzzles/packed';
import { MAX_PREVIEWS } from '#shared/blocks/rules/custom';
import { blocks } from '#shared/blocks/rules/game';
import type { Clear } from '#shared/blocks/rules/scoring';
import type { BlocksState } from '#shared/blocks/rules/well';
import { countBits } from '#shared/core/bits';
import { createRandom } from '#shared/core/random';
import { newRecord } from '#shared/core/record';
import type { Source } from './recipes';
import { planFor, solve } from './search';

export interface Position {
  seen: Observation;
  board: string[];
  /** What the piece before it cleared. */
  lastLock: Clear | null;
}

const TRIPLE_TURNS = 3;

/** Whether the slot of a T-spin triple and the way into it are free somewhere, and lack at most so many cells around them. */
function hasRoomForTriple({ rows, spec: { width } }: Observation, cells: number): boolean {
  const gapAt = (x: number, y: number): number => Number(x >= 0 && x < width && ((rows[y] >> x) & 1) === 0);
  for (let y = 0; rows[y] !== 0; y++) {
    const gaps = 3 * width - countBits(rows[y]) - countBits(rows[y + 1]) - countBits(rows[y + 2]) - 4;
    for (let x = 0; x < width && gaps <= cells; x++)
      for (const side of [-1, 1]) {
        const slot = gapAt(x, y) & gapAt(x, y + 1) & gapAt(x, y + 2) & gapAt(x + side, y + 1);
        const way = gapAt(x, y + 3) & gapAt(x + side, y + 3) & gapAt(x + 2 * side, y + 3);
        const roof = gapAt(x, y + 4) + gapAt(x - side, y + 4) + gapAt(x - side, y + 3);
        if (slot & way && gaps + roof <= cells) return true;
      }
  }
  return false;
}

/** The engine hardly ever builds a triple, so it is led to one that is near. */
function towardsTriple(planner: Planner, seen: Observation): Plan | undefined {
  for (let turns = 1; turns <= TRIPLE_TURNS && seen.hold; turns++) {
    if (!hasRoomForTriple(seen, 4 * (turns - 1))) continue;
    const drops = solve(planner, seen, { kind: 'spin', lines: 3, turns }, 1).at(0);
    if (drops) return planFor(planner, seen, drops[0]);
  }
  return undefined;
}

export function positionsOf(planner: Planner, source: Source, seed: number): Position[] {
  const { rules, objective, pieces, depth, noise, seeksTriples } = source;
  const positions: Position[] = [];
  const mess = noise ? { noise: { size: noise, random: createRandom(seed) }, hardDropOnly: true } : {};
  const choose = (seen: Observation, { wells: [{ field, lastLock }] }: BlocksState): Plan | null => {
    positions.push({ seen, board: field.toText(), lastLock });
    const led = seeksTriples && towardsTriple(planner, seen);
    return led ?? planner.bestPlan({ ...seen, objective }, { depth, width: 6, ...mess });
  };
  const played = blocks.readRules({ ...RULES, ...rules, previews: MAX_PREVIEWS });
  autoplay(newRecord(blocks, { rules: played, seed }), [{ msPerPiece: 100, choose }], pieces);
  return positions;
}
