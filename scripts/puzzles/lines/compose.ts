// Tries each position of the scripted player's games against the recipes that still lack puzzles.
import { pointName, writeRows } from '#shared/core/grid';
import { THEMES, type PackedPuzzle } from '#shared/lines/puzzles/packed';
import { lines } from '#shared/lines/rules/game';
import { moveName, type LinesEvent, type LinesState } from '#shared/lines/rules/position';
import { LINE_LENGTH, SIZE, SYMBOLS } from '#shared/lines/rules/rules';
import { positionsOf } from './player';
import { isPromising, withoutRivals } from './promise';
import { RECIPES, type Proof, type Recipe } from './recipes';
import { movesOf, solve, type Task } from './search';

type Composed = Omit<PackedPuzzle, 'id'>;

/** With more legal moves than this, three turns take the test too long to prove. */
const MAX_MOVES_FOR_THREE = 170;

function holdsBalls(board: Uint8Array, [fewest, most]: Recipe['balls']): boolean {
  let count = 0;
  for (const color of board) if (color !== 0) count++;
  return count >= fewest && count <= most;
}

/** Null unless the goal takes exactly the recipe's moves, and the position is all that the recipe needs. */
function prove(task: Task, { goal, ways: maxWays, needs }: Recipe): Proof | null {
  if (solve(task, goal.turns - 1, 1).length > 0) return null;
  const ways = solve(task, goal.turns, maxWays + 1);
  if (ways.length === 0 || ways.length > maxWays) return null;
  const state = lines.begin({ rules: lines.readRules({ arrivals: 'given' }), seed: 0 });
  Object.assign(state, { board: task.board.slice(), next: task.next });
  const events: LinesEvent[] = [];
  for (const move of ways[0]) lines.play(state, moveName(...move), events);
  const groups = events.flatMap((event) => (event.type === 'clear' ? [event.group] : []));
  const distance = (events.findLast((event) => event.type === 'move')?.path.length ?? 1) - 1;
  const isUnderstated = goal.kind === 'balls' && groups.some(({ cells }) => cells.length > goal.lines);
  const proof = { task, ways, groups, distance };
  return !isUnderstated && needs.every((need) => need(proof)) ? proof : null;
}

/** Takes off each ball that the puzzle can do without. */
function thinned(first: Proof, recipe: Recipe): Proof {
  let proof = first;
  for (const [cell, color] of first.task.board.entries())
    if (color !== 0) proof = prove({ ...proof.task, board: proof.task.board.with(cell, 0) }, recipe) ?? proof;
  return proof;
}

function proofAt(state: LinesState, recipe: Recipe): Proof | null {
  const { goal, balls } = recipe;
  // Positions that follow each other are much alike, and a search of three turns is slow.
  if (goal.turns > 2 && state.turns % 2 === 0) return null;
  if (!holdsBalls(state.board, balls) || recipe.suits?.(state.board) === false) return null;
  const played = {
    board: state.board,
    next: recipe.isComing ? state.next : [],
    kind: goal.kind,
    wanted: goal.lines,
  };
  const task = goal.turns > 1 && goal.lines === LINE_LENGTH ? withoutRivals(played) : played;
  const isTooOpen = goal.turns > 2 && movesOf(task.board).length > MAX_MOVES_FOR_THREE;
  if (isTooOpen || !holdsBalls(task.board, balls) || !isPromising(task, goal.turns, recipe.ways)) return null;
  const proof = prove(task, recipe);
  return proof && recipe.isThinned ? thinned(proof, recipe) : proof;
}

function pack({ task: { board, next }, ways }: Proof, { goal, grade }: Recipe): Composed {
  return {
    goal,
    grade,
    board: writeRows(board, SIZE, SYMBOLS).join(''),
    next: next.map(({ color, at }) => `${color}${pointName(at, SIZE)}`).join(' '),
    solution: ways[0].map((move) => moveName(...move)).join(' '),
    ways: ways.length,
  };
}

/** A game gives one puzzle at most, so that no two look alike. */
function composeFrom(seed: number, open: readonly (readonly [Recipe, Composed[]])[]): void {
  for (const state of positionsOf(seed))
    for (const [recipe, found] of open) {
      const proof = proofAt(state, recipe);
      if (!proof) continue;
      found.push(pack(proof, recipe));
      return;
    }
}

export function makeLinesPuzzles(firstSeed: number): Record<string, Composed[]> {
  const found = new Map(
    THEMES.flatMap((theme) => RECIPES[theme].map((recipe) => [recipe, [] as Composed[]])),
  );
  for (let seed = firstSeed; ; seed++) {
    const open = [...found].filter(([{ count }, puzzles]) => puzzles.length < count);
    if (open.length === 0) break;
    composeFrom(seed, open);
  }
  return Object.fromEntries(
    THEMES.map((theme) => [theme, RECIPES[theme].flatMap((recipe) => found.get(recipe) ?? [])]),
  );
}
