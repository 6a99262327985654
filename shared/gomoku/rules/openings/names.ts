// The 26 named openings of renju: 13 direct ones, where white is beside the centre, and 13 indirect ones.
import { readPoint } from '../../../core/grid';
import { phrase, type Phrase } from '../../../text/phrase';
import { symmetriesOf } from '../symmetry';

/** The board on which the points below are named. */
const SIZE = 15;
const FAMILIES = [
  { letter: 'D', second: 'h9', thirds: 'h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6' },
  { letter: 'I', second: 'i9', thirds: 'j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6' },
];

/** The id, from `D1` to `I13`, of the opening that a game's first three stones make, however it is turned. */
export function openingIdOf(cells: readonly number[], size: number): string | null {
  if (cells.length < 3 || size % 2 === 0) return null;
  const shift = (size - SIZE) / 2;
  const cellOf = (point: string): number => {
    const cell = readPoint(point, SIZE);
    return (Math.floor(cell / SIZE) + shift) * size + (cell % SIZE) + shift;
  };
  if (cells[0] !== cellOf('h8')) return null;
  for (const map of symmetriesOf(size))
    for (const { letter, second, thirds } of FAMILIES) {
      if (map(cells[1]) !== cellOf(second)) continue;
      const number = thirds.split(' ').map(cellOf).indexOf(map(cells[2])) + 1;
      if (number > 0) return `${letter}${number}`;
    }
  return null;
}

/** Such as "Kagetsu" for `D4`. */
export function nameOfOpening(id: string): Phrase {
  return phrase('gomoku.openingName', { id });
}
