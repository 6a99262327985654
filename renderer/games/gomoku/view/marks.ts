// Draws what is not on the board itself: marked moves, a previewed line, and the pointer.
import { NO_CELL, readPoint } from '#shared/core/grid';
import { isPoint } from '#shared/gomoku/rules/moves';
import { legalActions, type GomokuTypes } from '#shared/gomoku/rules/position';
import { BLACK, EMPTY, otherStone, type Stone } from '#shared/gomoku/rules/stones';
import { drawCross, drawDisc, drawHaloRing, drawPanel, drawRing } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { MARK_COLORS, type Mark } from '../../contract';
import { BOARD_INK, WOOD } from './art';
import type { Layout } from './layout';
import { drawMarkup } from './markup';
import type { GomokuViewProps } from './props';
import { putStone, write, writeNumber } from './stones';

function stoneOfStep(first: Stone, step: number): Stone {
  return step % 2 === 0 ? first : otherStone(first);
}

export function markedCells({ marks, state }: GomokuViewProps): (Mark<GomokuTypes> & { cell: number })[] {
  return marks
    .filter(({ turn }) => isPoint(turn))
    .map((mark) => ({ ...mark, cell: readPoint(mark.turn, state.rules.size) }));
}

export function pointedCell({ cursor, hover }: GomokuViewProps): number {
  return cursor === NO_CELL ? hover : cursor;
}

/** Of a numbered line, only the newest stone has a ring. */
export function drawMarks(painter: SpritePainter, layout: Layout, props: GomokuViewProps): void {
  const { board, toMove } = props.state;
  const marks = markedCells(props);
  for (const [place, { kind, cell, number }] of marks.entries()) {
    const isGhost = board[cell] === EMPTY;
    const stone = isGhost ? stoneOfStep(toMove, (number ?? 1) - 1) : (board[cell] as Stone);
    const isCrossed = kind === 'played' && number === undefined;
    if (isGhost) putStone(painter, layout, cell, stone, isCrossed ? 0.3 : 0.7);
    if (number === undefined || place === marks.length - 1)
      drawHaloRing(painter, layout.centre(cell), layout.cell * 0.52, MARK_COLORS[kind]);
    if (isCrossed) drawCross(painter, layout.centre(cell), layout.cell * 0.42, MARK_COLORS.played);
    if (number !== undefined) writeNumber(painter, layout, cell, stone, number);
  }
}

export function drawAnalysis(painter: SpritePainter, layout: Layout, props: GomokuViewProps): void {
  const { labels, preview, previewStone, branches, markup, state } = props;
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

export function drawPointer(
  painter: SpritePainter,
  layout: Layout,
  props: GomokuViewProps,
  forbidden: readonly number[],
): void {
  const { board, ending, toMove } = props.state;
  const { cell, centre } = layout;
  const pointed = pointedCell(props);
  const isOpen = board[pointed] === EMPTY && legalActions(props.state).zone?.(pointed);
  const stone = props.ghost === 'toMove' ? (isOpen ? toMove : 'none') : props.ghost;
  const isRefused = stone === BLACK && forbidden.includes(pointed);
  if (stone !== 'none' && !ending && board[pointed] === EMPTY && !isRefused)
    putStone(painter, layout, pointed, stone, 0.5);
  if (props.cursor === NO_CELL) return;
  const { x, y } = centre(props.cursor);
  const side = cell * 1.14;
  drawPanel(
    painter,
    { x: x - side / 2, y: y - side / 2, width: side, height: side },
    { radius: cell * 0.26, border: BOARD_INK, borderWidth: Math.max(2, Math.round(cell / 14)) },
  );
}
