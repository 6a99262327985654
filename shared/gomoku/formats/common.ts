// What the readers and writers of all Gomoku formats share.
import {
  statedResultOf,
  type Meta,
  type Omission,
  type Player,
  type Result,
  type Variation,
} from '../../core/meta';
import { atMove, Problem } from '../../core/problem';
import { newRecord, replay, type GameRecord } from '../../core/record';
import { inEnglish, type Translate } from '../../text/translator';
import { gomoku } from '../rules/game';
import { gomokuInfo } from '../rules/info';
import { begin, play, type GomokuState, type GomokuTypes } from '../rules/position';
import { MAX_SIZE, MIN_SIZE, type GomokuRules, type GomokuStart, type RuleName } from '../rules/rules';

export type GomokuRecord = GameRecord<GomokuTypes>;

export const DEFAULT_SIZE = 15;
/** Enough for every point of the largest board, with a pass after each. */
export const MAX_MOVES = 1000;
export const MAX_GAMES = 500_000;

/** Renju is tried last, because it allows little that the other rule sets do not, apart from passing. */
const RULES_TO_TRY: readonly RuleName[] = ['freestyle', 'standard', 'caro', 'renju'];

export function readSize(columns: number, rows: number): number {
  if (columns !== rows || !(columns >= MIN_SIZE && columns <= MAX_SIZE))
    throw new Problem('gomoku.error.size', { columns, rows, min: MIN_SIZE, max: MAX_SIZE });
  return columns;
}

export interface ParsedGame extends Variation {
  rules: Partial<GomokuRules>;
  /** The rule set to try first if the file names none, such as the usual one of its format. */
  likelyRules?: RuleName | undefined;
  start?: GomokuStart | undefined;
  /** Black first. */
  players?: Player[] | undefined;
  event?: string | undefined;
  /** A calendar date. */
  date?: string | undefined;
  result?: Result | undefined;
  given?: number | undefined;
  omitted?: Omission | undefined;
  /** Linework wrote the file, from a stored record. */
  isOwn?: boolean;
}

interface Reading {
  record: GomokuRecord;
  /** How many moves are legal, and the state after them. */
  count: number;
  state: GomokuState;
}

function readUnder(name: RuleName, { rules, start, moves, notes }: ParsedGame): Reading {
  const record = {
    ...newRecord(gomoku, { rules: gomoku.readRules({ ...rules, name }), seed: 0, start }),
    moves: moves as string[],
    ...(notes && { notes }),
  };
  const state = begin(record);
  let count = 0;
  try {
    for (; count < record.moves.length; count++) play(state, record.moves[count], null);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
  }
  return { record, count, state };
}

/**
 * Takes the first rule set under which the most moves are legal. If that gives the game to the wrong side, as
 * freestyle does after black's overline, one that gives the stated result is better.
 */
function guessRules(game: ParsedGame): Reading {
  const { likelyRules = RULES_TO_TRY[0], moves, result } = game;
  let best: Reading | undefined;
  for (const name of new Set([likelyRules, ...RULES_TO_TRY])) {
    const reading = readUnder(name, game);
    const winner = reading.state.ending?.winner;
    const isFirstLegal = reading.count > (best?.count ?? -1);
    const agrees = result && winner ? winner === result.winner : isFirstLegal;
    if (reading.count === moves.length && agrees) return reading;
    if (isFirstLegal) best = reading;
  }
  return best ?? readUnder(likelyRules, game);
}

export function readingOf(game: ParsedGame): Reading {
  return game.rules.name ? readUnder(game.rules.name, game) : guessRules(game);
}

export function oneLine(...parts: (string | undefined)[]): string {
  return parts.join(' ').replace(/\s+/g, ' ').trim();
}

/** If the file names no rule set, one is assumed, and the record says so. */
export function toRecord(game: ParsedGame): GomokuRecord {
  const { rules, start, moves, date, result, given, omitted } = game;
  // The rules allow it, since stored records may have one.
  if (moves[0] === 'pass' && !start && !game.isOwn)
    throw atMove(0, moves[0], new Problem('gomoku.error.firstPass'));
  const { record, state } = readingOf(game);
  const players = (game.players ?? []).map(({ name, ...player }) =>
    oneLine(name) ? { ...player, name: oneLine(name) } : player,
  );
  const event = oneLine(game.event);
  const meta: Meta = {
    // Files list players by colour and records by seat. An opening may have given black to the second seat.
    ...(players.some((player) => Object.keys(player).length > 0) && {
      players: state.blackSeat === 0 ? players : players.toReversed(),
    }),
    ...(event && { event }),
    ...(date && { date }),
    // Under another rule set than the assumed one, the moves may no longer show the result.
    ...(result && (!rules.name || result.winner !== state.ending?.winner) && { result }),
    ...(given && { given }),
    ...(omitted && { omitted }),
    ...(!rules.name && { rulesAssumed: true }),
  };
  return { ...record, meta };
}

/** The names of the black and white players, with line breaks removed. */
export function namesByColor(
  record: GomokuRecord,
  { blackSeat }: GomokuState = replay(gomoku, record),
  t: Translate = inEnglish,
): string[] {
  return [blackSeat, 1 - blackSeat].map((seat) => {
    const { name, level } = record.meta.players?.at(seat) ?? {};
    return oneLine(name ?? (level ? t('computer.signature', { level }) : ''));
  });
}

/** The result of the moves, or else the stated one. */
export function resultOf(record: GomokuRecord): Result | undefined {
  return gomokuInfo.resultOf(replay(gomoku, record)) ?? statedResultOf(record.meta) ?? undefined;
}

export function refuseSetUpPosition(record: GomokuRecord): void {
  const { board, toMove } = begin(record);
  if (board.some(Boolean) || toMove !== begin({ ...record, start: undefined }).toMove)
    throw new Problem('gomoku.error.setUpStones');
}
