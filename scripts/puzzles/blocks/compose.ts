// Tries the positions of the engine's games against the recipes that still lack puzzles.
import { stackOf, type Observation } from '#shared/blocks/engine/observation';
import { Planner } from '#shared/blocks/engine/planner';
import { dropOf, unpackDrop } from '#shared/blocks/engine/stack';
import { meetsGoal } from '#shared/blocks/puzzle';
import { packKeys, unpack, type PackedPuzzle } from '#shared/blocks/puzzles/packed';
import { blocks } from '#shared/blocks/rules/game';
import { cellsOf } from '#shared/blocks/rules/placement';
import type { Piece } from '#shared/blocks/rules/shapes';
import type { BlocksTypes } from '#shared/blocks/rules/well';
import { findPerfectClears } from '#shared/blocks/solver/perfect-clear';
import { countBits } from '#shared/core/bits';
import { replay, type GameRecord } from '#shared/core/record';
import { rulingOn } from '#shared/training/puzzle-referee';
import { recordOfPuzzle } from '#shared/training/puzzles';
import { positionsOf, type Position } from './games';
import { THEMES, type Recipe, type Source } from './recipes';
import { playOut, solve } from './search';

type Composed = Omit<PackedPuzzle, 'id'>;

const MAX_HEIGHT = 10;
const PLAIN_HEIGHT = 5;
/** A well with more covered cells than this is hard to read. Those of garbage do not count. */
const MAX_COVERED = 6;
const USUAL_PREVIEWS = 5;

/** The drops of each solution, or of one more than the recipe allows. There are none if fewer pieces would do. */
function solutionsOf(planner: Planner, seen: Observation, { goal, ways }: Recipe): number[][] {
  if (goal.kind === 'perfect') {
    const { lines } = findPerfectClears(seen, { maxPieces: goal.turns, limit: ways + 1 });
    return lines
      .filter(({ length }) => length === goal.turns)
      .map((line) => line.map(({ placement, spin }) => dropOf(placement, spin)));
  }
  const isShorter = solve(planner, seen, { ...goal, turns: goal.turns - 1 }, 1).length > 0;
  return isShorter ? [] : solve(planner, seen, goal, ways + 1);
}

function coveredCells({ rows, dig }: Observation): number {
  let [above, count] = [0, 0];
  for (const row of rows.slice(dig).reverse()) {
    count += countBits(above & ~row);
    above |= row;
  }
  return count;
}

/** The first piece other than a T that a solution puts under an overhang, with its place in the solution. */
function tuckOf(
  planner: Planner,
  seen: Observation,
  drops: readonly number[],
): { piece: Piece; place: number } | null {
  const stack = stackOf(seen);
  for (const [place, drop] of drops.entries()) {
    const { placement } = unpackDrop(drop);
    const isCovered = cellsOf(seen.spec, placement).some(([x, y]) =>
      stack.rows.subarray(y).some((row) => (row >> x) & 1),
    );
    if (isCovered && placement.piece !== 'T') return { piece: placement.piece, place };
    planner.beamFor(seen).play(stack, drop, 0);
  }
  return null;
}

/** The seed decides the pieces after the preview, on which the keys must not depend. */
function isSolvedByKeys(packed: Composed): boolean {
  const puzzle = unpack({ ...packed, id: '' });
  const [start, whole] = [[], puzzle.solution].map(
    (moves) => recordOfPuzzle(blocks, puzzle, moves) as GameRecord<BlocksTypes>,
  );
  return [0, 1, 2, 3].every((seed) => {
    const [first, now] = [start, whole].map((record) => replay(blocks, { ...record, seed }));
    return rulingOn(blocks.id, { puzzle, first, now, played: puzzle.solution }).kind === 'solved';
  });
}

/** `tucked` holds the pieces that the recipe's other puzzles tuck, so that each shows another. */
function puzzleAt(
  planner: Planner,
  { seen: whole, board }: Position,
  recipe: Recipe,
  tucked: Set<Piece>,
): Composed | null {
  const { goal, grade, ways, garbage = 0, tuck, isPlain } = recipe;
  const { hold } = whole;
  if (!hold || board.length === 0 || board.length > MAX_HEIGHT || whole.dig < garbage) return null;
  if (coveredCells(whole) > MAX_COVERED) return null;
  if (isPlain && (coveredCells(whole) > 0 || board.length > PLAIN_HEIGHT)) return null;
  const seen = { ...whole, queue: whole.queue.slice(0, Math.max(USUAL_PREVIEWS, goal.turns - 1)) };
  const solutions = solutionsOf(planner, seen, recipe);
  if (solutions.length === 0 || solutions.length > ways) return null;
  const tucks = tuck ? solutions.map((drops) => tuckOf(planner, seen, drops)) : [];
  const shown = tucks.at(0);
  if (tucks.includes(null) || (shown && tucked.has(shown.piece))) return null;

  const queue = [seen.active.piece, ...seen.queue].join('');
  const puzzle = { goal, grade, board: board.join(' '), hold, queue, keys: '', ways: solutions.length };
  const { moves } = playOut(planner, unpack({ ...puzzle, id: '' }), solutions[0]);
  puzzle.keys = packKeys(moves.filter(([, action]) => action !== 'tick'));
  // A piece that is lowered twice takes a way that few players would see.
  if (/\d[LRCA]+\d/.test(puzzle.keys) || !isSolvedByKeys(puzzle)) return null;
  if (isPlain && /\d/.test(puzzle.keys)) return null;
  if (!shown) return puzzle;
  if (!(tuck === 'slide' ? /\d[LR]+$/ : /\d.*[CA]$/).test(puzzle.keys.split('D')[shown.place])) return null;
  tucked.add(shown.piece);
  return puzzle;
}

/** A search for a spin is slow, so it is made only where the engine went on to one. */
function isPromising({ goal }: Recipe, later: readonly Position[]): boolean {
  const clear = later.at(goal.turns)?.lastLock;
  return goal.kind !== 'spin' || (!!clear && meetsGoal({ kind: 'spin', lines: goal.lines }, clear));
}

/** A game gives one puzzle at most, so that no two look alike. */
function compose(source: Source, recipes: readonly Recipe[], firstSeed: number): Composed[] {
  const planner = new Planner();
  const tasks = recipes.map((recipe) => ({ recipe, found: [] as Composed[], tucked: new Set<Piece>() }));
  const takeOne = (positions: readonly Position[]): void => {
    // The later recipes are the harder ones to fill.
    for (const { recipe, found, tucked } of tasks.toReversed())
      for (const [index, position] of found.length < recipe.count ? positions.entries() : []) {
        const puzzle =
          isPromising(recipe, positions.slice(index)) && puzzleAt(planner, position, recipe, tucked);
        if (!puzzle || tasks.some((task) => task.found.some(({ board }) => board === puzzle.board))) continue;
        found.push(puzzle);
        return;
      }
  };
  for (let seed = firstSeed; tasks.some(({ recipe, found }) => found.length < recipe.count); seed++)
    takeOne(positionsOf(planner, source, seed));
  return tasks.flatMap(({ found }) => found);
}

export function makeBlocksThemes(seed: number): Record<string, Composed[]> {
  return Object.fromEntries(
    Object.entries(THEMES).map(([theme, { source, recipes }]) => [theme, compose(source, recipes, seed)]),
  );
}
