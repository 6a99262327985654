import { NO_CELL } from '#shared/core/grid';
import { explainFoul, type ForbiddenPoint } from '#shared/gomoku/rules/foul-lines';
import { isInOpening, type GomokuEvent, type GomokuTypes } from '#shared/gomoku/rules/position';
import { BLACK, EMPTY, type Stone } from '#shared/gomoku/rules/stones';
import { easeOut, progress } from '../../../platform/stage/motion';
import { drawCross, drawDisc, drawGlow, drawRing } from '../../../platform/stage/shapes';
import type { Size, SpritePainter } from '../../../platform/stage/sprite-painter';
import { BaseView } from '../../common/base-view';
import { drawPlayers } from '../hud/player-cards';
import { boardTexture } from './art';
import { drawFiveGlow, drawFiveStroke, drawFoulLabel, ENDING_MS, recededAt, swellAt } from './ending';
import { finalFoul, forbiddenToBlack } from './fouls';
import { cellsOf, dimBoard, drawFoulLines, drawHighlights } from './highlights';
import { layOut, layOutBare, type Layout } from './layout';
import { drawAnalysis, drawMarks, drawPointer, markedCells, pointedCell } from './marks';
import { drawOpening } from './opening';
import { DEFAULTS, type GomokuViewProps } from './props';
import { putSettlingStone, putStone, SETTLE_MS, writeNumber } from './stones';

const FORBIDDEN = '#a8231a';
/** In a review the dimmed stones must still be read. */
const REVIEW_DEPTH = 0.75;

export class GomokuView extends BaseView<GomokuTypes, GomokuViewProps> {
  private forbidden: number[];
  private placedAt = -Infinity;

  constructor(props: Partial<GomokuViewProps> & Pick<GomokuViewProps, 'state'>, requestFrame?: () => void) {
    super({ ...DEFAULTS, ...props }, requestFrame);
    this.forbidden = forbiddenToBlack(props.state);
  }

  layout(screen: Size): Layout {
    const { state, cards, isBare, highlights } = this.props;
    const { board, rules } = state;
    if (!isBare) return layOut(screen, rules.size, cards !== null, cards?.hasButtons ?? false);
    const shown = [
      // An opening's zone may be as wide as the board.
      ...[...board.keys()].filter((cell) => board[cell] !== EMPTY || isInOpening(state)),
      ...markedCells(this.props).map(({ cell }) => cell),
      ...highlights.flatMap(({ cells }) => cells),
      ...this.forbidden,
    ];
    return layOutBare(screen, rules.size, shown);
  }

  draw(painter: SpritePainter, now: number): boolean {
    const { props } = this;
    const { state, highlights, cards, isBare, threats } = props;
    const layout = this.layout(painter.size);
    const { cell, rim, grid, centre } = layout;
    const age = now - this.placedAt;
    const foul = this.foulShown();
    // A highlight already shows the five, and the stroke would hide its stones' numbers.
    const five = (highlights.length === 0 && state.ending?.line) || [];
    const decisive = state.ending ? [...five, ...(foul?.lines.flat() ?? [])] : [];
    const lit = new Set([...decisive, ...this.pointedOut()]);
    // The analysis board, which has no cards, keeps all of a finished game in view.
    const isEnding = decisive.length > 0 && layout.cards !== null;

    painter.put(boardTexture(painter, layout, !isBare), grid.x - 2 * rim, grid.y - 2 * rim);
    drawOpening(painter, layout, state);
    for (const index of threats) drawGlow(painter, centre(index), cell * 0.75, '#ff5a36', 0.7);
    for (const index of threats) drawRing(painter, centre(index), cell * 0.56, FORBIDDEN);
    const isDimmed = this.isReviewing || isEnding;
    if (isDimmed) this.drawStones(painter, layout, age, (index) => !lit.has(index));
    dimBoard(painter, layout, this.isReviewing ? REVIEW_DEPTH : isEnding ? recededAt(age) : 0);
    drawHighlights(painter, layout, highlights);
    drawFoulLines(painter, layout, foul?.lines ?? []);
    drawFiveGlow(painter, layout, five, state.ending?.winner === 'black', age);
    this.drawStones(painter, layout, age, (index) => !isDimmed || lit.has(index));
    for (const index of this.forbidden) drawCross(painter, centre(index), cell * 0.42, FORBIDDEN);
    if (five.length > 0) drawFiveStroke(painter, layout, five, age);
    this.drawNumbers(painter, layout);
    drawMarks(painter, layout, props);
    if (foul && isEnding) drawFoulLabel(painter, layout, foul, recededAt(age));
    drawAnalysis(painter, layout, props);
    drawPointer(painter, layout, props, this.forbidden);
    if (cards) drawPlayers(painter, layout, state, { ...cards, isStill: props.hidesFigures });
    return age < (state.ending ? ENDING_MS : SETTLE_MS);
  }

  protected onState(events: readonly GomokuEvent[]): void {
    this.forbidden = forbiddenToBlack(this.props.state);
    this.placedAt = events.length > 0 ? performance.now() : -Infinity;
  }

  /** A lone suggestion needs no dimming. */
  private get isReviewing(): boolean {
    const { highlights, marks } = this.props;
    return (
      highlights.length > 0 || marks.some(({ kind, number }) => kind === 'played' || number !== undefined)
    );
  }

  private pointedOut(): number[] {
    const { highlights, state } = this.props;
    return [
      ...markedCells(this.props).map(({ cell }) => cell),
      ...highlights.flatMap((highlight) => cellsOf(highlight, state.rules.size)),
    ];
  }

  /** What makes the pointed cell forbidden, or else the last move a foul. A review's highlights show that themselves. */
  private foulShown(): ForbiddenPoint | null {
    const { state, preview, previewStone, highlights } = this.props;
    const pointed = pointedCell(this.props);
    if (this.forbidden.includes(pointed)) return explainFoul(state.board, state.rules.size, pointed);
    return highlights.length > 0 && preview.length === 0 ? null : finalFoul(state, preview, previewStone);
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

  /** `age` is the time since the last stone was placed. */
  private drawStones(
    painter: SpritePainter,
    layout: Layout,
    age: number,
    isWanted: (cell: number) => boolean,
  ): void {
    const { board, lastCell, ending } = this.props.state;
    const swell = (index: number): number =>
      painter.look.reducedMotion ? 0 : swellAt(ending?.line ?? [], index, age);
    board.forEach((stone, index) => {
      if (stone !== EMPTY && index !== lastCell && isWanted(index))
        putStone(painter, layout, index, stone as Stone, 1, 1 + swell(index));
    });
    if (lastCell === NO_CELL || !isWanted(lastCell)) return;
    const stone = board[lastCell] as Stone;
    putSettlingStone(painter, layout, lastCell, stone, age, swell(lastCell));
    const isWrittenOn =
      this.numberAt(lastCell) ??
      [...this.props.markup, ...markedCells(this.props)].some(({ cell }) => cell === lastCell);
    if (isWrittenOn || ending?.line || (ending && this.foulShown())) return;
    const dot = stone === BLACK ? painter.look.theme.accent : '#c96f00';
    drawDisc(painter, layout.centre(lastCell), layout.cell * 0.26, dot, easeOut(progress(age, 0, SETTLE_MS)));
  }
}
