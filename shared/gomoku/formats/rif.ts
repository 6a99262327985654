// The games of a RenjuNet database.
import { readPoint } from '../../core/grid';
import { atMove, Problem } from '../../core/problem';
import type { Codecs } from '../../game-module';
import type { RuleName } from '../rules/rules';
import type { Color } from '../rules/stones';
import { oneLine, MAX_MOVES, toRecord, type GomokuRecord } from './common';
import { parseRif, type Attributes, type GameElement, type RifDatabase } from './rif-syntax';

export const RIF_SIZE = 15;

/** A game with its ids looked up. Text that the file lacks is empty. */
export interface RifGame {
  rule: RuleName;
  moves: string[];
  black: string;
  white: string;
  event: string;
  round: string;
  date: string;
  winner: Color | 'draw' | null;
  /** The opening rule and what was chosen under it, in the file's own words. */
  opening: string;
  comment: string;
}

/** The database also holds gomoku, in which only exactly five wins. Its other rules are openings of renju. */
function ruleOf({ name = '', category }: Attributes = {}): RuleName {
  if (!/gomoku/i.test(name) && category !== '2') return 'renju';
  return /free-? ?style/i.test(name) ? 'freestyle' : 'standard';
}

/** Games have no date of their own. An unknown day is written as zeros. */
function dateOf({ start = '', year = '' }: Attributes = {}): string {
  return (/^\d{4}-(?!00)\d\d-(?!00)\d\d$/.exec(start) ?? /^[12]\d{3}$/.exec(year))?.[0] ?? '';
}

function winnerOf(score: string | undefined): RifGame['winner'] {
  const points = score?.trim() ? Number(score.replace(',', '.')) : NaN;
  return points === 1 ? 'black' : points === 0 ? 'white' : points === 0.5 ? 'draw' : null;
}

function movesOf(text: string): string[] {
  const moves = text.toLowerCase().match(/[a-z]\d+|[^\s,]+/g) ?? [];
  if (moves.length > MAX_MOVES) throw new Problem('error.tooManyMoves', { max: MAX_MOVES });
  return moves.map((move, index) => {
    if (/^(?:pass|-+)$/.test(move)) return 'pass';
    try {
      readPoint(move, RIF_SIZE);
    } catch (error) {
      throw atMove(index, move, error);
    }
    return move;
  });
}

/** Throws a `Problem` that concerns only this game. */
export function rifGameOf(
  tables: RifDatabase['tables'],
  { attributes, moves, info, isWhole }: GameElement,
): RifGame {
  if (!isWhole) throw new Problem('rif.error.cutShort');
  const [rule, tournament] = [tables.rule.get(attributes.rule), tables.tournament.get(attributes.tournament)];
  const [black, white] = [attributes.black, attributes.white].map((id) => {
    const player = tables.player.get(id);
    return oneLine(player?.name, player?.surname);
  });
  const choices = ['swap', 'alt'].map((name) => attributes[name]?.trim() && `${name} ${attributes[name]}`);
  return {
    rule: ruleOf(rule),
    moves: movesOf(moves),
    black,
    white,
    event: oneLine(tournament?.name),
    round: oneLine(attributes.round),
    date: dateOf(tournament),
    winner: winnerOf(attributes.bresult),
    opening: [rule?.name, ...choices].filter(Boolean).join('; '),
    comment: info.replace(/\r\n?/g, '\n').trim(),
  };
}

export function recordOfRif(game: RifGame): GomokuRecord {
  const { rule, moves, black, white, event, round, date, winner, opening, comment } = game;
  const sgf = { ...(round && { RO: [round] }), ...(opening && { ON: [opening] }) };
  const note = { ...(comment && { comment }), ...((round || opening) && { sgf }) };
  return toRecord({
    rules: { name: rule, size: RIF_SIZE },
    players: black || white ? [black, white].map((name) => (name ? { name } : {})) : undefined,
    moves,
    notes: Object.keys(note).length > 0 ? { 0: note } : undefined,
    event,
    date,
    result: winner ? { winner } : undefined,
  });
}

export function readRif(bytes: Uint8Array, codecs: Codecs): (() => GomokuRecord)[] {
  const steps = parseRif(bytes, codecs);
  let step = steps.next();
  while (!step.done) step = steps.next();
  const { tables, games } = step.value;
  return games.map((element) => () => recordOfRif(rifGameOf(tables, element)));
}
