import { shapesOf } from '#shared/blocks/rules/placement';
import type { Piece } from '#shared/blocks/rules/shapes';
import type { BlocksState, Well } from '#shared/blocks/rules/well';
import { drawFigure, drawText } from '../../../platform/stage/lettering';
import { drawDisc, drawRing, type Box } from '../../../platform/stage/shapes';
import type { SpritePainter } from '../../../platform/stage/sprite-painter';
import type { WellLayout } from '../view/layout';
import type { Tiles, TileStyle } from '../view/tiles';
import {
  CARD_GAP,
  CARD_HEIGHT,
  drawCard,
  drawHeading,
  drawLines,
  drawMainCard,
  drawProgressCard,
} from './cards';
import { drawKeypad } from './keypad';
import type { Readout } from './readouts';

/** In cells. */
const SLOT_HEIGHT = 2.55;
const HEADING_HEIGHT = 1.2;
const FOOT_HEIGHT = 0.3;
/** More dots than this would not fit above the previews. */
const MAX_WIN_DOTS = 4;

function heightFor(slots: number, cell: number): number {
  return cell * (HEADING_HEIGHT + slots * SLOT_HEIGHT + FOOT_HEIGHT);
}

/** The first piece is the largest, since it is the one that comes next. */
function drawPieces(
  tiles: Tiles,
  state: BlocksState,
  card: Box,
  title: string,
  slots: number,
  pieces: readonly Piece[],
  style: TileStyle,
): void {
  const { painter, cell } = tiles;
  drawCard(painter, card, cell);
  drawHeading(painter, title, card, card.y + cell * 0.75, cell);
  const pitch = (card.height - cell * (HEADING_HEIGHT + FOOT_HEIGHT)) / slots;
  pieces.slice(0, slots).forEach((piece, index) => {
    const y = card.y + cell * HEADING_HEIGHT + (index + 0.5) * pitch;
    tiles
      .scaled(index === 0 ? 0.92 : 0.74)
      .putCentred(piece, shapesOf(state.spec, piece)[0], card.x + card.width / 2, y, style);
  });
}

export interface SideOptions {
  /** Hides the hold and the previews, so that a pause gives no advantage. */
  hidesPieces: boolean;
  /** During the countdown, the first piece is shown in the queue. */
  isCountingDown: boolean;
  /** The mode's figures, with the most important last. */
  readouts: readonly Readout[];
  comparison: readonly Readout[];
  rates: readonly Readout[];
  showsKeys: boolean;
}

function footOf(column: Box, cell: number): Box {
  const height = Math.round(CARD_HEIGHT * cell);
  return { ...column, y: column.y + column.height - height, height };
}

/** Returns the part of the left column that stays free for callouts. */
export function drawSidePanels(
  tiles: Tiles,
  { left, right, cell }: WellLayout,
  state: BlocksState,
  well: Well,
  { hidesPieces, isCountingDown, readouts, comparison, rates, showsKeys }: SideOptions,
): Box {
  const { painter } = tiles;
  const { t } = painter.look;
  const { spec } = state;
  const hold = { ...left, height: heightFor(1, cell) };
  if (spec.hold) {
    const held = well.hold && !hidesPieces ? [well.hold] : [];
    drawPieces(tiles, state, hold, t('blocks.hud.hold'), 1, held, well.holdUsed ? 'spent' : 'solid');
  }
  if (spec.previews > 0) {
    const queue = isCountingDown && well.active ? [well.active.piece, ...well.queue] : well.queue;
    const height = Math.min(heightFor(spec.previews, cell), right.height - (CARD_HEIGHT + CARD_GAP) * cell);
    drawPieces(
      tiles,
      state,
      { ...right, height },
      t('blocks.hud.next'),
      spec.previews,
      hidesPieces ? [] : queue,
      'solid',
    );
  }
  const main = readouts.at(-1);
  const foot = footOf(left, cell);
  if (main) drawMainCard(painter, foot, main, comparison, cell);
  if (readouts.length > 1) drawProgressCard(painter, footOf(right, cell), readouts.slice(0, -1), cell);
  drawLines(painter, rates, left, foot.y - cell * 0.7, cell);
  const free = { ...left, y: left.y + (spec.hold ? hold.height + cell * 0.3 : 0) };
  if (showsKeys) free.y += drawKeypad(painter, free, cell, spec, well);
  return free;
}

/** Draws a player's name and, in a match of several rounds, their wins of those needed. */
export function drawName(
  painter: SpritePainter,
  { left, right, cell }: WellLayout,
  name: string,
  wins: number,
  needed: number,
): void {
  const { theme } = painter.look;
  const y = left.y - cell * 0.65;
  drawText(painter, name, left.x, y, {
    size: cell * 0.7,
    weight: 800,
    color: theme.text,
    maxWidth: left.width * 1.6,
  });
  if (needed > MAX_WIN_DOTS) {
    const style = { size: cell * 0.7, color: theme.accentText, align: 0.5 };
    drawFigure(painter, `${wins}/${needed}`, right.x + right.width / 2, y, style);
    return;
  }
  for (let win = 0; win < needed && needed > 1; win++)
    (win < wins ? drawDisc : drawRing)(
      painter,
      { x: right.x + (win + 0.5) * cell * 0.9, y },
      cell * 0.62,
      win < wins ? theme.accent : theme.muted,
    );
}
