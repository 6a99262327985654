// Labels and marks on points, which a note holds as SGF properties.
import { cellAt, NO_CELL } from '../../core/grid';
import type { Note } from '../../core/meta';
import { sgfPoint } from './sgf-syntax';

export interface Markup {
  cell: number;
  kind: 'label' | 'triangle' | 'square' | 'circle' | 'cross';
  text?: string;
}

type Properties = NonNullable<Note['sgf']>;

const PROPERTIES: Record<Markup['kind'], string> = {
  triangle: 'TR',
  square: 'SQ',
  circle: 'CR',
  cross: 'MA',
  label: 'LB',
};
const KINDS = Object.keys(PROPERTIES) as Markup['kind'][];
/** The properties that list points. Only the marks among them are drawn, but all move with the board. */
const POINT_LISTS: readonly string[] = ['TR', 'SQ', 'CR', 'MA', 'SL', 'DD', 'VW', 'TB', 'TW'];
/** Arrows and lines, each from one point to another. */
const POINT_PAIRS: readonly string[] = ['AR', 'LN'];

function cellOf(value: string, size: number): number {
  const point = value.trim().toLowerCase();
  return point.length === 2 ? cellAt(point.charCodeAt(0) - 97, point.charCodeAt(1) - 97, size) : NO_CELL;
}

/** A point, or the rectangle between two corners. */
function cellsOf(value: string, size: number): number[] {
  const [first, last = first] = value.split(':', 2).map((corner) => cellOf(corner, size));
  if (first === NO_CELL || last === NO_CELL) return [];
  const span = (from: number, to: number): number[] =>
    Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step);
  const columns = span(first % size, last % size);
  return span(Math.floor(first / size), Math.floor(last / size)).flatMap((row) =>
    columns.map((column) => row * size + column),
  );
}

function readLabel(value: string, size: number): Markup[] {
  const [point, ...rest] = value.split(':');
  const [cell, text] = [cellOf(point, size), rest.join(':').replace(/\s+/g, ' ').trim()];
  return cell === NO_CELL || !text ? [] : [{ cell, kind: 'label', text }];
}

function withProperties(note: Note, changed: Properties): Note {
  const { sgf, ...rest } = note;
  const kept = Object.entries({ ...sgf, ...changed }).filter(([, values]) => values.length > 0);
  return kept.length > 0 ? { ...rest, sgf: Object.fromEntries(kept) } : rest;
}

/** The marks, and then the labels. A point has at most one of each kind. A value that names no point of the board is left out. */
export function markupOf(note: Note | undefined, size: number): Markup[] {
  return KINDS.flatMap((kind) => {
    const byCell = new Map<number, Markup>();
    for (const value of new Set(note?.sgf?.[PROPERTIES[kind]])) {
      const marks =
        kind === 'label' ? readLabel(value, size) : cellsOf(value, size).map((cell) => ({ cell, kind }));
      for (const mark of marks) byCell.set(mark.cell, mark);
    }
    return [...byCell.values()];
  });
}

/** A copy of a note with these labels and marks in place of its own. */
export function withMarkup(note: Note, markup: readonly Markup[], size: number): Note {
  const valuesOf = (wanted: Markup['kind']): string[] =>
    markup
      .filter(({ kind }) => kind === wanted)
      .map(({ cell, text = '' }) => sgfPoint(cell, size) + (wanted === 'label' ? `:${text}` : ''));
  return withProperties(note, Object.fromEntries(KINDS.map((kind) => [PROPERTIES[kind], valuesOf(kind)])));
}

/** A copy of a note with all its points moved, perhaps to a board of another size. Those that go to `NO_CELL` are dropped. */
export function moveMarkup(note: Note, size: number, move: (cell: number) => number, newSize = size): Note {
  const moved = (cell: number): string[] =>
    cell === NO_CELL || move(cell) === NO_CELL ? [] : [sgfPoint(move(cell), newSize)];
  const moveValue = (name: string, value: string): string[] => {
    // An empty `DD` or `VW` undoes an earlier one.
    if (POINT_LISTS.includes(name)) return value === '' ? [value] : cellsOf(value, size).flatMap(moved);
    const [point, ...rest] = value.split(':');
    const from = moved(cellOf(point, size));
    if (name === 'LB') return from.map((start) => [start, ...rest].join(':'));
    if (!POINT_PAIRS.includes(name)) return [value];
    return from.flatMap((start) => moved(cellOf(rest.join(':'), size)).map((end) => `${start}:${end}`));
  };
  const entries = Object.entries(note.sgf ?? {}).map(([name, values]): [string, string[]] => [
    name,
    values.flatMap((value) => moveValue(name, value)),
  ]);
  return withProperties(note, Object.fromEntries(entries));
}
