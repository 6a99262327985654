// Tries every placement of the visible pieces, and plays a solution out by keys.
import { autoplay } from '#shared/blocks/engine/autoplay';
import type { Observation } from '#shared/blocks/engine/observation';
import type { Plan } from '#shared/blocks/engine/plan';
import { requestOf, type Planner } from '#shared/blocks/engine/planner';
import { Stack, unpackDrop } from '#shared/blocks/engine/stack';
import { meetsGoal } from '#shared/blocks/puzzle';
import { blocks } from '#shared/blocks/rules/game';
import { footprint } from '#shared/blocks/rules/routes';
import { PIECES } from '#shared/blocks/rules/shapes';
import type { BlocksState, BlocksTypes } from '#shared/blocks/rules/well';
import { countBits } from '#shared/core/bits';
import type { GameRecord } from '#shared/core/record';
import type { Session } from '#shared/core/session';
import { recordOfPuzzle, type Puzzle } from '#shared/training/puzzles';

export interface SearchGoal {
  kind: 'spin' | 'rows' | 'dig';
  turns: number;
  lines?: number;
}

const WIDTH = 10;
const T = PIECES.indexOf('T');
/** A player has half turns, so the proof must try them too. */
const MOBILITY = { allowsHalf: true, instantGravity: false };

function piecesToFill(cells: number): number {
  return Math.ceil(cells / 4);
}

/** The fullest rows must be filled at least. */
function piecesToClear({ rows, height }: Stack, lines: number): number {
  const byGaps = Array<number>(WIDTH + 1).fill(0);
  for (let y = 0; y < height; y++) byGaps[WIDTH - countBits(rows[y])]++;
  let [cells, left] = [0, lines];
  for (let gaps = 1; left > 0; gaps++) {
    const taken = gaps === WIDTH ? left : Math.min(left, byGaps[gaps]);
    [cells, left] = [cells + taken * gaps, left - taken];
  }
  return piecesToFill(cells);
}

/** Each row of garbage has its hole in another column, and so takes a piece. A row that covers the first hole must go before. */
function piecesToDig({ rows, garbage }: Stack): number {
  const isCovered = (~rows[garbage - 1] & rows[garbage]) !== 0;
  return garbage + (isCovered ? piecesToFill(WIDTH - countBits(rows[garbage])) : 0);
}

/** Lists the series of drops that meet a goal, and stops at `limit` of them. A piece must be held. */
export function solve(planner: Planner, seen: Observation, goal: SearchGoal, limit: number): number[][] {
  const beam = planner.beamFor(seen);
  const { stack: start, pieces } = requestOf(seen, {});
  const { kind, turns, lines = 0 } = goal;
  const [found, deadEnds] = [[] as number[][], new Set<string>()];
  const children = pieces.map(() => new Stack());
  const path: number[] = [];

  function visit(stack: Stack, wanted: number): void {
    const left = turns - path.length;
    if (left < (kind === 'dig' ? piecesToDig(stack) : piecesToClear(stack, wanted))) return;
    if (kind === 'spin' && stack.reserve !== T && !pieces.slice(path.length, turns).includes(T)) return;
    const key =
      left > 1
        ? String.fromCharCode(left, wanted, stack.reserve, ...stack.rows.subarray(0, stack.height))
        : '';
    if (deadEnds.has(key)) return;
    const [next, child, before] = [pieces[path.length], children[path.length], found.length];
    for (const piece of kind === 'spin' && left === 1 ? [T] : new Set([next, stack.reserve]))
      for (const drop of beam.dropsOf(stack, piece, MOBILITY)) {
        child.copy(stack);
        beam.play(child, drop, next);
        const rest = kind === 'rows' ? wanted - child.clear.lines : wanted;
        const isMet =
          kind === 'spin'
            ? meetsGoal({ kind, lines }, child.clear)
            : (kind === 'dig' ? child.garbage : rest) <= 0;
        path.push(drop);
        if (isMet) found.push([...path]);
        else if (left > 1) visit(child, rest);
        path.pop();
        if (found.length >= limit) return;
      }
    if (key && found.length === before) deadEnds.add(key);
  }

  if (turns > 0) visit(start, lines);
  return found;
}

/** It uses only quarter turns and whole soft drops, which every player's keys can make. */
export function planFor(planner: Planner, seen: Observation, drop: number): Plan | undefined {
  const { placement, spin } = unpackDrop(drop);
  return planner
    .allPlans({ ...seen, allowsHalf: false, canStopMidAir: false })
    .find(
      (plan) =>
        plan.spin === spin && footprint(seen.spec, plan.placement) === footprint(seen.spec, placement),
    );
}

/** Presses the keys for some drops. Where they miss a drop, it plays another. */
export function playOut(
  planner: Planner,
  puzzle: Omit<Puzzle, 'id'>,
  drops: readonly number[],
): Session<BlocksTypes> {
  const record = recordOfPuzzle(blocks, { ...puzzle, id: '' }) as GameRecord<BlocksTypes>;
  const choose = (now: Observation, { wells }: BlocksState): Plan | null =>
    planFor(planner, now, drops[wells[0].pieces]) ?? planner.bestPlan(now, { depth: 1 });
  return autoplay(record, [{ msPerPiece: 1600, choose }], drops.length);
}
