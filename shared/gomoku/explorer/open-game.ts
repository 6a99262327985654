// Opens a game that a search found, at the position that was searched for.
import type { FoundGame, Position } from '../../core/explorer';
import { pointName, readPoint } from '../../core/grid';
import type { Note } from '../../core/meta';
import { phrase } from '../../text/phrase';
import { readingOf, type GomokuRecord } from '../formats/common';
import { markupOf } from '../formats/markup';
import { begin, play, type GomokuState } from '../rules/position';
import { symmetriesOf } from '../rules/symmetry';

type CellMap = (cell: number) => number;

function mapOnto({ board, toMove }: GomokuState, wanted: Position): CellMap | undefined {
  const fits = (map: CellMap): boolean => board.every((stone, cell) => wanted.board[map(cell)] === stone);
  return toMove === wanted.toMove ? symmetriesOf(wanted.size).find(fits) : undefined;
}

/** The first moment at which a legal game has a position, and the map from its cells to the position's. Else its end. */
export function locate(
  record: GomokuRecord,
  wanted: Position,
): { position: number; map?: CellMap | undefined } {
  const state = begin(record);
  for (let position = 0; ; position++) {
    const map = mapOnto(state, wanted);
    if (map || position === record.moves.length) return { position, map };
    play(state, record.moves[position], null);
  }
}

/** Comments, marks and variations name points, so a game that has any is shown as it was saved. */
function canBeTurned({ start, rules, notes = {} }: GomokuRecord): boolean {
  const hasPoints = (note: Note): unknown =>
    note.comment ?? note.variations ?? markupOf(note, rules.size).at(0);
  return !start && !Object.values(notes).some(hasPoints);
}

/** A reference's game, turned to match the board. Real games go on after a foul that nobody claimed, and are cut there. */
export function openGame(whole: GomokuRecord, wanted: Position): FoundGame {
  const { count } = readingOf(whole);
  const record = { ...whole, moves: whole.moves.slice(0, count) };
  const warning = count < whole.moves.length ? phrase('explorer.gameCut', { count }) : undefined;
  const { position, map } = locate(record, wanted);
  if (!map || !canBeTurned(record)) return { record, position, warning };
  const { size } = wanted;
  const moves = record.moves.map((move) =>
    move.replace(/[a-z]\d+$/, (point) => pointName(map(readPoint(point, size)), size)),
  );
  return { record: { ...record, moves }, position, warning };
}
