// The shapes of a board with its stones, numbers, labels and marks.
import { columnLetter } from '../../core/grid';
import { polygon, rectangle, type Point, type Shape } from '../../diagram/drawing';
import { oneLine } from '../../diagram/text';
import type { Typeface } from '../../diagram/typeface';
import type { Markup } from '../formats/markup';
import { BLACK, EMPTY, WHITE } from '../rules/stones';
import type { Figure } from './figure';

const CELL = 40;
/** From the edge to the first line. The half keeps lines of width 1 on whole pixels. */
const MARGIN = 52.5;
const STONE = 19.2;
const LONGEST_LABEL = 6;
/** The height of a digit, as a share of the font's size. */
const DIGIT_HEIGHT = 0.72;
/** Where a point's second and later signs go, in cells from it, and how much smaller they are. */
const BADGES = {
  scale: 0.55,
  places: [
    [0.38, -0.38],
    [-0.38, -0.38],
    [0.38, 0.38],
    [-0.38, 0.38],
    [0, -0.52],
  ],
};

const COLOR = {
  board: '#e6c183',
  lines: '#5f421d',
  /** By what lies on the point. */
  numbers: { [EMPTY]: '#4a3217', [BLACK]: '#ffffff', [WHITE]: '#16171b' },
  marks: { [EMPTY]: '#a8160c', [BLACK]: '#ffd75e', [WHITE]: '#c2190e' },
};
const INK = { [EMPTY]: '#000000', [BLACK]: '#ffffff', [WHITE]: '#000000' };
const PRINT: typeof COLOR = { board: '#ffffff', lines: '#000000', numbers: INK, marks: INK };

type Content = keyof typeof INK;
type Sign = Pick<Markup, 'kind' | 'text'> | { kind: 'number'; text: string };

export function sideOf(size: number): number {
  return 2 * MARGIN + (size - 1) * CELL;
}

function at(index: number): number {
  return MARGIN + index * CELL;
}

function markContours(kind: Markup['kind'], [x, y]: Point, scale: number): Point[][] {
  const width = 2.4 * Math.sqrt(scale);
  const outline = (radius: number, corners: number, turn = 0): Point[][] => [
    polygon([x, y], radius * scale, corners, turn),
    polygon([x, y], radius * scale - width / Math.cos(Math.PI / corners), corners, turn).reverse(),
  ];
  if (kind === 'triangle') return outline(15, 3);
  if (kind === 'square') return outline(14, 4, 1 / 8);
  if (kind === 'circle') return outline(11, 48);
  const bar = rectangle(-13 * scale, -width / 2, 13 * scale, width / 2);
  return [1, -1].map((lean) =>
    bar.map(([along, across]) => [
      x + (along - lean * across) / Math.SQRT2,
      y + (lean * along + across) / Math.SQRT2,
    ]),
  );
}

export class BoardDrawer {
  private readonly palette: typeof COLOR;

  constructor(
    private readonly figure: Figure,
    private readonly isPrint: boolean,
    private readonly typeface: Typeface,
  ) {
    this.palette = isPrint ? PRINT : COLOR;
  }

  shapes(): Shape[] {
    const cells = [...this.figure.state.board.keys()];
    const signs = cells.map((cell) => this.signsAt(cell));
    const stones = cells.filter((cell) => this.contentOf(cell) !== EMPTY);
    return [
      ...this.grid(),
      ...this.coordinates(),
      ...cells.flatMap((cell) =>
        signs[cell].length > 0 && !stones.includes(cell) ? this.clearing(cell) : [],
      ),
      ...(this.isPrint ? [] : stones.map((cell) => this.shadow(cell))),
      ...stones.flatMap((cell) => this.stone(cell)),
      ...cells.flatMap((cell) =>
        signs[cell].slice(0, 1).map((sign) => this.sign(sign, this.centreOf(cell), this.contentOf(cell), 1)),
      ),
      ...cells.flatMap((cell) =>
        signs[cell].slice(1).flatMap((sign, index) => this.badge(sign, cell, index)),
      ),
    ];
  }

  private get size(): number {
    return this.figure.state.rules.size;
  }

  private centreOf(cell: number): Point {
    return [at(cell % this.size), at(Math.floor(cell / this.size))];
  }

  private contentOf(cell: number): Content {
    return this.figure.state.board[cell] as Content;
  }

  /** A point's number, label and marks, in that order. The first takes its middle. */
  private signsAt(cell: number): Sign[] {
    const number = this.figure.numbers.get(cell);
    const markup = this.figure.markup.filter((mark) => mark.cell === cell).reverse();
    return number === undefined ? markup : [{ kind: 'number', text: String(number) }, ...markup];
  }

  private grid(): Shape[] {
    const { size, palette } = this;
    const [first, last, side] = [at(0) - 1.5, at(size - 1) + 1.5, sideOf(size)];
    const lines = Array.from({ length: size }, (_, index) => {
      // The outermost lines are twice as wide.
      const [from, to] = [index === 0 ? first : at(index) - 0.5, index === size - 1 ? last : at(index) + 0.5];
      return [rectangle(from, first, to, last), rectangle(first, from, last, to)];
    });
    const wood: Shape = { kind: 'area', contours: [rectangle(0, 0, side, side)], color: palette.board };
    const inset = size < 13 ? 2 : 3;
    const stars = [inset, size - 1 - inset].flatMap((row) => [
      [inset, row],
      [size - 1 - inset, row],
    ]);
    if (size % 2 === 1) stars.push([(size - 1) / 2, (size - 1) / 2]);
    return [
      ...(this.isPrint ? [] : [wood]),
      { kind: 'area', contours: lines.flat(), color: palette.lines },
      ...stars.map(([column, row]): Shape => ({
        kind: 'disc',
        x: at(column),
        y: at(row),
        radius: 3.6,
        color: palette.lines,
      })),
    ];
  }

  private coordinates(): Shape[] {
    const { size, palette } = this;
    const gap = 34;
    return Array.from({ length: size }, (_, index) => [
      this.text(columnLetter(index), [at(index), at(size - 1) + gap - 2], 16, palette.numbers[EMPTY]),
      this.text(String(size - index), [at(0) - gap, at(index)], 16, palette.numbers[EMPTY]),
    ]).flat();
  }

  /** Hides the lines behind a sign on an empty point. */
  private clearing(cell: number): Shape {
    const [x, y] = this.centreOf(cell);
    return { kind: 'disc', x, y, radius: 16, color: this.palette.board };
  }

  private shadow(cell: number): Shape {
    const [x, y] = this.centreOf(cell);
    return { kind: 'disc', x: x + 0.9, y: y + 1.6, radius: STONE, color: '#2b1700', opacity: 0.3 };
  }

  private stone(cell: number): Shape[] {
    const [x, y] = this.centreOf(cell);
    const disc = (radius: number, color: string, gleam?: string): Shape => ({
      kind: 'disc',
      x,
      y,
      radius,
      color,
      gleam,
    });
    const isBlack = this.contentOf(cell) === BLACK;
    if (this.isPrint) return [disc(STONE, '#000000'), ...(isBlack ? [] : [disc(STONE - 1.4, '#ffffff')])];
    return isBlack
      ? [disc(STONE, '#121317', '#50545e')]
      : [disc(STONE, '#8c7f68'), disc(STONE - 0.6, '#dedad0', '#ffffff')];
  }

  private text(text: string, [x, y]: Point, size: number, color: string): Shape {
    return { kind: 'text', text, x, y: y + (size * DIGIT_HEIGHT) / 2, size, color };
  }

  private sign({ kind, text = '' }: Sign, centre: Point, content: Content, scale: number): Shape {
    const color = this.palette[kind === 'number' ? 'numbers' : 'marks'][content];
    if (kind !== 'number' && kind !== 'label')
      return { kind: 'area', contours: markContours(kind, centre, scale), color };
    const shown = oneLine(text, LONGEST_LABEL);
    const room = content === EMPTY ? 32 : 30;
    const size = Math.min(kind === 'number' ? 20 : 24, room / this.typeface.widthOf(shown));
    return this.text(shown, centre, size * scale, color);
  }

  private badge(sign: Sign, cell: number, index: number): Shape[] {
    const [x, y] = this.centreOf(cell).map((middle, axis) => middle + CELL * BADGES.places[index][axis]);
    return [
      { kind: 'disc', x, y, radius: 10.6, color: this.palette.lines },
      { kind: 'disc', x, y, radius: 9.8, color: '#ffffff' },
      this.sign(sign, [x, y], WHITE, BADGES.scale),
    ];
  }
}
