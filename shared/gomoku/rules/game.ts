import type { Game } from '../../core/game';
import { pointName, writeRows } from '../../core/grid';
import { computerOf, type Meta } from '../../core/meta';
import { outsideNameIn } from '../../core/outside-engine';
import { parse } from '../../core/parse';
import { Problem } from '../../core/problem';
import { phrase, type Phrase } from '../../text/phrase';
import { inEnglish } from '../../text/translator';
import { describeClock } from './clock';
import { gomokuInfo } from './info';
import { wordLabel } from './moves';
import { nameOfOpening, openingIdOf } from './openings/names';
import { DEFAULT_OPENING, OPENING_NAMES, OPENINGS } from './openings/table';
import { begin, forbiddenCells, play, seatToAct, type GomokuState, type GomokuTypes } from './position';
import { checkOpening, rulesSchema, startSchema } from './rules';
import { colorOf, SYMBOLS } from './stones';

/** The winning colour or, against the computer, whether the player won or lost. */
function outcomeOf({ ending, blackSeat }: GomokuState, meta: Meta): string | undefined {
  const computer = computerOf(meta);
  if (!computer || !ending || ending.winner === 'draw') return ending?.winner;
  return (ending.winner === 'black') === (blackSeat === computer.seat) ? 'lost' : 'won';
}

function namedOpeningOf({ firstCells, rules }: GomokuState): { id: string; name: string } | null {
  const id = openingIdOf(firstCells ?? [], rules.size);
  return id === null ? null : { id, name: inEnglish(nameOfOpening(id)) };
}

/** Such as "Kagetsu (D4)". Only renju players use these names. */
export function describeOpening({ firstCells, rules }: GomokuState): Phrase[] {
  const id = rules.name === 'renju' ? openingIdOf(firstCells ?? [], rules.size) : null;
  return id === null ? [] : [phrase('gomoku.namedOpening', { id, name: nameOfOpening(id) })];
}

export const gomoku: Game<GomokuTypes> = {
  id: 'gomoku',
  rulesVersions: { current: 1 },
  readRules: (raw) => checkOpening(parse(rulesSchema, raw, 'rules')),
  readStart: (raw) => parse(startSchema, raw, 'start'),
  readMove(raw) {
    const move = typeof raw === 'string' ? raw.toLowerCase() : '';
    if (!/^[a-z]\d+$/.test(move) && !wordLabel(move)) throw new Problem('gomoku.error.moveForm');
    return move;
  },
  begin,
  play,
  clone: (state) => ({ ...state, board: state.board.slice() }),
  isOver: (state) => state.ending !== null,
  hasClock: ({ clock }) => clock !== null,
  turns: (state) => state.turns,
  seatToAct,
  info: gomokuInfo,
  resignation: () => 'resign',
  report: (state) => ({
    score: 0,
    board: writeRows(state.board, state.rules.size, SYMBOLS),
    winner: state.ending?.winner ?? null,
    toMove: state.ending ? null : colorOf(state.toMove),
    forbidden: forbiddenCells(state).map((cell) => pointName(cell, state.rules.size)),
    namedOpening: namedOpeningOf(state),
  }),
  leaderboardKey({ name, size, opening, clock, unmarkedFouls }, meta) {
    const computer = computerOf(meta);
    const fouls = name === 'renju' && unmarkedFouls && { unmarkedFouls };
    const engine = outsideNameIn(meta.players);
    const key = { name, size, opening, ...clock, ...fouls };
    if (engine !== undefined) return { ...key, engine };
    return { ...key, ...(computer && { level: computer.level }) };
  },
  standing(state, meta) {
    const tally = outcomeOf(state, meta);
    const seats = { black: state.blackSeat, white: 1 - state.blackSeat, draw: undefined };
    const winner = seats[state.ending?.winner ?? 'draw'];
    return { tally, winner, ...(tally === 'won' && { result: { value: state.turns, unit: 'moves' } }) };
  },
  outcomes: (key) =>
    'level' in key || 'engine' in key ? ['won', 'draw', 'lost'] : ['black', 'draw', 'white'],
  describeLeaderboard: ({ name, size, opening, seconds, increment, unmarkedFouls, level, engine }) => [
    name === 'freestyle' ? phrase('gomoku.fiveInARow') : phrase('gomoku.rules', { name }),
    phrase('gomoku.size', { size }),
    engine
      ? phrase('outside.name', { name: engine })
      : level
        ? phrase('computer.level', { level })
        : phrase('gomoku.twoPlayers'),
    ...OPENING_NAMES.filter((known) => known === opening && known !== DEFAULT_OPENING).map((known) =>
      phrase(OPENINGS[known].title),
    ),
    ...(seconds ? [describeClock({ seconds: Number(seconds), increment: Number(increment) })] : []),
    ...(unmarkedFouls ? [phrase('gomoku.unmarkedFouls')] : []),
  ],
  describeOpening,
  describeResult(state, meta) {
    const { ending, turns } = state;
    const winner = outcomeOf(state, meta.watched ? {} : meta);
    return ending && winner
      ? phrase('gomoku.result', { winner, reason: ending.reason, turns })
      : phrase('gomoku.unfinished', { turns });
  },
  describeEnding: ({ ending, turns }) => ({
    detail: phrase('ending.detail.stones', { reason: ending?.reason ?? 'stated', turns }),
  }),
};
