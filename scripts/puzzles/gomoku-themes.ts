// The renju, VCF and defence puzzles. Each comes from a level 3 game, and the solver proves all that its task claims.
import { cellAt, pointName } from '#shared/core/grid';
import { createRandom, randomInt, type Random } from '#shared/core/random';
import { chooseCell } from '#shared/gomoku/engine/levels';
import { movesToWin } from '#shared/gomoku/engine/scores';
import { Searcher, type Position } from '#shared/gomoku/engine/searcher';
import { positionOf } from '#shared/gomoku/engine/tasks';
import { fewDefences, refutationOf, shortestWin } from '#shared/gomoku/puzzles/proofs';
import { afterMove, forbiddenAt, threatsFaced } from '#shared/gomoku/review/threats';
import { gomoku } from '#shared/gomoku/rules/game';
import type { RuleName } from '#shared/gomoku/rules/rules';
import { BLACK, EMPTY } from '#shared/gomoku/rules/stones';
import { Solver } from '#shared/gomoku/solver/solver';
import { GRADES, type Puzzle } from '#shared/training/puzzles';
import { SIZE } from '../tuners/gomoku/games';

const STONES = { least: 10, most: 48 };
const MAX_DEPTH = 14;
/** Proofs are kept small, so that a test can repeat them all and a wrong try is refuted at once. */
const NODES = 5000;
const GLANCE_NODES = 500;
const ENGINE_NODES = 100_000;

interface Tools {
  solver: Solver;
  engine: Searcher;
}

interface Find {
  goal: Puzzle['goal'];
  /** Every solution that is stored. */
  lines: number[][];
  /** In moves. It decides the grade. */
  depth: number;
}

interface Theme {
  rules: readonly RuleName[];
  /** The least depth of each grade. */
  depths: readonly number[];
  /** How many puzzles of each grade there are for each colour. */
  count: number;
  examine(tools: Tools, position: Position, isWanted: (depth: number) => boolean): Find | null;
}

/** Whether black, playing along a line, comes to a point that renju forbids. */
function meetsFoul(start: Position, cells: readonly number[]): boolean {
  let position = start;
  return cells.some((cell) => {
    const isFoul = position.toMove === BLACK && forbiddenAt(position, cell) !== null;
    position = afterMove(position, cell);
    return isFoul;
  });
}

/** White traps black and has no win without the fouls, or black's quickest win without them is forbidden. */
const RENJU: Theme = {
  rules: ['renju'],
  depths: [2, 4, 6],
  count: 5,
  examine({ solver }, position, isWanted) {
    if (solver.findWin(position, { nodes: GLANCE_NODES, shorteningNodes: 0 }).result !== 'win') return null;
    const win = shortestWin(solver, position, { nodes: NODES });
    if (!win || !isWanted(win.moves)) return null;
    const free = { ...position, rule: 'freestyle' as const };
    const shortcut = position.toMove === BLACK && shortestWin(solver, free, { nodes: NODES });
    const needsRenju = shortcut
      ? shortcut.moves < win.moves && meetsFoul(position, shortcut.cells.slice(0, 3))
      : meetsFoul(position, win.cells) && solver.findWin(free, { nodes: NODES }).result === 'none';
    return needsRenju
      ? { goal: { kind: 'five', turns: win.moves }, lines: [win.cells], depth: win.moves }
      : null;
  },
};

const VCF: Theme = {
  rules: ['renju', 'freestyle'],
  depths: [3, 5, 8],
  count: 5,
  examine({ solver }, position, isWanted) {
    const win = shortestWin(solver, position, { threats: 'fours', nodes: NODES });
    return win && isWanted(win.moves)
      ? { goal: { kind: 'fours', turns: win.moves }, lines: [win.cells], depth: win.moves }
      : null;
  },
};

/** Its depth is that of the longest refutation among the moves that stop the fours. */
const DEFENCE: Theme = {
  rules: ['renju', 'freestyle'],
  depths: [3, 5, 7],
  count: 4,
  examine({ solver, engine }, position, isWanted) {
    // A defence must not lose to quiet moves either, as far as the engine can see.
    const loses = (after: Position): boolean =>
      (movesToWin(engine.search(after, { nodes: ENGINE_NODES, scoresForcedMove: true }).lines[0].score) ??
        0) > 0;
    const defences = fewDefences(solver, position, { nodes: NODES });
    if (!defences) return null;
    const tries = solver
      .defences(position, { threats: 'fours', nodes: NODES })
      .holding.filter((cell) => !defences.includes(cell));
    const lengths = tries.map(
      (cell) => refutationOf(solver, position, cell, { nodes: NODES })?.moves ?? Infinity,
    );
    const depth = Math.max(0, ...lengths);
    if (!isWanted(depth) || defences.some((cell) => loses(afterMove(position, cell)))) return null;
    return { goal: { kind: 'defence', turns: 1 }, lines: defences.map((cell) => [cell]), depth };
  },
};

/** The positions of one game, which opens with three stones at the centre. */
function* positionsOfGame(player: Searcher, name: RuleName, random: Random): Generator<[Position, string[]]> {
  const state = gomoku.begin({ rules: gomoku.readRules({ name }), seed: 0 });
  const moves: string[] = [];
  const near = (): number => (SIZE >> 1) + randomInt(random, 2 * moves.length + 1) - moves.length;
  while (!state.ending && moves.length <= STONES.most) {
    const position = { ...positionOf(state), board: state.board.slice() };
    if (moves.length >= STONES.least) yield [position, [...moves]];
    const cell =
      moves.length < 3 ? cellAt(near(), near(), SIZE) : chooseCell(player, position, { level: 3, random });
    if (cell === null || state.board[cell] !== EMPTY) return;
    moves.push(pointName(cell, SIZE));
    gomoku.play(state, moves[moves.length - 1], null);
  }
}

function make(theme: Theme, seed: number): Omit<Puzzle, 'id'>[] {
  const [player, random] = [new Searcher({ memoryBytes: 0 }), createRandom(seed)];
  const tools = { solver: new Solver(), engine: new Searcher() };
  const found: (Find & { name: RuleName; moves: string[] })[] = [];
  const gradeOf = (depth: number): number => theme.depths.findLastIndex((least) => depth >= least);
  for (let game = 0; found.length < 2 * GRADES.length * theme.count; game++) {
    const name = theme.rules[game % theme.rules.length];
    for (const [position, moves] of positionsOfGame(player, name, random)) {
      const ofColor = found.filter((other) => other.moves.length % 2 === moves.length % 2);
      // No one depth fills a grade, so that the puzzles get harder within it too.
      const isWanted = (depth: number): boolean =>
        gradeOf(depth) >= 0 &&
        depth <= MAX_DEPTH &&
        ofColor.filter((other) => gradeOf(other.depth) === gradeOf(depth)).length < theme.count &&
        ofColor.filter((other) => other.depth === depth).length < theme.count - 1;
      if (ofColor.length === GRADES.length * theme.count) continue;
      if (threatsFaced(position).some(({ kind }) => kind === 'four')) continue;
      const find = theme.examine(tools, position, isWanted);
      if (!find) continue;
      found.push({ ...find, name, moves });
      // At most one puzzle per game, so that no two are alike.
      break;
    }
  }
  return found
    .sort((first, second) => first.depth - second.depth || first.moves.length - second.moves.length)
    .map(({ goal, depth, name, moves, lines }) => {
      const [solution, ...others] = lines.map((line) => line.map((cell) => pointName(cell, SIZE)));
      const grade = GRADES[gradeOf(depth)];
      return { goal, grade, rules: { name }, moves, solution, ...(others.length > 0 && { others }) };
    });
}

export const makeRenjuPuzzles = (seed: number): Omit<Puzzle, 'id'>[] => make(RENJU, seed);
export const makeVcfPuzzles = (seed: number): Omit<Puzzle, 'id'>[] => make(VCF, seed + 1);
export const makeDefencePuzzles = (seed: number): Omit<Puzzle, 'id'>[] => make(DEFENCE, seed + 2);
