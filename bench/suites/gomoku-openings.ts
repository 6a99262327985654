import { createRandom, randomInt } from '#shared/core/random';
import { MAX_LEVEL } from '#shared/core/thinking';
import { winningChance } from '#shared/gomoku/engine/scores';
import { Searcher } from '#shared/gomoku/engine/searcher';
import { gomokuMove, positionOf } from '#shared/gomoku/engine/tasks';
import { gomoku } from '#shared/gomoku/rules/game';
import { openingIdOf } from '#shared/gomoku/rules/openings/names';
import { OPENING_NAMES, OPENINGS, type OpeningName } from '#shared/gomoku/rules/openings/table';
import {
  isInOpening,
  legalActions,
  moveOnCell,
  seatToAct,
  type GomokuState,
} from '#shared/gomoku/rules/position';
import { REAL_TIME } from '../control';
import { mean, report, timed } from '../figures';
import { THEORY } from '../gomoku/opening-theory';

const MOVE_MS = 2000;
const JUDGE_NODES = 300_000;
function percent(values: number[]): string {
  return `${(100 * mean(values)).toFixed(0)}%`;
}

function begin(opening: OpeningName): GomokuState {
  return gomoku.begin({ rules: gomoku.readRules({ name: 'renju', opening }), seed: 0 });
}

function engineMove(state: GomokuState, level: number, seed: number): string {
  return gomokuMove({ state, level, seed, ms: MOVE_MS }, REAL_TIME);
}

/** Any choice, or any point near the stones, so that its moves are careless but not absurd. */
function carelessMove(searcher: Searcher, state: GomokuState, seed: number): string {
  const { choices, zone } = legalActions(state);
  const points = (cells: number[]): string[] =>
    cells.filter((cell) => !state.board[cell] && zone?.(cell)).map((cell) => moveOnCell(state, cell));
  const lists = [
    choices.slice(0, 8),
    points(searcher.candidates(positionOf(state))),
    points([...state.board.keys()]),
  ];
  const moves = lists.find((list) => list.length > 0) ?? [];
  return moves[randomInt(createRandom(seed, state.turns), moves.length)];
}

/** A seat's winning chance once the opening is over, when white is to move. */
function chanceOf(judge: Searcher, state: GomokuState, seat: number): number {
  judge.host.clearHash();
  const [{ score }] = judge.search(positionOf(state), { nodes: JUDGE_NODES, scoresForcedMove: true }).lines;
  return winningChance(seat === state.blackSeat ? -score : score);
}

function measure(judge: Searcher, opening: OpeningName, level: number): void {
  // The top levels think for about a second at every step.
  const games = level < MAX_LEVEL - 1 ? 12 : 4;
  const ids = new Set<string | null>();
  const [leads, chances, times]: number[][] = [[], [], []];
  for (let seed = 0; seed < games; seed++) {
    const [own, uneven] = [begin(opening), begin(opening)];
    while (isInOpening(own)) times.push(timed(() => gomoku.play(own, engineMove(own, level, seed), null)));
    ids.add(openingIdOf(own.firstCells ?? [], own.rules.size));
    leads.push(Math.abs(chanceOf(judge, own, 0) - 0.5) + 0.5);
    while (isInOpening(uneven)) {
      const isEngines = seatToAct(uneven) === seed % 2;
      gomoku.play(
        uneven,
        isEngines ? engineMove(uneven, level, seed) : carelessMove(judge, uneven, seed),
        null,
      );
    }
    chances.push(chanceOf(judge, uneven, seed % 2));
  }
  report(
    `${opening}, level ${level}, ${games} games against itself`,
    `${ids.size} named openings, the leader has ${percent(leads)}, longest step ${Math.max(...times).toFixed(0)} ms`,
  );
  report(`${opening}, level ${level}, ${games} games against careless moves`, `it has ${percent(chances)}`);
}

function after(opening: OpeningName, stones: string): GomokuState {
  const state = begin(opening);
  for (const point of stones.split(' ')) gomoku.play(state, point, null);
  return state;
}

/** Compares black's chance after three stones, as the analysis board shows it, with published theory. */
function compareWithTheory(judge: Searcher): void {
  const rated = THEORY.map(({ stones, verdict, rank }) => {
    const state = after('free', stones);
    const chance = chanceOf(judge, state, state.blackSeat);
    report(
      `${openingIdOf(state.firstCells ?? [], state.rules.size)} ${stones}: ${verdict}`,
      percent([chance]),
    );
    return { rank, chance };
  });
  const pairs = rated.flatMap((better) =>
    rated.filter(({ rank }) => rank < better.rank).map(({ chance }) => chance < better.chance),
  );
  report(
    'pairs that theory rates differently, in the order of theory',
    `${pairs.filter(Boolean).length} of ${pairs.length}`,
  );
}

/** How the engine rates the 26 openings, and how it comes out of each tournament opening at the levels that are given. */
export function run(args: string[]): void {
  const judge = new Searcher();
  compareWithTheory(judge);
  for (const level of args.length > 0 ? args.map(Number) : [1, 6, MAX_LEVEL]) {
    for (const opening of OPENING_NAMES) if (OPENINGS[opening].isTournament) measure(judge, opening, level);
    const verdicts = THEORY.filter(({ verdict }) => verdict.endsWith('wins')).map(
      ({ stones, rank }) => engineMove(after('rif', stones), level, 0) === (rank > 0 ? 'swap' : 'keep'),
    );
    report(
      `rif, level ${level}, takes the side that theory says wins`,
      `${verdicts.filter(Boolean).length} of ${verdicts.length}`,
    );
  }
}
