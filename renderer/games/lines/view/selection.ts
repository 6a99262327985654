// The selected ball: where it can go, the way that it would take, and the ball itself.
import { NO_CELL } from '#shared/core/grid';
import { findPath } from '#shared/lines/rules/board';
import { arch, easeOut, progress } from '../../../platform/stage/motion';
import { drawDisc, drawPanel, type Point } from '../../../platform/stage/shapes';
import { between } from './balls';
import { CELL_RADIUS, tintCell } from './board';
import { BALL, putBall, type Frame } from './frame';
import { cellBox, inPixels, middleOf } from './layout';

/** The ball hops twice and then stays lifted, so that an idle screen draws no frames. */
const HOPS_MS = 640;
const LIFT = 0.07;
const RETURN_MS = 140;
const DOTS_A_STEP = 4;

/** Points are measured in cells from the board's top left corner. */
export interface Selection {
  cell: number;
  since: number;
  reachable: { has(cell: number): boolean };
  draggedTo: Point | null;
  dropped: { from: Point; at: number } | null;
}

export function outlineCell({ painter, layout }: Frame, index: number, border: string): void {
  if (index === NO_CELL) return;
  const borderWidth = Math.max(2, Math.round(layout.cell / 26));
  drawPanel(painter, cellBox(layout.grid, index), { radius: layout.cell * CELL_RADIUS, border, borderWidth });
}

function drawPath(frame: Frame, { cell, draggedTo }: Selection, target: number): void {
  const { painter, layout, state } = frame;
  const { theme } = painter.look;
  const path = findPath(state.board, cell, target) ?? [];
  for (const index of path.slice(1)) tintCell(frame, index, theme.accent, index === target ? 0.26 : 0.1);
  for (let dot = 2; dot < (path.length - 1) * DOTS_A_STEP - 1; dot++) {
    const step = Math.floor(dot / DOTS_A_STEP);
    const at = between(middleOf(path[step]), middleOf(path[step + 1]), (dot / DOTS_A_STEP) % 1);
    drawDisc(painter, inPixels(layout, at), layout.cell * 0.09, theme.accentText);
  }
  if (!draggedTo) putBall(frame, state.board[cell], middleOf(target), { alpha: 0.42 });
}

/** It goes under the balls. `target` is the cell under the pointer or the cursor. */
export function drawReach(frame: Frame, selection: Selection, target: number): void {
  const { theme } = frame.painter.look;
  const alpha = progress(frame.now, selection.since, 120);
  frame.state.board.forEach((color, index) => {
    if (color === 0 && !selection.reachable.has(index)) tintCell(frame, index, theme.dimmed, alpha);
  });
  tintCell(frame, selection.cell, theme.accent, 0.2);
  outlineCell(frame, selection.cell, theme.accent);
  if (selection.reachable.has(target)) drawPath(frame, selection, target);
}

/** Returns whether the ball is moving. */
export function drawSelected(frame: Frame, { cell, since, draggedTo, dropped }: Selection): boolean {
  const { now } = frame;
  const color = frame.state.board[cell];
  const age = progress(now, since, HOPS_MS);
  const returned = dropped && !frame.painter.look.reducedMotion ? progress(now, dropped.at, RETURN_MS) : 1;
  const lift = LIFT * easeOut(age) + 0.2 * (1 - age) * arch((2 * age) % 1);
  const home = middleOf(cell);
  if (draggedTo) putBall(frame, color, draggedTo, { diameter: BALL * 1.1 });
  else putBall(frame, color, between(dropped?.from ?? home, home, easeOut(returned)), { lift });
  return age < 1 || returned < 1;
}
