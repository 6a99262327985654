import { NO_CELL } from '#shared/core/grid';
import type { Markup } from '#shared/gomoku/formats/markup';
import type { GomokuTypes } from '#shared/gomoku/rules/position';
import { BLACK, type Stone } from '#shared/gomoku/rules/stones';
import type { ViewProps } from '../../contract';
import type { PlayerCards } from '../hud/player-cards';

export interface Label {
  cell: number;
  text: string;
  /** The colour of the disc behind the text. */
  background?: string;
}

export interface GomokuViewProps extends ViewProps<GomokuTypes> {
  /** The point under the pointer. */
  hover: number;
  cursor: number;
  /** The stone that is shown under the pointer. */
  ghost: Stone | 'toMove' | 'none';
  /** Null draws the board alone. */
  cards: PlayerCards | null;
  /** The points on which the opponent is about to make five. */
  threats: readonly number[];
  labels: readonly Label[];
  /** A line of future moves, shown as numbered stones. */
  preview: readonly number[];
  /** Who begins that line. */
  previewStone: Stone;
  /** The move numbers to write on stones, by cell. */
  numbers: ReadonlyMap<number, number>;
  markup: readonly Markup[];
  /** The points on which variations begin. */
  branches: readonly number[];
}

export const DEFAULTS: Omit<GomokuViewProps, 'state'> = {
  marks: [],
  highlights: [],
  hover: NO_CELL,
  cursor: NO_CELL,
  ghost: 'toMove',
  cards: null,
  threats: [],
  labels: [],
  preview: [],
  previewStone: BLACK,
  numbers: new Map(),
  markup: [],
  branches: [],
};
