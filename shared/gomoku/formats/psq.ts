// The formats of Piskvork and Gomocup: psq, and the older rec.
import { cellAt, NO_CELL, pointName, readPoint } from '../../core/grid';
import type { Notes, Player } from '../../core/meta';
import { atMove, Problem, quote } from '../../core/problem';
import { stoneOf } from '../rules/moves';
import {
  MAX_MOVES,
  namesByColor,
  readSize,
  refuseSetUpPosition,
  toRecord,
  type GomokuRecord,
  type ParsedGame,
} from './common';
import { namedRule } from './rule-names';

/** The size, each player's level or 0 for a person, and which player began. */
const HEADER = /^\s*Pi[sš]kvorky\s+(\d+)\s*x\s*(\d+)(?:\s*,\s*\d+\s*:\s*\d+\s*,\s*(\d+))?.*/i;
/** Two lines of names, and a move. */
const REC_START = /^(.{0,300})(?:\r\n|\r|\n)(.{0,300})(?:\r\n|\r|\n)(?=\s{0,9}\d+ ?, ?\d+)/;
const REC_SIZE = 20;
/** Piskvork takes any other name for an engine, which it then loads in place of the user's own. */
const PERSON = 'homo-';
const MOVE = /^(-?\d+)\s*,\s*(-?\d+)(?:\s*,\s*(-?\d*))?$/;
const RULE_LINE = /^-?\d+\s*,\s*(\p{L}{2}.*)$/u;
const CODE = /^-?\d+$/;

/** The moves are followed by a few lines of names and codes. */
const MAX_TRAILING_LINES = 100;

/** In milliseconds: a manager places an opening's stones within the first, and a player thinks for at least the second. */
const PLACED_MS = 5;
const THOUGHT_MS = 100;

/** How many stones a tournament prescribed. Only the times show it: they took none, and the next move took thought. */
function countGiven(count: number, notes: Notes): number {
  const spentOn = (number: number): number => (number in notes ? (notes[number].spent ?? 0) : 0);
  let given = 0;
  while (given < count && spentOn(given + 1) <= PLACED_MS) given++;
  // A player too may place the first stone at once.
  return given > 1 && spentOn(given + 1) >= THOUGHT_MS ? given : 0;
}

export function isPsq(text: string): boolean {
  return HEADER.test(text);
}

export function isRec(text: string): boolean {
  const names = REC_START.exec(text)?.slice(1);
  return names?.every((name) => !MOVE.test(name.trim())) === true;
}

/** Piskvork itself only numbers its people. */
function playerNamed(line: string): Player {
  const name = line.trim();
  if (!name.toLowerCase().startsWith(PERSON)) return { name };
  return /^[12]$/.test(name.slice(PERSON.length)) ? {} : { name: name.slice(PERSON.length) };
}

/** Reads the moves, whose coordinates count from `origin`, and the lines after them. */
function readBody(text: string, size: number, origin: 0 | 1): ParsedGame & { names: string[] } {
  const moves: string[] = [];
  const notes: Notes = {};
  const trailing: string[] = [];
  for (const [raw] of text.matchAll(/\S[^\r\n]*/g)) {
    const line = raw.trim();
    const move = MOVE.exec(line);
    const isBroken = move ? trailing.length > 0 : /^\d+\s*,/.test(line) && !RULE_LINE.test(line);
    if (isBroken) throw atMove(moves.length, trailing.at(0) ?? line, new Problem('psq.error.move'));
    if (!move) {
      if (trailing.push(line) > MAX_TRAILING_LINES)
        throw atMove(moves.length, trailing[0], new Problem('psq.error.move'));
      continue;
    }
    const cell = cellAt(Number(move[1]) - origin, Number(move[2]) - origin, size);
    if (cell === NO_CELL)
      throw atMove(
        moves.length,
        line,
        new Problem('error.offBoard', { point: quote(`${move[1]},${move[2]}`), size }),
      );
    if (moves.push(pointName(cell, size)) > MAX_MOVES)
      throw new Problem('error.tooManyMoves', { max: MAX_MOVES });
    if (Number(move[3]) > 0) notes[moves.length] = { spent: Number(move[3]) };
  }
  const names = trailing.filter((line) => !CODE.test(line) && !RULE_LINE.test(line));
  const name = trailing.map((line) => namedRule(RULE_LINE.exec(line)?.[1] ?? '')).find(Boolean);
  return {
    rules: { name, size },
    moves,
    notes: Object.keys(notes).length > 0 ? notes : undefined,
    given: countGiven(moves.length, notes),
    names,
  };
}

export function readPsq(text: string): GomokuRecord {
  const header = HEADER.exec(text);
  if (!header) throw new Problem('psq.error.header');
  const size = readSize(Number(header[1]), Number(header[2]));
  const { names, ...game } = readBody(text.slice(header[0].length), size, 1);
  const players = names.length === 2 ? names.map(playerNamed) : [];
  return toRecord({ ...game, players: header[3] === '1' ? players.toReversed() : players });
}

export function readRec(text: string): GomokuRecord {
  const start = isRec(text) && REC_START.exec(text);
  if (!start) throw new Problem('rec.error.start');
  const { names, ...game } = readBody(text.slice(start[0].length), REC_SIZE, 0);
  if (names.length > 0) throw atMove(game.moves.length, names[0], new Problem('psq.error.move'));
  return toRecord({ ...game, players: start.slice(1).map(playerNamed) });
}

export function writePsq(record: GomokuRecord): string {
  const { name, size } = record.rules;
  refuseSetUpPosition(record);
  if (record.moves.includes('pass')) throw new Problem('psq.error.pass');
  const moves = record.moves.flatMap((move, index) => {
    const point = stoneOf(move);
    if (!point) return [];
    const cell = readPoint(point, size);
    return `${(cell % size) + 1},${Math.floor(cell / size) + 1},${Math.round(record.notes?.[index + 1]?.spent ?? 0)}`;
  });
  const names = namesByColor(record).map((player, index) => PERSON + (player || String(index + 1)));
  return [
    `Piskvorky ${size}x${size}, 0:0, 0`,
    ...moves,
    ...names,
    '-1',
    `0,${name[0].toUpperCase()}${name.slice(1)}`,
  ].join('\n');
}
