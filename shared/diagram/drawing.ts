// A picture as a list of shapes. `svg.ts` and `png.ts` write the same list.
import type { GameTypes } from '../core/game';
import type { GameRecord } from '../core/record';
import type { Translate } from '../text/translator';
import type { DiagramOptions } from './options';
import type { Typeface } from './typeface';

export type Point = readonly [x: number, y: number];

/** Colours are `#rrggbb`. */
interface Paint {
  color: string;
  opacity?: number;
}

/** Closed polygons. One that runs the other way round cuts a hole. */
export interface Area extends Paint {
  kind: 'area';
  contours: readonly (readonly Point[])[];
}

export interface Disc extends Paint {
  kind: 'disc';
  x: number;
  y: number;
  radius: number;
  /** The colour at `GLEAM`, which fades into the disc's own. */
  gleam?: string | undefined;
}

/** One line, centred on `x`, with its baseline at `y`. */
export interface Text extends Paint {
  kind: 'text';
  x: number;
  y: number;
  size: number;
  text: string;
}

export type Shape = Area | Disc | Text;

/** Where the light falls on a disc and how far it spreads, as shares of its width. */
export const GLEAM = { x: 0.33, y: 0.3, reach: 0.7 };

export interface Drawing {
  width: number;
  height: number;
  /** It has no colours but greys. */
  isGrey: boolean;
  /** What a screen reader says for it. */
  description: string;
  /** From the back to the front, on white. */
  shapes: Shape[];
}

/** How a game draws a record's main line. */
export interface DiagramDrawer<T extends GameTypes = GameTypes> {
  draw(record: GameRecord<T>, options: DiagramOptions, tools: { typeface: Typeface; t: Translate }): Drawing;
}

export function rectangle(left: number, top: number, right: number, bottom: number): Point[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** A regular polygon. Its first corner is `turn` of a circle clockwise from the top. */
export function polygon([x, y]: Point, radius: number, corners: number, turn = 0): Point[] {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = 2 * Math.PI * (turn + corner / corners);
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
}
