// The wells that stand for the game on Home and in the daily challenge.
import type { GameRecord } from '#shared/core/record';
import type { Field } from '#shared/blocks/rules/field';
import { blocks } from '#shared/blocks/rules/game';
import type { BlocksMove } from '#shared/blocks/rules/moves';
import type { Piece } from '#shared/blocks/rules/shapes';
import type { BlocksState, BlocksTypes } from '#shared/blocks/rules/well';
import { BlocksView } from './view';

/** The pieces of the home picture, each with its clockwise rotations and its steps to the right. The last is still falling. */
const PICTURED_DROPS: readonly (readonly [Piece, number, number])[] = [
  ['J', 0, -3],
  ['I', 0, 0],
  ['O', 0, 3],
  ['Z', 0, -3],
  ['L', 0, 0],
  ['T', 1, 2],
  ['S', 0, 0],
  ['J', 2, -3],
  ['S', 1, 3],
  ['T', 2, -1],
  ['O', 0, -4],
  ['I', 1, 4],
];
const PICTURED_ROWS = 10;
/** The last piece has then fallen into view. */
const FALL_MS = 12_000;

/** With the one that is still falling, they are the pieces that the player sees at the start. */
const OPENING_PIECES = 5;
const HOLE_COST = 20;

function steer(state: BlocksState, rotations: number, steps: number): void {
  const play = (move: BlocksMove): void => blocks.play(state, move, null);
  for (let rotation = 0; rotation < rotations; rotation++) play([0, '+cw']);
  for (let step = 0; step < Math.abs(steps); step++) play([0, steps < 0 ? '+left' : '+right']);
  play([0, '-left']);
  play([0, '-right']);
}

function pictureOf(state: BlocksState): BlocksView {
  return new BlocksView({
    state: { ...state, spec: { ...state.spec, visibleRows: PICTURED_ROWS } },
    isBare: true,
  });
}

export function homePicture(): BlocksView {
  const state = blocks.begin({
    rules: blocks.readRules({}),
    seed: 0,
    start: { queue: PICTURED_DROPS.map(([piece]) => piece) },
  });
  PICTURED_DROPS.forEach(([, rotations, steps], index) => {
    steer(state, rotations, steps);
    blocks.play(state, index < PICTURED_DROPS.length - 1 ? [0, '+hard'] : [FALL_MS, 'tick'], null);
  });
  return pictureOf(state);
}

/** A low stack with no holes costs least. */
function untidiness(field: Field): number {
  let cost = 0;
  for (let y = 0; y < field.stackHeight(); y++)
    for (let x = 0; x < field.width; x++)
      cost += field.isBlocked(x, y) ? y : field.isBlocked(x, y + 1) ? HOLE_COST : 0;
  return cost;
}

function droppedTidily(state: BlocksState): BlocksState {
  const { width } = state.spec;
  const drops = Array.from({ length: 4 * width }, (_, index) => {
    const dropped = blocks.clone(state);
    steer(dropped, index % 4, Math.floor(index / 4) + 1 - width / 2);
    blocks.play(dropped, [0, '+hard'], null);
    return { dropped, cost: untidiness(dropped.wells[0].field) };
  });
  return drops.reduce((best, drop) => (drop.cost < best.cost ? drop : best)).dropped;
}

/** A game's own first pieces, stacked. */
export function openingPicture(record: GameRecord<BlocksTypes>): BlocksView {
  let state = blocks.begin(record);
  for (let piece = 0; piece < OPENING_PIECES; piece++) state = droppedTidily(state);
  blocks.play(state, [FALL_MS, 'tick'], null);
  return pictureOf(state);
}
