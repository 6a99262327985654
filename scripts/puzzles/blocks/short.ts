// Takes stacks from the engine's play, finds the fewest pieces to a goal by trying every placement, and records the solution as key presses.
import type { Beam } from '#shared/blocks/engine/beam';
import { autoplay } from '#shared/blocks/engine/autoplay';
import type { Plan } from '#shared/blocks/engine/plan';
import { Planner } from '#shared/blocks/engine/planner';
import type { Observation } from '#shared/blocks/engine/observation';
import { Stack } from '#shared/blocks/engine/stack';
import { blocks } from '#shared/blocks/rules/game';
import { meetsGoal } from '#shared/blocks/puzzle';
import { RULES } from '#shared/blocks/puzzles/packed';
import { blocksReview } from '#shared/blocks/review/rules';
import { PIECES } from '#shared/blocks/rules/shapes';
import type { BlocksState } from '#shared/blocks/rules/well';
import type { Goal } from '#shared/core/judge';
import { newRecord } from '#shared/core/record';
import type { Puzzle } from '#shared/training/puzzles';
import { playOut } from './search';

const spin = (lines: number, turns: number): Goal => ({ kind: 'spin', lines, turns });
const perfect = (turns: number): Goal => ({ kind: 'perfect', turns });
/** Each goal with its number of puzzles, the easiest first. */
const GOALS: readonly (readonly [Goal, number])[] = [
  [spin(2, 1), 5],
  [spin(2, 2), 9],
  [spin(2, 3), 10],
  [perfect(2), 5],
  [perfect(3), 8],
  [perfect(4), 7],
];

const MOBILITY = { allowsHalf: false, instantGravity: false };
const T = PIECES.indexOf('T');

/** The drops that reach the goal with at most `left` pieces, or null. */
function solve(
  beam: Beam,
  stack: Stack,
  pieces: readonly number[],
  goal: Goal,
  left: number,
  ceiling: number,
): number[] | null {
  const [next, ...rest] = pieces;
  if (left === 0 || (goal.kind === 'spin' && ![stack.reserve, ...pieces.slice(0, left)].includes(T)))
    return null;
  const child = new Stack();
  for (const piece of new Set([next, stack.reserve])) {
    for (const drop of goal.kind === 'spin' && left === 1 && piece !== T
      ? []
      : beam.dropsOf(stack, piece, MOBILITY)) {
      child.copy(stack);
      beam.play(child, drop, next);
      if (meetsGoal(goal, child.clear)) return [drop];
      const remaining =
        child.height <= ceiling - child.clear.lines
          ? solve(beam, child, rest, goal, left - 1, ceiling - child.clear.lines)
          : null;
      if (remaining) return [drop, ...remaining];
    }
  }
  return null;
}

function puzzleAt(
  planner: Planner,
  observation: Observation,
  board: string[],
  goal: Goal,
): Omit<Puzzle, 'id'> | null {
  const beam = planner.beamFor(observation);
  const stack = new Stack();
  stack.setRows(observation.rows);
  stack.reserve = PIECES.indexOf(observation.hold ?? 'O');
  const queue = [observation.active.piece, ...observation.queue];
  const cells = board.join('').replaceAll('.', '').length;
  const rowsFilled = (turns: number): number => (cells + 4 * turns) / 10;
  const within = (turns: number): number[] | null => {
    const ceiling = goal.kind === 'perfect' ? rowsFilled(turns) : 20;
    return Number.isInteger(ceiling) && stack.height <= ceiling
      ? solve(
          beam,
          stack,
          queue.map((piece) => PIECES.indexOf(piece)),
          goal,
          turns,
          ceiling,
        )
      : null;
  };
  const drops = within(goal.turns - 1) ? null : within(goal.turns);
  if (drops?.length !== goal.turns) return null;

  const puzzle = {
    goal,
    rules: RULES,
    start: { board, queue: queue.join(''), hold: PIECES[stack.reserve] },
    moves: [],
    solution: [],
  };
  const { state, moves } = playOut(planner, puzzle, drops);
  return blocksReview.referee(goal, state, state)
    ? { ...puzzle, solution: moves.filter(([, action]) => action !== 'tick') }
    : null;
}

export function makeBlocksPuzzles(firstSeed: number): Omit<Puzzle, 'id'>[] {
  const planner = new Planner();
  const found = GOALS.map((): Omit<Puzzle, 'id'>[] => []);
  const isWanted = (index: number): boolean => found[index].length < GOALS[index][1];
  for (let seed = firstSeed; found.some((_, index) => isWanted(index)); seed++) {
    const wantsSpins = GOALS.some(([{ kind }], index) => kind === 'spin' && isWanted(index));
    // Perfect clears come from low, even stacks, which are what the engine builds when it only wants to survive.
    const objective = wantsSpins && seed % 8 === 0 ? 'attack' : 'survive';
    let skipUntil = 3;
    const choose = (observation: Observation, { wells: [{ field, pieces }] }: BlocksState): Plan | null => {
      for (const [index, [goal]] of GOALS.entries()) {
        const fits =
          isWanted(index) &&
          pieces >= skipUntil &&
          field.stackHeight() <= 9 &&
          (goal.kind === 'spin') === (objective === 'attack');
        const puzzle = fits ? puzzleAt(planner, observation, field.toText(), goal) : null;
        if (!puzzle) continue;
        found[index].push(puzzle);
        skipUntil = pieces + 9;
      }
      return planner.bestPlan({ ...observation, objective }, { depth: 4, width: 6 });
    };
    autoplay(
      newRecord(blocks, { rules: blocks.readRules(RULES), seed }),
      [{ msPerPiece: 100, choose }],
      objective === 'attack' ? 60 : 20,
    );
  }
  return found.flat();
}
