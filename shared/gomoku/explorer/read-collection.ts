// Reads the games of a `.rif` or an SGF file for the explorer.
import { readPoint } from '../../core/grid';
import { atMove, Problem } from '../../core/problem';
import type { Codecs } from '../../game-module';
import { readingOf, type GomokuRecord } from '../formats/common';
import { RIF_SIZE, rifGameOf, type RifGame } from '../formats/rif';
import { parseRif } from '../formats/rif-syntax';
import { readSgf } from '../formats/sgf-reader';
import { declaredEncoding } from '../formats/sgf-syntax';
import { lineOf, writeTurns, type GameLine } from './game-line';

/** The part of the time for a `.rif` that goes to its XML. */
const XML_SHARE = 0.4;

/** What is kept of a game, so that it can be opened without its file. */
export type KeptGame = { rif: RifGame } | { record: GomokuRecord };

/** `read` throws a `Problem` that concerns only its game. `share` is how much of the work the file's parsing was. */
export interface Games {
  readers: (() => { line: GameLine; kept: KeptGame })[];
  share: number;
}

/** The database states each result, so its games are not replayed. Under renju's rules that would take most of the time. */
function lineOfRif({ rule, moves, black, white, event, date, winner }: RifGame): GameLine {
  const isTaken = new Uint8Array(RIF_SIZE ** 2);
  moves.forEach((move, index) => {
    if (move !== 'pass' && isTaken[readPoint(move, RIF_SIZE)]++)
      throw atMove(index, move, new Problem('error.occupied', { point: move }));
  });
  const turns = writeTurns(moves, RIF_SIZE);
  return { size: RIF_SIZE, rules: rule, turns, setUp: 0, black, white, event, date, winner };
}

export function* gamesOfRif(bytes: Uint8Array, codecs: Codecs): Generator<number, Games> {
  const steps = parseRif(bytes, codecs);
  let step = steps.next();
  for (; !step.done; step = steps.next()) yield step.value * XML_SHARE;
  const { tables, games } = step.value;
  // The list is emptied, so that a game is freed together with its reader.
  const readers = games.splice(0).map((element) => () => {
    const rif = rifGameOf(tables, element);
    return { line: lineOfRif(rif), kept: { rif } };
  });
  return { readers, share: XML_SHARE };
}

export function gamesOfSgf(bytes: Uint8Array, codecs: Codecs): Games {
  const readers = readSgf(codecs.decoderFor(bytes, declaredEncoding)(bytes)).map((read) => () => {
    const record = read();
    const { count, state } = readingOf(record);
    return { line: lineOf({ ...record, moves: record.moves.slice(0, count) }, state), kept: { record } };
  });
  return { readers, share: 0 };
}
