import type { Field } from '#shared/blocks/rules/field';
import { dropped, shapeOf, type Placement } from '#shared/blocks/rules/placement';
import { PRESETS } from '#shared/blocks/rules/presets';
import { waitingRows, type BlocksState, type Well } from '#shared/blocks/rules/well';
import { progress } from '../../../platform/stage/motion';
import { drawCelebrations } from './celebrations';
import { ENDING_MS, type Effects } from './effects';
import { dangerOf, drawDanger, drawFrame, drawIncoming, drawRim } from './frame';
import { cornerOf, type WellLayout } from './layout';
import { drawBehindStack, drawOverStack } from './lock-effects';
import { blocksLook, isCalm } from './style';
import type { Tiles, TileStyle } from './tiles';

/** The rows above the rim in which a stack is still drawn. */
export const OVERFLOW_ROWS = 2;
/** How long one row takes to lose its colour after a top-out. */
const DRAIN_MS = 300;
/** In pixels. In a smaller picture a grid is only noise. */
const MIN_GRID_CELL = 10;

export interface WellOptions {
  /** The last of these to draw: the stack, the active piece, its ghost. */
  shows: 'stack' | 'piece' | 'ghost';
  /** A small picture has no warnings, and keeps its colours after a top-out. */
  isBare: boolean;
}

/** From `drainsAt` on, the colour drains from the stack, top first. */
function drawStack(
  tiles: Tiles,
  layout: WellLayout,
  field: Field,
  rows: number,
  effects: Effects,
  drainsAt: number | null,
  now: number,
): void {
  const { well, cell } = layout;
  const isStill = isCalm(tiles.painter.look);
  for (let row = 0; row < rows; row++) {
    const y = well.y + well.height - (row + 1 + (isStill ? 0 : effects.liftOf(row, now))) * cell;
    const delay = isStill ? 0 : (ENDING_MS - DRAIN_MS) * (1 - (row + 1) / rows);
    const drained = drainsAt === null ? 0 : progress(now, drainsAt + delay, DRAIN_MS);
    for (let column = 0; column < field.width; column++) {
      const tile = field.tiles[row * field.width + column];
      if (!tile) continue;
      if (drained < 1) tiles.put(tile, well.x + column * cell, y);
      if (drained > 0) tiles.put(tile, well.x + column * cell, y, 'spent', drained);
    }
  }
}

export function drawWell(
  tiles: Tiles,
  layout: WellLayout,
  state: BlocksState,
  well: Well,
  effects: Effects,
  now: number,
  { shows, isBare }: WellOptions,
): void {
  const { painter, cell } = tiles;
  const { spec, ending } = state;
  const { ghost, grid } = blocksLook(painter.look);
  const ownGrid = grid === 'rules' && PRESETS[state.rules.name].gridLines ? 'lines' : grid;
  drawFrame(painter, layout, cell < MIN_GRID_CELL ? 'off' : ownGrid);
  const fieldBeforeClear = effects.fieldBeforeClear(now);
  const field = fieldBeforeClear ?? well.field;
  const stackHeight = field.stackHeight();
  const hasLost =
    !isBare && ending?.seat === well.seat && (ending.reason === 'topOut' || ending.reason === 'resign');
  if (!isBare) {
    const incoming = waitingRows(well);
    if (!ending) drawDanger(painter, layout, dangerOf(stackHeight + incoming, spec.visibleRows));
    if (hasLost)
      drawRim(painter, layout, painter.look.theme.danger, 1 - progress(now, effects.endedAt, ENDING_MS));
    drawIncoming(painter, layout, incoming);
  }
  if (effects.isAnimating(now)) {
    drawBehindStack(painter, layout, state, effects, now);
    drawCelebrations(painter, layout, state, well, effects, now);
  }
  const rows = Math.min(stackHeight, spec.visibleRows + (isBare ? 0 : OVERFLOW_ROWS));
  drawStack(tiles, layout, field, rows, effects, hasLost ? effects.endedAt : null, now);
  drawOverStack(tiles, layout, state, effects, now);

  if (!well.active || shows === 'stack') return;
  const putPiece = (placement: Placement, style: TileStyle): void =>
    tiles.putPiece(
      placement.piece,
      shapeOf(spec, placement),
      ...cornerOf(layout, placement.x, placement.y),
      style,
    );
  if (shows === 'ghost' && spec.ghost && ghost !== 'off' && !fieldBeforeClear && !ending)
    putPiece(dropped(spec, field, well.active), ghost === 'plain' ? 'outline' : 'ghost');
  putPiece(well.active, 'solid');
}
