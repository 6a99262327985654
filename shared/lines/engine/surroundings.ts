// Which of a cell's eight neighbours are free. That shows dead ends, corridors and cells that are about to be cut off.
import { SIZE } from '../rules/rules';
import type { BitBoard } from './bit-board';
import { ROW_AT } from './rows';

/** A key is three rows of three bits. */
function leastImageOf(key: number): number {
  const mapped = (bits: number, places: number[]): number =>
    places.reduce((image, from, to) => image | (((bits >> from) & 1) << to), 0);
  let least = key;
  for (let turns = 0, turned = key; turns < 4; turns++) {
    turned = mapped(turned, [6, 3, 0, 7, 4, 1, 8, 5, 2]);
    least = Math.min(least, turned, mapped(turned, [2, 1, 0, 5, 4, 3, 8, 7, 6]));
  }
  return least;
}

const CENTRE = 1 << 4;
const IMAGES = Array.from({ length: 512 }, (_, key) => leastImageOf(key & ~CENTRE));
const KINDS = [...new Set(IMAGES)];
const KIND_OF_KEY = Uint8Array.from(IMAGES, (image) => KINDS.indexOf(image));
const WALLS = 1 | (2 << SIZE);

export const SURROUNDING_COUNT: number = KINDS.length;

/** Rotations and reflections are one kind, and a wall counts as a ball. */
export function surroundingOf({ masks }: BitBoard, cell: number): number {
  const y = ROW_AT[cell * 4];
  const x = cell - y * SIZE;
  const above = y > 0 ? (((masks[(y - 1) * 16] << 1) | WALLS) >> x) & 7 : 7;
  const beside = (((masks[y * 16] << 1) | WALLS) >> x) & 7;
  const below = y < SIZE - 1 ? (((masks[(y + 1) * 16] << 1) | WALLS) >> x) & 7 : 7;
  return KIND_OF_KEY[above | (beside << 3) | (below << 6)];
}
