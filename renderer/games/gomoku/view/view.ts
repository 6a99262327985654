import { NO_CELL, readPoint } from '#shared/core/grid';
import type { Markup } from '#shared/gomoku/formats/markup';
import { explainFoul } from '#shared/gomoku/rules/foul-lines';
import { isPoint } from '#shared/gomoku/rules/moves';
import { legalActions, type GomokuEvent, type GomokuTypes } from '#shared/gomoku/rules/position';
import { BLACK, EMPTY, otherStone, type Stone } from '#shared/gomoku/rules/stones';
import { easeOut, mix, progress } from '../../../platform/stage/motion';
import { drawCross, drawDisc, drawPanel, drawRing, drawStroke } from '../../../platform/stage/shapes';
import type { Size, SpritePainter } from '../../../platform/stage/sprite-painter';
import { BaseView } from '../../common/base-view';
import { MARK_COLORS, type Mark, type ViewProps } from '../../contract';
import { drawPlayers, type PlayerCards } from '../hud/player-cards';
import { BOARD_INK, boardTexture, WOOD } from './art';
import { finalFoul, forbiddenToBlack } from './fouls';
import { drawFoulLines, drawHaloRing, drawHighlights } from './highlights';
import { layOut, type Layout } from './layout';
import { drawMarkup } from './markup';
import { drawOpening } from './opening';
import { putStone, write, writeNumber } from './stones';

const PLACE_MS = 130;
const STROKE_MS = 250;
/** Below this ratio of width to height, the player cards can be hidden to make room for the board. */
const MIN_ASPECT_FOR_CARDS = 1.15;
const FORBIDDEN = '#a8231a';
const DIMMED_STONE = 0.85;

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
  /** For a replay, where a panel may take most of the width. */
  hidesCardsWhenNarrow: boolean;
  hasCoordinates: boolean;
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

const DEFAULTS: Omit<GomokuViewProps, 'state'> = {
  marks: [],
  highlights: [],
  hover: NO_CELL,
  cursor: NO_CELL,
  ghost: 'toMove',
  cards: null,
  hidesCardsWhenNarrow: false,
  hasCoordinates: true,
  labels: [],
  preview: [],
  previewStone: BLACK,
  numbers: new Map(),
  markup: [],
  branches: [],
};

export class GomokuView extends BaseView<GomokuTypes, GomokuViewProps> {
  private forbidden: number[];
  private placedAt = -Infinity;

  constructor(props: Partial<GomokuViewProps> & Pick<GomokuViewProps, 'state'>, requestFrame?: () => void) {
    super({ ...DEFAULTS, ...props }, requestFrame);
    this.forbidden = forbiddenToBlack(props.state);
  }

  layout(screen: Size): Layout {
    const { width, height } = screen;
    const { size } = this.props.state.rules;
    const hasCards =
      this.props.cards !== null &&
      (!this.props.hidesCardsWhenNarrow || width > MIN_ASPECT_FOR_CARDS * height);
    return layOut(screen, size, hasCards);
  }

  draw(painter: SpritePainter, now: number): boolean {
    const layout = this.layout(painter.size);
    const { cell, rim, grid, wood, centre } = layout;
    const { ending } = this.props.state;
    painter.put(boardTexture(painter, layout, this.props.hasCoordinates), grid.x - 2 * rim, grid.y - 2 * rim);
    drawHighlights(painter, layout, this.props.highlights);
    drawOpening(painter, layout, this.props.state);
    drawFoulLines(painter, layout, this.foulLines());
    this.drawStones(painter, layout, easeOut(progress(now, this.placedAt, PLACE_MS)));
    for (const index of this.forbidden) drawCross(painter, centre(index), cell * 0.42, FORBIDDEN);
    // A highlight already shows the five, and the stroke would hide its stones' numbers.
    if (ending?.line && this.props.highlights.length === 0) {
      const traced = easeOut(progress(now, this.placedAt + PLACE_MS / 2, STROKE_MS));
      drawStroke(
        painter,
        centre(ending.line[0]),
        centre(ending.line[ending.line.length - 1]),
        cell * 0.17,
        traced,
      );
    }
    this.drawNumbers(painter, layout);
    this.drawMarks(painter, layout);
    this.drawAnalysis(painter, layout);
    this.drawPointer(painter, layout);
    if (this.props.cards && layout.hasCards) drawPlayers(painter, wood, this.props.state, this.props.cards);
    return now < this.placedAt + PLACE_MS + STROKE_MS;
  }

  protected onState(events: readonly GomokuEvent[]): void {
    this.forbidden = forbiddenToBlack(this.props.state);
    this.placedAt = events.length > 0 ? performance.now() : -Infinity;
  }

  private get pointed(): number {
    return this.props.cursor === NO_CELL ? this.props.hover : this.props.cursor;
  }

  /** What makes the pointed cell forbidden, or else the last move a foul. A review's highlights show that themselves. */
  private foulLines(): number[][] {
    const { state, preview, previewStone, highlights } = this.props;
    if (this.forbidden.includes(this.pointed))
      return explainFoul(state.board, state.rules.size, this.pointed)?.lines ?? [];
    if (highlights.length > 0 && preview.length === 0) return [];
    return finalFoul(state, preview, previewStone)?.lines ?? [];
  }

  /** A stone's move number gives way to its mark, and all of them to another numbered line. */
  private numberAt(cell: number): number | undefined {
    const { numbers, markup, marks, preview } = this.props;
    const isHidden =
      preview.length > 0 ||
      marks.some(({ number }) => number !== undefined) ||
      markup.some((mark) => mark.cell === cell);
    return isHidden ? undefined : numbers.get(cell);
  }

  private drawNumbers(painter: SpritePainter, layout: Layout): void {
    const { board, lastCell, ending } = this.props.state;
    for (const cell of this.props.numbers.keys()) {
      const number = this.numberAt(cell);
      if (number === undefined || board[cell] === EMPTY) continue;
      // The stroke through a five would hide the number.
      if (ending?.line?.includes(cell)) putStone(painter, layout, cell, board[cell] as Stone, 1, 0.7);
      writeNumber(painter, layout, cell, board[cell] as Stone, number, cell === lastCell);
    }
  }

  private markedCells(): (Mark<GomokuTypes> & { cell: number })[] {
    const { marks, state } = this.props;
    return marks
      .filter(({ turn }) => isPoint(turn))
      .map((mark) => ({ ...mark, cell: readPoint(mark.turn, state.rules.size) }));
  }

  /** `placed` is how far the last stone has settled. */
  private drawStones(painter: SpritePainter, layout: Layout, placed: number): void {
    const { highlights, state } = this.props;
    const { board, lastCell } = state;
    const marked = this.markedCells().map(({ cell }) => cell);
    const lit = new Set([...marked, ...highlights.flatMap(({ cells }) => cells)]);
    const alphaOf = (index: number): number => (highlights.length === 0 || lit.has(index) ? 1 : DIMMED_STONE);
    board.forEach((stone, index) => {
      if (stone !== EMPTY && index !== lastCell)
        putStone(painter, layout, index, stone as Stone, alphaOf(index));
    });
    if (lastCell === NO_CELL) return;
    const stone = board[lastCell] as Stone;
    const scale = painter.look.reducedMotion ? 1 : mix(1.22, 1, placed);
    putStone(painter, layout, lastCell, stone, mix(0.5, 1, placed) * alphaOf(lastCell), scale);
    const dot = stone === BLACK ? painter.look.theme.accent : '#c96f00';
    const isWrittenOn = this.numberAt(lastCell) ?? this.props.markup.some(({ cell }) => cell === lastCell);
    if (!marked.includes(lastCell) && !isWrittenOn)
      drawDisc(painter, layout.centre(lastCell), layout.cell * 0.26, dot, placed);
  }

  /** Of a numbered line, only the newest stone has a ring. */
  private drawMarks(painter: SpritePainter, layout: Layout): void {
    const { board, toMove } = this.props.state;
    const marks = this.markedCells();
    for (const [place, { kind, cell, number }] of marks.entries()) {
      const isGhost = board[cell] === EMPTY;
      const stone = isGhost ? stoneOfStep(toMove, (number ?? 1) - 1) : (board[cell] as Stone);
      const isCrossed = kind === 'played' && number === undefined;
      if (isGhost) putStone(painter, layout, cell, stone, isCrossed ? 0.25 : 0.55);
      if (number === undefined || place === marks.length - 1)
        drawHaloRing(painter, layout.centre(cell), layout.cell, MARK_COLORS[kind]);
      if (isCrossed) drawCross(painter, layout.centre(cell), layout.cell * 0.42, MARK_COLORS.played);
      if (number !== undefined) writeNumber(painter, layout, cell, stone, number);
    }
  }

  private drawAnalysis(painter: SpritePainter, layout: Layout): void {
    const { labels, preview, previewStone, branches, markup, state } = this.props;
    if (preview.length === 0) {
      // The ring shows around a label or a mark on the same point.
      const color = state.toMove === BLACK ? '#14161a' : '#ffffff';
      for (const cell of branches) drawRing(painter, layout.centre(cell), layout.cell * 0.94, color);
      for (const { cell, text, background = WOOD } of labels) {
        drawDisc(painter, layout.centre(cell), layout.cell * 0.74, background);
        write(painter, layout, cell, text, background === WOOD ? BOARD_INK : '#ffffff');
      }
    }
    const uncovered = markup.filter(({ cell }) => !preview.includes(cell));
    drawMarkup(painter, layout, state.board, uncovered);
    preview.forEach((cell, step) => {
      const stone = stoneOfStep(previewStone, step);
      putStone(painter, layout, cell, stone, 0.8);
      writeNumber(painter, layout, cell, stone, step + 1);
    });
  }

  private drawPointer(painter: SpritePainter, layout: Layout): void {
    const { board, ending, toMove } = this.props.state;
    const { cell, centre } = layout;
    const { pointed } = this;
    const isOpen = board[pointed] === EMPTY && legalActions(this.props.state).zone?.(pointed);
    const stone = this.props.ghost === 'toMove' ? (isOpen ? toMove : 'none') : this.props.ghost;
    const isRefused = stone === BLACK && this.forbidden.includes(pointed);
    if (stone !== 'none' && !ending && board[pointed] === EMPTY && !isRefused)
      putStone(painter, layout, pointed, stone, 0.5);
    if (this.props.cursor === NO_CELL) return;
    const { x, y } = centre(this.props.cursor);
    const side = cell * 1.14;
    drawPanel(
      painter,
      { x: x - side / 2, y: y - side / 2, width: side, height: side },
      { radius: cell * 0.26, border: BOARD_INK, borderWidth: Math.max(2, Math.round(cell / 14)) },
    );
  }
}

function stoneOfStep(first: Stone, step: number): Stone {
  return step % 2 === 0 ? first : otherStone(first);
}
