// Moves as people type them, such as `h8i9j10` or `renju 1. H8, 2. I9 1-0`.
import type { Result } from '../../core/meta';
import { Problem, atMove, quote } from '../../core/problem';
import { stoneOf } from '../rules/moves';
import type { RuleName } from '../rules/rules';
import {
  DEFAULT_SIZE,
  MAX_MOVES,
  readingOf,
  readSize,
  refuseSetUpPosition,
  resultOf,
  toRecord,
  type GomokuRecord,
  type ParsedGame,
} from './common';
import { readResult, writeScore } from './results';
import { namedRule } from './rule-names';
import { isSwapMark, withSwap2 } from './swap-marks';

const MAX_CHARACTERS = 100 * MAX_MOVES;
const SIZE = /^[\s,:;(]*(\d\d?)\s*[x×х*]\s*(\d\d?)\b\)?/;
/** A word that is no point, with a number such as that of Soosyrv-8. */
const RULE_WORD = /^[\s,:;]*(?:rules?\b[\s:]*)?(free style|\p{L}{2,}(?!\p{L}|\d)(?:-\d+)?)/u;
const TOKEN =
  /(pass|[a-z]\d+)(?=([.)]?))|(--|black|white)|(?!(?:1-0|0-1)\b)\d+|[\s,;.:)(、。*–—]+|-|(\p{L}\d+|[^\s,]+)/guy;
/** What may be a result begins after a separator, with a score or with a word that is no move. */
const RESULT_START = /(?<=^|[\s,;.(])(?:[01](?=\s*[-–—:/⁄.,])|[bw]\+|\p{L}{2})/gu;
const MAX_RESULT_LENGTH = 40;
const RESIGNATION = /^(?:resign(?:s|ed)?|сдал(?:ся|ась|ись)|认输|認輸)$/;
/** Only those that stand for one column, whether they are read by their shape or by their sound. */
const CYRILLIC_TWINS: Partial<Record<string, string>> = { а: 'a', с: 'c', е: 'e', к: 'k', м: 'm', о: 'o' };

/** The rule set and the size, in either order, and the text after them. */
function readHeading(text: string): { name?: RuleName; size?: number; rest: string } {
  const heading: ReturnType<typeof readHeading> = { rest: text };
  for (;;) {
    const size = heading.size ? null : SIZE.exec(heading.rest);
    const word = heading.name ? null : RULE_WORD.exec(heading.rest);
    const name = namedRule(word?.[1] ?? '');
    if (size) heading.size = readSize(Number(size[1]), Number(size[2]));
    else if (name) heading.name = name;
    else return heading;
    heading.rest = heading.rest.slice((size ?? word)?.[0].length);
  }
}

/** Takes a result off the end of a list. A bare "resign" is that of the side to move. */
function splitResult(text: string): { list: string; result?: Result | 'resignation' } {
  const from = Math.max(0, text.length - MAX_RESULT_LENGTH);
  for (const { index } of text.matchAll(RESULT_START)) {
    const tail = index < from ? '' : text.slice(index).replace(/[.)!。]+$/, '');
    // Text such as "white 3. -- g7" names a colour too.
    if (/\p{L}\d/u.test(tail)) continue;
    const result = RESIGNATION.test(tail) ? 'resignation' : tail.length > 1 && readResult(tail);
    if (result) return { list: text.slice(0, index), result };
  }
  return { list: text };
}

/**
 * Strips the next move's number from a point, as in `1.h82.i9`. Lists number either moves or pairs of moves.
 */
function withoutNextNumber(point: string, count: number): string {
  const number = [count + 2, (count + 3) / 2]
    .map(String)
    .find((next) => point.endsWith(next) && /^[a-z][1-9]\d?$/.test(point.slice(0, -next.length)));
  return number ? point.slice(0, -number.length) : point;
}

function strayProblem(stray: string, count: number): unknown {
  if (/^\p{Script=Cyrillic}\d+$/u.test(stray))
    return atMove(count, stray, new Problem('moveList.error.cyrillic', { letter: quote(stray[0]) }));
  return count > 0
    ? atMove(count, stray, new Problem('moveList.error.move'))
    : new Problem('error.unknownText');
}

/** The moves, and any of PlayOK's marks between them. */
function readEntries(list: string): string[] {
  const entries: string[] = [];
  const isNumbered = /^\s*1[.)]/.test(list);
  for (const match of list.matchAll(TOKEN)) {
    const [token, move, stop, mark, stray] = match as (string | undefined)[];
    if (stray) throw strayProblem(stray, entries.filter((entry) => !isSwapMark(entry)).length);
    const end = match.index + (token?.length ?? 0);
    const isRunTogether = isNumbered && stop && /^\s*[a-z]/.test(list.slice(end + 1, end + 9));
    const entry = move && isRunTogether ? withoutNextNumber(move, entries.length) : (move ?? mark);
    if (entry && entries.push(entry) > MAX_MOVES) throw new Problem('error.tooManyMoves', { max: MAX_MOVES });
  }
  return entries;
}

/** `known` is what a header or a link says about the game. Its players and its result go by who began. */
export function readMoveList(raw: string, known: Partial<ParsedGame> = {}): GomokuRecord {
  const text = raw
    .slice(0, MAX_CHARACTERS)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .trim();
  const { name = known.rules?.name, size = known.rules?.size, rest } = readHeading(text);
  const { list, result = known.result } = splitResult(rest.trim());
  const entries = readEntries(
    list.replace(/(?<!\p{L})[а-я](?=\d)/gu, (letter) => CYRILLIC_TWINS[letter] ?? letter),
  );
  const moves = entries.filter((entry) => !isSwapMark(entry));
  if (moves.length === 0 && !name && !size) throw new Problem('error.unknownText');
  if (raw.length > MAX_CHARACTERS) throw new Problem('error.tooManyMoves', { max: MAX_MOVES });
  const resigned = { winner: moves.length % 2 === 1 ? 'black' : 'white', reason: 'resign' } as const;
  const game = {
    ...known,
    rules: { name, size: size ?? DEFAULT_SIZE },
    moves,
    result: result === 'resignation' ? resigned : result,
  };
  return toRecord(withSwap2(game, entries, !/\p{L}/u.test(rest.trim().slice(list.length))));
}

function listedMoves(record: GomokuRecord): string[] {
  refuseSetUpPosition(record);
  return record.moves.flatMap((move) => (move === 'pass' ? move : (stoneOf(move) ?? [])));
}

function writeList(name: RuleName | false, size: number, moves: readonly string[]): string {
  const parts = [
    name,
    size !== DEFAULT_SIZE && `${size}×${size}`,
    moves.join(moves.includes('pass') ? ' ' : ''),
  ];
  return parts.filter(Boolean).join(' ');
}

/** For a file. Other programs accept only bare moves, so the rule set is named only if the ending depends on it. */
export function writeMoveList(record: GomokuRecord): string {
  const { name, size } = record.rules;
  const moves = listedMoves(record);
  const endingUnder = (rules: ParsedGame['rules']): string =>
    JSON.stringify(readingOf({ rules, moves }).state.ending);
  const needsName = moves.length === 0 || endingUnder({ size }) !== endingUnder({ name, size });
  return writeList(needsName && name, size, moves);
}

/** For the clipboard. It also names any rule set but freestyle, and a result that the stones do not show. */
export function writeFullMoveList(record: GomokuRecord): string {
  const { name, size } = record.rules;
  const [moves, result] = [listedMoves(record), resultOf(record)];
  const shown = readingOf({ rules: { name, size }, moves }).state.ending?.winner;
  const stated = result?.winner === shown ? undefined : result;
  const guessed = readingOf({ rules: { size }, moves, result: stated }).record.rules.name;
  const list = writeList(
    (moves.length === 0 || name !== 'freestyle' || guessed !== name) && name,
    size,
    moves,
  );
  return stated ? `${list} ${writeScore(stated)}` : list;
}
