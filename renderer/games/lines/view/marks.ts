// Draws a hinted or reviewed move: the ball, its path and its destination.
import { columnLetter } from '#shared/core/grid';
import { findPath } from '#shared/lines/rules/board';
import { cellsOfMove, type LinesTypes } from '#shared/lines/rules/position';
import { SIZE } from '#shared/lines/rules/rules';
import { drawText } from '../../../platform/stage/lettering';
import { drawCross, drawDisc, drawHaloRing, type Box } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import { MARK_COLORS, type Mark } from '../../contract';
import { putBall, type Frame } from './frame';
import { middleOf } from './layout';
import { drawTrail, trailThrough } from './trail';

/** Hints and reviews refer to cells by name, so the coordinates are drawn while one is shown. */
export function drawCoordinates(painter: SpritePainter, grid: Box): void {
  const cell = grid.width / SIZE;
  const style = { size: cell * 0.24, weight: 700, color: painter.look.theme.muted, align: 0.5 };
  for (let index = 0; index < SIZE; index++) {
    drawText(
      painter,
      columnLetter(index),
      grid.x + (index + 0.5) * cell,
      grid.y + (SIZE + 0.42) * cell,
      style,
    );
    drawText(painter, String(SIZE - index), grid.x - 0.4 * cell, grid.y + (index + 0.5) * cell, style);
  }
}

/** The way that a ball took, found again after the move. New balls may have shut it since. */
function pathTaken(board: Uint8Array, from: number, to: number): number[] {
  return findPath(board.with(to, 0), from, to) ?? [from, to];
}

function drawNumber(painter: SpritePainter, grid: Box, index: number, number: number, color: string): void {
  const cell = grid.width / SIZE;
  const [{ x, y }] = trailThrough([index], cell);
  const middle = { x: grid.x + x + cell * 0.3, y: grid.y + y - cell * 0.3 };
  drawDisc(painter, middle, cell * 0.42, '#ffffff');
  drawDisc(painter, middle, cell * 0.42 - 2 * Math.ceil(cell * 0.025), color);
  const style = { size: cell * 0.26, weight: 800, color: '#ffffff', align: 0.5 };
  drawText(painter, String(number), middle.x, middle.y, style);
}

/**
 * A mark without a number is a move to come. Numbered ones are on the board already, and only the last keeps its arrow,
 * which follows the ball's own path if the view saw the move. The balls that it cleared stay as ghosts.
 */
export function drawMarks(frame: Frame, marks: readonly Mark<LinesTypes>[]): void {
  const { painter, timeline } = frame;
  const { cell, grid } = frame.layout;
  const { board } = frame.state;
  const travelled = timeline.travel?.path;
  const drawGhost = (color: number, at: number): void => putBall(frame, color, middleOf(at), { alpha: 0.45 });
  if (marks.some(({ number }) => number !== undefined))
    for (const { group } of timeline.clears) for (const at of group.cells) drawGhost(group.color, at);
  for (const mark of marks) {
    const { kind, turn, number } = mark;
    const [from, to] = cellsOfMove(turn);
    const color = MARK_COLORS[kind];
    if (number !== undefined) {
      if (mark === marks.at(-1)) drawTrail(painter, grid, travelled ?? pathTaken(board, from, to), { color });
      drawNumber(painter, grid, to, number, color);
      continue;
    }
    const [start, end] = trailThrough([from, to], cell).map(({ x, y }) => ({ x: grid.x + x, y: grid.y + y }));
    const isPlayed = kind === 'played';
    if (board[from] !== 0 && board[to] === 0) drawGhost(board[from], to);
    for (const point of [start, end]) drawHaloRing(painter, point, cell * (isPlayed ? 0.37 : 0.43), color);
    const shift = marks.length === 1 ? 0 : isPlayed ? 0.11 : -0.11;
    drawTrail(painter, grid, pathTaken(board, from, to), { color, shift });
    if (isPlayed) drawCross(painter, end, cell * 0.36, color);
  }
}
