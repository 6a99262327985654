// What the engine optimises.
import type { ModeSpec } from '../rules/modes';
import { basePointsOf } from '../rules/scoring';
import type { RuleSpec } from '../rules/spec';
import type { Stack } from './stack';

export const OBJECTIVES = ['attack', 'dig', 'score', 'survive'] as const;
/** Each has its own network. */
export type Objective = (typeof OBJECTIVES)[number];

/** The factor by which a reward shrinks for each piece that it lies ahead. */
export const DISCOUNT = 0.97;
/** The value of a lost game. An average stack has the value 0. */
export const LOST = -25;
/** The `score` reward by rows cleared: a compromise between the scoring tables that favour quads. */
const SCORES = [0, 0.25, 0.7, 1.5, 4];
/** The reward for the last garbage row. It outweighs every other. */
export const DIG_FINISHED = 200;

function favoursQuads({ scoring }: RuleSpec): boolean {
  const points = (lines: number): number =>
    basePointsOf(scoring, { lines, spin: 'none', backToBack: false, combo: 0, perfect: false });
  return points(4) > 4 * points(1);
}

export function objectiveOf(spec: RuleSpec, mode: ModeSpec): Objective {
  if (spec.attack) return mode.objective;
  return favoursQuads(spec) ? 'score' : 'survive';
}

/** The reward for the last drop. The penalty for height approximates the risk at high speed. */
export function rewardOf(objective: Objective, { attack, charged, dug, dig, clear, height }: Stack): number {
  // A surge counts as it is stored, or the engine would break every chain just to send it.
  if (objective === 'attack') return attack + charged;
  if (objective === 'dig') return dug > 0 && dig === 0 ? DIG_FINISHED : 2 * dug;
  return objective === 'score' ? SCORES[Math.min(clear.lines, 4)] - 0.002 * height * height : -0.06 * height;
}

/** Whether the last drop lost the game, or may block the next piece's spawn. */
export function hasLost(
  { width, visibleRows, spawn }: RuleSpec,
  { rows, height, risen, bottom }: Stack,
): boolean {
  const spawnRow = spawn.edge === 'bottom' ? spawn.row : spawn.row - 1;
  if (height + risen <= spawnRow) return false;
  if (spawn.column === 'random' || bottom + risen >= visibleRows || risen > spawnRow) return true;
  const middleColumns = 0b1111 << ((width >> 1) - 2);
  return ((rows[spawnRow - risen] | rows[spawnRow - risen + 1]) & middleColumns) !== 0;
}

/** An opponent with less room than this can be finished by one good attack. */
const TIGHT_ROOM = 10;
const MOST_URGENCY = 1.6;

/** Rows that are sent while the opponent is near the top are worth more than rows that are kept for later. */
export function urgencyAgainst(room = TIGHT_ROOM): number {
  return 1 + (MOST_URGENCY - 1) * Math.min(1, Math.max(0, (TIGHT_ROOM - room) / (TIGHT_ROOM / 2)));
}
